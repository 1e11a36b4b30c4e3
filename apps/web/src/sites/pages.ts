import type { ServerResponse } from "node:http";
import {
  faqEntries,
  type Page,
  type Project,
  pageUrl,
  renderCustomPage,
  renderMarkdown,
  type ServiceOptions,
} from "@recourse/service";
import { type Fragment, Html, html } from "@recourse/ui";
import { openSite, sendSiteView } from "./layout.ts";

/**
 * Without `allow-same-origin` the page has an origin of its own: its scripts get no cookie or storage of
 * ours, and cannot read an answer from the panel or the sign-in.
 */
const SANDBOX = "sandbox allow-scripts allow-forms allow-popups allow-popups-to-escape-sandbox";

async function sendCustomPage(response: ServerResponse, page: Page): Promise<void> {
  const markup = await renderCustomPage(page);
  response
    .writeHead(200, {
      "content-type": "text/html; charset=utf-8",
      "content-length": Buffer.byteLength(markup),
      "content-language": page.language,
      "content-security-policy": `${SANDBOX}; frame-ancestors 'none'`,
      "x-content-type-options": "nosniff",
      "referrer-policy": "no-referrer",
      "cache-control": "no-store",
    })
    .end(markup);
}

async function faqData({ body }: Page): Promise<Fragment> {
  const mainEntity = (await faqEntries(body)).map(({ question, answer }) => ({
    "@type": "Question",
    name: question,
    acceptedAnswer: { "@type": "Answer", text: answer },
  }));
  const json = JSON.stringify({ "@context": "https://schema.org", "@type": "FAQPage", mainEntity });
  // Entities mean nothing inside a script element. Without a "<", no text can end it.
  return (
    mainEntity.length > 0 &&
    html`<script type="application/ld+json">${new Html(json.replaceAll("<", "\\u003c"))}</script>`
  );
}

export async function sendSitePage(
  response: ServerResponse,
  service: ServiceOptions,
  project: Project,
  page: Page,
  banner?: Html,
): Promise<void> {
  if (page.type === "custom") return sendCustomPage(response, page);
  const { title, description, is_faq } = page.metadata;
  sendSiteView(response, await openSite(service, project, page.language), {
    title,
    slug: page.slug,
    banner,
    head: html`<meta name="description" content="${description}"><link rel="canonical" href="${pageUrl(service.publicUrl, project, page)}">${is_faq && (await faqData(page))}`,
    main: html`<article><h1>${title}</h1>${new Html(await renderMarkdown(page.body))}</article>`,
  });
}

/** A draft as it would be served, in the theme that would be published with it. */
export function sendPreview(
  response: ServerResponse,
  service: ServiceOptions,
  project: Project,
  page: Page,
  back: string,
): Promise<void> {
  const themed = { ...project, accent_color: project.draft_accent_color ?? project.accent_color };
  const banner = html`<p class="preview" lang="en">Preview. Only members can see this. <a href="${back}">Back to the panel</a></p>`;
  return sendSitePage(response, service, themed, page, banner);
}
