import { randomBytes, timingSafeEqual } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { panelErrors } from "@recourse/contracts/service";
import { readBytes } from "@recourse/express";
import { privateCookie } from "./cookies.ts";
import { type Html, html } from "./html.ts";

const FIELD = "csrf";
const TOKEN = /^[\w-]{43}$/;
const FORM_LIMIT = 16 * 1024;
/** The longest that browsers keep a cookie. */
const COOKIE_SECONDS = 400 * 86_400;

export interface Forms {
  /** The hidden field that every POST form needs. It may set a cookie, so call it once for a response. */
  guard(response: ServerResponse): Html;
  /** The fields of a posted form. It throws `form_expired` unless the form came from one of our pages. */
  read(request: IncomingMessage, limit?: number): Promise<URLSearchParams>;
  /** The secret by which a browser is known. Each one whose form was read has it. */
  browserOf(request: IncomingMessage): string;
}

/** Forms that resist CSRF twice over: by what the browser says of their origin, and by a cookie's twin. */
export function createForms(publicUrl: string): Forms {
  const cookie = privateCookie("recourse_browser", publicUrl);
  const tokenOf = (request: IncomingMessage): string | undefined =>
    TOKEN.exec(cookie.read(request) ?? "")?.[0];
  return {
    guard(response) {
      let token = tokenOf(response.req);
      // Another site's post comes without the cookie. A new one would void every form that is open.
      if (!token && response.req.method !== "POST") {
        token = randomBytes(32).toString("base64url");
        cookie.write(response, token, COOKIE_SECONDS);
      }
      return html`<input type="hidden" name="${FIELD}" value="${token}">`;
    },
    browserOf: (request) => tokenOf(request) ?? "",
    async read(request, limit = FORM_LIMIT) {
      const token = tokenOf(request);
      if (!token || isForeign(request, publicUrl)) throw panelErrors.form_expired();
      const fields = new URLSearchParams((await readBytes(request, limit)).toString());
      const sent = fields.get(FIELD) ?? "";
      if (!TOKEN.test(sent) || !timingSafeEqual(Buffer.from(sent), Buffer.from(token)))
        throw panelErrors.form_expired();
      return fields;
    },
  };
}

/** A sandboxed page counts as foreign: its origin is `null`. Browsers send `Sec-Fetch-Site` only to secure origins. */
function isForeign({ headers }: IncomingMessage, publicUrl: string): boolean {
  const site = headers["sec-fetch-site"];
  if (site !== undefined) return site !== "same-origin";
  const { origin, host } = headers;
  return origin !== undefined && origin !== publicUrl && origin !== `http://${host}`;
}
