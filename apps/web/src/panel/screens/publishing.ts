import { count, isFaultError } from "@recourse/contracts";
import { panelErrors, publishingErrors } from "@recourse/contracts/service";
import { html, notice } from "@recourse/ui";
import { form } from "../form.ts";
import { card, list, row, submit, swatch } from "../parts.ts";
import type { ProjectVisit, Screen, View } from "../visit.ts";
import { pagePath, pageRow } from "./pages.ts";

const OUTDATED: readonly string[] = [
  publishingErrors.invalid_confirmation_token.code,
  publishingErrors.manifest_changed.code,
];

function named({ project }: ProjectVisit): { project_id: string; project_name: string } {
  return { project_id: project.id, project_name: project.name };
}

async function review(visit: ProjectVisit): Promise<View> {
  const { manifest, confirmation_token } = await visit.service.call("publish", named(visit), visit.caller);
  const { pages, theme } = manifest;
  // In a new tab: coming back to this page would make a new list, and take in a change that nobody has seen.
  const rows = pages.map((page) =>
    pageRow(visit.base, page, page.action === "create" ? "new" : "edited", "_blank"),
  );
  if (theme)
    rows.push(row(html`<strong>Theme</strong>`, html`From ${swatch(theme.from)} to ${swatch(theme.to)}`));
  const button = submit(`Publish ${count(rows.length, "change")}`);
  return {
    title: "Publish",
    lead: rows.length > 0 && "These go live together. Each opens in a new tab, to show what changes.",
    body: [
      card(undefined, list(rows, "No draft is waiting. The site is up to date.")),
      rows.length > 0 && form(visit, "publish", { confirmation_token }).wrap(button),
    ],
  };
}

export const publishing: Screen<ProjectVisit> = {
  path: "/publish",
  role: "manager",
  show: (visit) =>
    review(visit).catch((error: unknown) => {
      if (!isFaultError(error) || error.code !== publishingErrors.duplicate_draft_target.code) throw error;
      const rows = (error.data.collisions as { path: string; slug: string; language: string }[]).map(
        (draft) =>
          row(
            html`<a href="${pagePath(visit.base, draft.path)}">${draft.path}</a>`,
            `/${draft.language}/${draft.slug}`,
          ),
      );
      const advice = "These drafts share an address. Discard one, or change its address, and then publish.";
      return { title: "Publish", body: [notice("error", advice), card(undefined, list(rows, ""))] };
    }),
  actions: {
    async publish(visit, { text }) {
      const input = { ...named(visit), confirmation_token: text("confirmation_token") };
      await visit.service.call("publish-confirm", input, visit.caller).catch((error: unknown) => {
        throw isFaultError(error) && OUTDATED.includes(error.code) ? panelErrors.review_outdated() : error;
      });
      return { to: visit.base, done: "The changes are live." };
    },
  },
};
