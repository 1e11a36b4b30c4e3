import { hash } from "node:crypto";
import type { ServerResponse } from "node:http";
import { type Fragment, Html, html } from "./html.ts";
import { languageSwitch, markReaderLanguage, readerLanguage, rememberLanguage } from "./reader-language.ts";
import { STYLES } from "./styles.ts";

export interface Page {
  title: string;
  /** All that is inside `<body>`. */
  body: Fragment;
  status?: number;
  language?: string;
  head?: Fragment;
  /** More rules, after the shared ones. Never a user's text. */
  css?: string;
  /** The one script that the page may run. Never a user's text. */
  script?: string;
  /** More Content-Security-Policy directives, such as `img-src https:`. */
  allow?: readonly string[];
  /** Set it where a form's answer may redirect to another site: browsers hold every hop to `form-action`. */
  formsLeaveSite?: boolean;
}

const sourceOf = (code: string): string => `'sha256-${hash("sha256", code, "base64")}'`;
const SHARED_SOURCE = sourceOf(STYLES);

/** A page that runs no script but its own, and cannot be framed. Its styles travel inside it. */
export function pageDocument(page: Page): { markup: string; headers: Record<string, string> } {
  const { title, body, language = "en", head, css, script, allow = [] } = page;
  const policy = [
    "default-src 'none'",
    `style-src ${SHARED_SOURCE}${css ? ` ${sourceOf(css)}` : ""}`,
    ...(script ? [`script-src ${sourceOf(script)}`] : []),
    "base-uri 'none'",
    "frame-ancestors 'none'",
    ...(page.formsLeaveSite ? [] : ["form-action 'self'"]),
    ...allow,
  ];
  const { markup } = html`<!doctype html>
<html lang="${language}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title><style>${new Html(STYLES)}</style>${css && html`<style>${new Html(css)}</style>`}${script && html`<script>${new Html(script)}</script>`}${head}</head>
<body>${body}</body></html>`;
  const headers = {
    "content-type": "text/html; charset=utf-8",
    "content-security-policy": policy.join("; "),
    "x-frame-options": "DENY",
    "x-content-type-options": "nosniff",
    // Under `no-referrer` a browser would post our own forms with `Origin: null`.
    "referrer-policy": "same-origin",
  };
  return { markup, headers };
}

const NEVER_KEPT = { "cache-control": "no-store" };
/** Only Back uses such a copy, and `Vary` stops that too once a sign-out has changed the cookies. */
const KEPT_FOR_BACK = { "cache-control": "private, no-cache" };

/**
 * Sends a page that is written in `readerLanguage`, with the switch. It is never cached, unless it is `keptForBack`.
 * A form that answers a POST needs that: without a copy, Back sends the POST again, and what was typed since is lost.
 */
export function sendPage(response: ServerResponse, page: Page, { keptForBack = false } = {}): void {
  const { req: request } = response;
  const { language = readerLanguage(request) } = page;
  // Switching fetches the page anew, which would drop a refused form's text, or a secret that is shown once.
  const body = [page.body, request.method !== "POST" && languageSwitch(request, language)];
  const { markup, headers } = pageDocument({ ...page, language, body });
  // Given a string, Node would keep it on the heap beside its bytes until the visitor has read it all.
  const bytes = Buffer.from(markup);
  rememberLanguage(response);
  markReaderLanguage(response, language);
  response
    .writeHead(page.status ?? response.statusCode, {
      ...headers,
      "content-length": bytes.length,
      ...(keptForBack ? KEPT_FOR_BACK : NEVER_KEPT),
    })
    .end(bytes);
}

/** The body of a page with one thing to do or say: a sign-in, a consent, an error. */
export function dialog(heading: Fragment, content: Fragment): Html {
  return html`<main class="dialog"><p class="brand">Recourse</p><div class="card"><h1>${heading}</h1>${content}</div></main>`;
}
