import { strict as assert } from "node:assert";
import { percentile } from "@recourse/bench-harness";
import type { JsonObject } from "@recourse/contracts/internal";
import { openCaller, outputOf, publishAll, succeed, visit } from "../callers.ts";
import type { Installation } from "../installation.ts";
import { BODIES, fill, newCustomPage, newPage, prose } from "../pages.ts";
import { signIn } from "../panel.ts";
import type { WorstCase } from "./worst-case.ts";

const LARGE = 2_000_000;
const END = "the very end";

const times = <T>(count: number, make: () => T): T[] => Array.from({ length: count }, make);

/** Signs the demo's editor in to the panel, and gives the way to save a new page there. */
async function panelEditor(installation: Installation): Promise<(content: string) => Promise<void>> {
  const { submit } = await signIn(installation);
  return (content) => {
    const { title, description, slug } = newPage(installation, "").metadata;
    return submit(`/panel/projects/${installation.demo.project.id}/new-page`, {
      title,
      description,
      slug,
      language: "en",
      content,
    });
  };
}

/** Pages that cost the most for their size: some just within a limit, and some far past one. */
const PATHOLOGICAL: Record<string, () => string> = {
  "a Markdown table of 800,000 cells": () => `|a|b|c|d|\n|-|-|-|-|\n${"|a|b|c|d|\n".repeat(LARGE / 10)}`,
  "a Markdown table just within the limit": () =>
    `|a|b|\n|-|-|\n${fill(LARGE, () => `${`|${prose(2)}|*${prose(2)}*`.padEnd(60)}|\n`)}`,
  "Markdown emphasis just within the limit": () => `${"*abcdef* ".repeat(24_000)}\n\n`.repeat(9),
  "Markdown of unclosed brackets": () => BODIES["Markdown, unclosed brackets"](LARGE),
  "HTML with stray words in a table": () => `<table>${"a ".repeat(LARGE / 2)}`,
  "HTML of 130,000 markers": () => fill(LARGE, () => "<T key=ab>x</T>"),
  "HTML markers just within the limit": () => fill(LARGE, (n) => `<T key=k${n}>${prose(1)}</T>`.padEnd(41)),
};

/** Writes a page, and if it is taken, publishes and visits it. Gives what became of it. */
async function outcomeOf(installation: Installation, kind: string, body: string): Promise<string> {
  const [name, input] = kind.startsWith("HTML")
    ? (["upload-custom-page", newCustomPage(installation, body)] as const)
    : (["create-page", newPage(installation, body)] as const);
  const caller = await openCaller(installation, "REST");
  const answer = await caller.send(name, input as JsonObject).finally(caller.close);
  if (answer.fault) {
    const limit = /passes the limit of ([\d,]+ \w+)/.exec(JSON.stringify(answer.fault))?.[1];
    return `refused: ${limit ?? assert.fail(answer.fault.message)}`;
  }
  await publishAll(installation);
  await visit(installation, `/en/${outputOf(name, answer).slug}`, END);
  return "served";
}

export const PAGE_CASES: readonly WorstCase[] = [
  {
    input: "Marking a dish sold out, while the panel saves 2 pages of 2 MB: the slowest call",
    goal: { ms: 400 },
    async prepare(installation, scale) {
      const menu = {
        project_id: installation.demo.project.id,
        location_id: installation.demo.locations.assigned,
      };
      const { item_id } = (await succeed(installation, "get-menu", menu)).items[0] ?? assert.fail();
      const save = await panelEditor(installation);
      const lanes = times(2, () => times(scale, () => BODIES["Markdown, dense emphasis"](LARGE)));
      return async () => {
        let [saving, slowest] = [true, 0];
        const saves = lanes.map(async (pages) => {
          for (const content of pages) await save(content);
        });
        async function keepMarking(): Promise<void> {
          for (let available = false; saving; available = !available) {
            const { ms } = await succeed(installation, "set-item-availability", {
              ...menu,
              item_id,
              available,
            });
            slowest = Math.max(slowest, ms);
          }
        }
        const saved = Promise.all(saves).finally(() => {
          saving = false;
        });
        await Promise.all([saved, keepMarking()]);
        return { ms: slowest, result: "all saved" };
      };
    },
  },
  {
    input: "200 first visits at once to pages of 25 KB",
    goal: {},
    async prepare(installation, scale) {
      for (let page = 0; page < 200 * scale; page++)
        await succeed(
          installation,
          "create-page",
          newPage(installation, BODIES["Markdown prose"](25_000) + END),
        );
      const pages = await publishAll(installation);
      await installation.restart();
      return async () => {
        await Promise.all(pages.map(({ slug }) => visit(installation, `/en/${slug}`, END)));
        return { result: "all served" };
      };
    },
  },
  {
    input: "50 visits to a page of 2 MB: the median",
    goal: {},
    async prepare(installation, scale) {
      await succeed(
        installation,
        "create-page",
        newPage(installation, BODIES["Markdown prose"](LARGE) + END),
      );
      const { slug } = (await publishAll(installation))[0] ?? assert.fail();
      await installation.restart();
      return async () => {
        const visits: number[] = [];
        while (visits.length < 50 * scale) visits.push(await visit(installation, `/en/${slug}`, END));
        return { ms: percentile(visits, 50), result: "all served" };
      };
    },
  },
  {
    input: "A custom page with 99,000 `strings` that are not text",
    goal: { ms: 400 },
    async prepare(installation, scale) {
      const strings = Object.fromEntries(Array.from({ length: 99_000 }, (_, n) => [`k${n}`, n]));
      const input = { ...newCustomPage(installation, "<p>Hello</p>"), strings };
      return async () => {
        const caller = await openCaller(installation, "REST");
        const answers = [];
        while (answers.length < scale) answers.push(await caller.send("upload-custom-page", input));
        caller.close();
        const result = answers[0]?.fault?.code ?? assert.fail("It was accepted");
        return { result, ms: Math.max(...answers.map(({ ms }) => ms)) };
      };
    },
  },
  ...Object.entries(PATHOLOGICAL).map(
    ([kind, make]): WorstCase => ({
      input: `A pathological 2 MB page: ${kind}`,
      goal: { mb: 200 },
      // Ten times the size is ten such pages, since one of 20 MB is refused unread.
      async prepare(installation, scale) {
        const bodies = times(scale, () => `${make()}\n\n${prose(5)} ${END}`);
        await installation.restart();
        return async () => {
          let result = "";
          for (const body of bodies) result = await outcomeOf(installation, kind, body);
          return { result };
        };
      },
    }),
  ),
];
