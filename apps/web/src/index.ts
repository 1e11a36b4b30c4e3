import type { App } from "@recourse/host";
import { findBusiness, findSitePage, listSitePages, pageUrl, renderMarkdown } from "@recourse/service";
import { Html, html } from "@recourse/ui";
import { type Response, Router } from "express";

function sendPage(response: Response, language: string, title: string, body: Html): void {
  const page = html`<!doctype html><html lang="${language}"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>${title}</title><main><h1>${title}</h1>${body}</main></html>`;
  response.set("content-security-policy", "default-src 'none'; img-src https: data:").send(page.markup);
}

export const web: App = {
  links: { Sites: "/sites/casa-demo" },
  routes({ service: { store, publicUrl } }) {
    return Router().get("/sites/:business{/*parts}", async (request, response) => {
      const { business, parts = [] } = request.params as { business: string; parts?: string[] };
      const project = await findBusiness(store, business);
      const [language, ...slug] = parts.filter(Boolean);
      if (project && !language) {
        const links = (await listSitePages(store, project)).map(
          (page) => html`<li><a href="${pageUrl(publicUrl, project, page)}">${page.metadata.title}</a>`,
        );
        return sendPage(response, project.languages[0], project.name, html`<ul>${links}</ul>`);
      }
      const page =
        project && language && (await findSitePage(store, project, { language, slug: slug.join("/") }));
      if (!page)
        return sendPage(
          response.status(404),
          "en",
          "Page not found",
          html`<p>Nothing is published at this address.`,
        );
      if (page.type === "custom")
        return void response.set("content-security-policy", "sandbox allow-scripts").send(page.body);
      sendPage(response, page.language, page.metadata.title, new Html(renderMarkdown(page.body)));
    });
  },
};
