import {
  deleteSeenPage,
  discardSeenDraft,
  type Page,
  type PagePair,
  pageUrl,
  readPagePair,
} from "@recourse/service";
import { html } from "@recourse/ui";
import { sendPreview } from "../../sites/pages.ts";
import { renderDiff } from "../diff.ts";
import { card, confirmation, may, moment } from "../parts.ts";
import type { ProjectVisit, Screen } from "../visit.ts";
import { pagePath } from "./pages.ts";

export function pairOf({ seat, params }: ProjectVisit): Promise<PagePair> {
  return readPagePair(seat, params.path ?? "");
}

/** One line for each fact, so that details are compared as text is. */
function detailsOf(page: Page | undefined): string {
  const { type: _type, template: _template, ...metadata } = page?.metadata ?? {};
  const texts = Object.entries(page?.strings ?? {}).map(([key, text]) => `text ${key}: ${text}`);
  const facts = Object.entries(metadata).map(([name, value]) => `${name}: ${[value].flat().join(", ")}`);
  return [...facts.sort(), ...texts.sort()].join("\n");
}

export const page: Screen<ProjectVisit> = {
  path: "/pages/:path",
  async show(visit) {
    const { base, role, service, project } = visit;
    const { live, draft, latest } = await pairOf(visit);
    const at = pagePath(base, latest.path);
    const url = live && pageUrl(service.publicUrl, project, live);
    const state = draft ? (live ? "A draft of a live page" : "A new page, not yet published") : "Live";
    const removals = [
      draft && html`<a class="button danger" href="${at}/discard">Discard the draft…</a>`,
      live && html`<a class="button danger" href="${at}/delete">Delete the page…</a>`,
    ];
    return {
      title: latest.metadata.title,
      lead: `${state} · ${moment(latest.updated_at)}`,
      buttons: [
        url && html`<a class="button" href="${url}">View live</a>`,
        draft && html`<a class="button" href="${at}/preview">Preview</a>`,
        may(role, "editor") && html`<a class="button primary" href="${at}/edit">Edit</a>`,
      ],
      body: [
        draft
          ? [
              card("Changes to the content", renderDiff(live?.body ?? "", draft.body)),
              card("Changes to the details", renderDiff(detailsOf(live), detailsOf(draft), { context: 0 })),
            ]
          : card(
              undefined,
              html`<dl class="facts"><dt>Address</dt><dd>${url}</dd><dt>Description</dt><dd>${latest.metadata.description}</dd>
<dt>Written in</dt><dd>${latest.type === "custom" ? "HTML" : "Markdown"}</dd><dt>Path</dt><dd><code>${latest.path}</code></dd></dl>`,
            ),
        role === "manager" && html`<div class="actions">${removals}</div>`,
      ],
    };
  },
};

export const preview: Screen<ProjectVisit> = {
  path: "/pages/:path/preview",
  async show(visit) {
    const { latest } = await pairOf(visit);
    await sendPreview(
      visit.response,
      visit.service,
      visit.project,
      latest,
      pagePath(visit.base, latest.path),
    );
    return undefined;
  },
};

export const draftRemoval: Screen<ProjectVisit> = {
  path: "/pages/:path/discard",
  role: "manager",
  async show(visit) {
    const { live, draft, latest, version } = await pairOf(visit);
    const back = pagePath(visit.base, latest.path);
    if (!draft) return { to: back, done: "This page has no draft." };
    return confirmation(visit, {
      title: "Discard the draft?",
      loss: html`<p>The draft of <strong>${draft.metadata.title}</strong> is deleted for good.${live && " The live page stays as it is."}</p>`,
      button: "Discard the draft",
      back,
      seen: version,
    });
  },
  actions: {
    async confirm({ seat, params, base }, sent) {
      await discardSeenDraft(seat, { path: params.path, seen: sent.text("seen") });
      return { to: base, done: "The draft is discarded." };
    },
  },
};

export const pageRemoval: Screen<ProjectVisit> = {
  path: "/pages/:path/delete",
  role: "manager",
  async show(visit) {
    const { live, draft, latest, version } = await pairOf(visit);
    return confirmation(visit, {
      title: "Delete the page?",
      loss: html`<p><strong>${(live ?? latest).metadata.title}</strong> is deleted for good${live && ", and leaves the site at once"}.${live && draft && " Its draft goes with it."}</p>`,
      button: "Delete the page",
      back: pagePath(visit.base, latest.path),
      seen: version,
    });
  },
  actions: {
    async confirm({ seat, params, base }, sent) {
      await deleteSeenPage(seat, { path: params.path, seen: sent.text("seen") });
      return { to: base, done: "The page is deleted." };
    },
  },
};
