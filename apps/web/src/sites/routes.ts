import { panelErrors } from "@recourse/contracts/service";
import { onlyMethods } from "@recourse/express";
import type { Runtime } from "@recourse/host";
import { findBusiness, findSitePage, listBusinesses, siteUrl } from "@recourse/service";
import { dialog, failurePage, html, sendPage } from "@recourse/ui";
import { Router } from "express";
import { refuseNul } from "../refuse-nul.ts";
import { frontPage, indexPage, missingPage } from "./front-page.ts";
import { openSite, sendSiteView } from "./layout.ts";
import { sendSitePage } from "./pages.ts";

const LISTED_SITES = 200;

export function siteRoutes(runtime: Runtime): Router {
  const { service } = runtime;
  const { store } = service;
  return Router()
    .use(refuseNul)
    .get("/", async (_request, response) => {
      const rows = (await listBusinesses(store, LISTED_SITES)).map(
        (site) => html`<li><a href="${siteUrl("", site)}">${site.name}</a></li>`,
      );
      const content =
        rows.length > 0 ? html`<ul class="list">${rows}</ul>` : html`<p>Nothing is published yet.</p>`;
      sendPage(response, { title: "Published sites", body: dialog("Published sites", content) });
    })
    .get("/:business{/*parts}", async (request, response) => {
      const { business, parts = [] } = request.params as { business: string; parts?: string[] };
      const project = await findBusiness(store, business);
      if (!project) throw panelErrors.gone({ what: "site" });
      const [first, ...rest] = parts.filter(Boolean).map((part) => part.toLowerCase());
      const [fallback] = project.languages;
      const named = project.languages.find((tag) => tag.toLowerCase() === first);
      const language = named ?? fallback;

      if (!first || (named && rest.length === 0)) {
        const site = await openSite(service, project, language);
        const { page } = request.query;
        const view = page === undefined ? await frontPage(site) : indexPage(site, Number(page));
        return sendSiteView(response, site, view ?? missingPage(site));
      }
      const page =
        (named && (await findSitePage(store, project, { language, slug: rest.join("/") }))) ||
        (await findSitePage(store, project, { language: fallback, slug: [first, ...rest].join("/") }));
      if (page) return sendSitePage(response, service, project, page);
      const site = await openSite(service, project, language);
      sendSiteView(response, site, missingPage(site));
    })
    .use(
      onlyMethods("GET"),
      failurePage(runtime, { home: { href: "/sites", label: "See the published sites" } }),
    );
}
