import { MAX_BODY_SIZE, panelErrors } from "@recourse/contracts/service";
import { type Page, type PagePair, saveDraft } from "@recourse/service";
import { type Html, html, notice } from "@recourse/ui";
import { languageName } from "../../sites/words.ts";
import { type Form, form } from "../form.ts";
import { card, submit } from "../parts.ts";
import { isRefusal } from "../refusals.ts";
import type { Outcome, ProjectVisit, Screen, Sent, View } from "../visit.ts";
import { pairOf } from "./page.ts";
import { pagePath } from "./pages.ts";

/** A form sends each byte as up to three characters, and a line break as six. */
const BODY_LIMIT = 8 * MAX_BODY_SIZE;
const STRING = "strings.";

function addressFields({ project }: ProjectVisit, fields: Form, page: Page | undefined): Html {
  // A custom page is known by its address, so another address would be another page.
  const fixed = page?.type === "custom";
  const languages = (fixed ? [page.language] : project.languages).map(
    (tag) => [tag, languageName(tag)] as const,
  );
  const order = page?.metadata.order;
  return html`<div class="columns">
${fields.field("Address", { name: "slug", value: page?.slug, required: true, readonly: fixed, autocapitalize: "none" }, "Such as opening-hours. Translations share one.")}
${fields.select("Language", "language", languages, page?.language)}
${fields.field("Order", { name: "order", type: "number", value: order }, "Its place in the navigation. Empty puts it last.")}</div>`;
}

function editor(visit: ProjectVisit, pair: PagePair | undefined): View {
  const { base, query, refused } = visit;
  const page = pair?.latest;
  const { title, description, keywords, is_faq = false } = page?.metadata ?? {};
  const custom = page
    ? page.type === "custom"
    : query.has("custom") || Boolean(refused?.sent.has("body_source"));
  const back = page ? pagePath(base, page.path) : base;
  const fields = form(
    visit,
    "save",
    { seen: pair?.version ?? "" },
    { keepsText: true, to: pair ? undefined : `${base}/new-page` },
  );
  const source = { value: page?.body, rows: 18, class: "source" };
  const content = [
    fields.field("Title", { name: "title", value: title, required: true }, "10 to 60 characters."),
    fields.area(
      "Description",
      { name: "description", value: description, rows: 2, required: true },
      "50 to 160 characters, for search engines.",
    ),
    addressFields(visit, fields, page),
    custom
      ? fields.area(
          "HTML",
          { ...source, name: "body_source", spellcheck: "false" },
          "A whole document. It runs in a sandbox, without cookies or storage.",
        )
      : fields.area(
          "Content",
          { ...source, name: "content" },
          "Markdown. Start headings at ##, since the title is the first.",
        ),
    Object.entries(page?.strings ?? {}).map(([key, value]) =>
      fields.area(
        `Text of ${key}`,
        { name: STRING + key, value, rows: 1 },
        "Empty it to use the text in the HTML.",
      ),
    ),
    fields.area("Keywords", { name: "keywords", value: keywords?.join("\n"), rows: 3 }, "One on each line."),
    !custom && fields.check("is_faq", ["1", "Questions and answers: each ## heading is a question"], is_faq),
    submit("Save draft", html`<a href="${back}">Cancel</a>`),
  ];
  const otherKind = custom
    ? html`<a href="${base}/new-page">Write it in Markdown instead</a>`
    : html`<a href="${base}/new-page?custom">Write it in HTML instead</a>`;
  return {
    title: page ? "Edit the page" : "New page",
    lead: html`Saving makes a draft. The site changes when a manager publishes. ${!page && otherKind}`,
    body: [
      refused?.error.code === panelErrors.stale_form.code &&
        notice(
          "info",
          html`Your text is kept below. <a href="${back}" target="_blank">See the other change</a> before you save again, which replaces it.`,
        ),
      card(undefined, fields.wrap(content)),
    ],
  };
}

async function save(visit: ProjectVisit, sent: Sent): Promise<Outcome> {
  const { seat, params, base } = visit;
  const stored = params.path === undefined ? undefined : (await pairOf(visit)).latest;
  const custom = sent.fields.has("body_source");
  const line = (name: string): string => sent.text(name).replaceAll("\n", " ").trim();
  const order = sent.number("order");
  const keywords = sent
    .text("keywords")
    .split("\n")
    .map((word) => word.trim())
    .filter(Boolean);
  const is_faq = sent.fields.has("is_faq");
  const metadata = {
    title: line("title"),
    description: line("description"),
    slug: line("slug"),
    language: line("language"),
    // What was never set stays unset, so that the draft differs only where the person changed it.
    ...((keywords.length > 0 || stored?.metadata.keywords) && { keywords }),
    ...((is_faq || stored?.metadata.is_faq !== undefined) && { is_faq }),
    ...(order !== undefined && { order }),
  };
  const strings = Object.entries(stored?.strings ?? {}).flatMap(([key, before]) => {
    const text = sent.text(STRING + key);
    return text || !before ? [[key, text]] : [];
  });
  const path = await saveDraft(seat, {
    ...(stored && { path: stored.path }),
    seen: sent.text("seen"),
    custom,
    metadata,
    body: sent.text(custom ? "body_source" : "content"),
    strings: Object.fromEntries(strings),
  });
  return { to: pagePath(base, path), done: "The draft is saved." };
}

const editing = { role: "editor", bodyLimit: BODY_LIMIT, actions: { save } } as const;

export const newPage: Screen<ProjectVisit> = {
  ...editing,
  path: "/new-page",
  show: async (visit) => editor(visit, undefined),
};

export const pageEditor: Screen<ProjectVisit> = {
  ...editing,
  path: "/pages/:path/edit",
  async show(visit) {
    // If the page was deleted meanwhile, what was typed comes back as a new one.
    const pair = await pairOf(visit).catch((error: unknown) => {
      if (visit.refused && isRefusal(error)) return undefined;
      throw error;
    });
    return editor(visit, pair);
  },
};
