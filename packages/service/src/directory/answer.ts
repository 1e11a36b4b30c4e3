import type { Context, Output } from "../context.ts";
import { type Business, listBusinesses, pageUrl, siteUrl } from "../sites.ts";
import { publicMenus } from "./directory.ts";
import { GUIDES } from "./guides.ts";
import { countMatches, wordsOf } from "./words.ts";

export interface Answer {
  text: string;
  /** Where the text comes from. Empty when nothing published answers the question. */
  sources: { title: string; url?: string }[];
}

const MENU_WORDS = wordsOf(
  "menu price cost eat food dish serve sell cheap cheapest expensive carta precio cuesta comer plato",
);
const PLACE_WORDS = wordsOf("location located address find ubicacion direccion");
/** A page that has less of the question than this is not an answer to it. */
const MIN_COVERAGE = 1 / 3;
/** A question that names no business is put to the menus of this many. */
const MAX_MENUS = 20;
/** Each word is looked for in every page and menu. */
const MAX_WORDS = 100;

/** Answers a question from what is published: menus, pages, then this service's guides. It uses no language model. */
export async function answerQuestion(context: Context, question: string): Promise<Answer> {
  const asked = [...new Set(wordsOf(question))].slice(0, MAX_WORDS);
  const businesses = await listBusinesses(context.db);
  const named = namedIn(asked, businesses);
  const words = named ? asked.filter((word) => !wordsOf(named.name).includes(word)) : asked;
  const candidates = named ? [named] : businesses.slice(0, MAX_MENUS);
  // "Where" says nothing of a subject, but with no other word it asks for the addresses.
  if (words.length === 0 && /\b(?:where|d[oó]nde)\b/i.test(question.normalize("NFC")))
    words.push(...PLACE_WORDS);
  if (named && words.length === 0) return overview(context, named);

  const menus = await Promise.all(candidates.map((project) => fromMenus(context, project, words)));
  const onMenus = menus.flatMap((answer) => answer ?? []);
  // Beside an answer from a menu, a page earns its place only by having the whole question.
  const found = [
    ...onMenus,
    ...(await fromPages(context, words, named, onMenus.length > 0 ? 1 : MIN_COVERAGE)),
  ];
  if (found.length > 0)
    return {
      text: found.map(({ text }) => text).join("\n\n"),
      sources: found.flatMap(({ sources }) => sources),
    };
  return fromGuides(words) ?? nothing(candidates);
}

/** The business with the longest name that the question holds whole, so that Casa is not taken for Casa Demo. */
function namedIn(asked: string[], businesses: Business[]): Business | undefined {
  let best: { business?: Business; length: number } = { length: 0 };
  for (const business of businesses) {
    const words = wordsOf(business.name);
    if (words.length > best.length && words.every((word) => asked.includes(word)))
      best = { business, length: words.length };
  }
  return best.business;
}

async function fromPages(
  { search, publicUrl }: Context,
  words: string[],
  named: Business | undefined,
  minCoverage: number,
): Promise<Answer[]> {
  const matches = await search.find({ words, projectId: named?.id, limit: 5 });
  const best = Math.max(minCoverage, ...matches.map((match) => match.coverage));
  return matches
    .filter((match) => match.coverage >= best)
    .slice(0, 2)
    .map(({ project, page, excerpt }) => {
      const source = { title: page.title, url: pageUrl(publicUrl, project, page) };
      return { text: `${project.name}, "${source.title}": ${excerpt}\n${source.url}`, sources: [source] };
    });
}

async function fromMenus(
  { db, publicUrl }: Context,
  project: Business,
  words: string[],
): Promise<Answer | undefined> {
  const menus = await publicMenus(db, project);
  const placeWords = words.filter((word) => menus.some((menu) => countMatches([word], menu.name) > 0));
  const places = menus.filter((menu) => placeWords.length === 0 || countMatches(placeWords, menu.name) > 0);
  const subject = words.filter(
    (word) => !MENU_WORDS.includes(word) && !PLACE_WORDS.includes(word) && !placeWords.includes(word),
  );
  const score = (item: { name: string }): number => countMatches(subject, item.name);
  const best = places.flatMap((menu) => menu.items).reduce((most, item) => Math.max(most, score(item)), 0);
  const wantsMenu =
    subject.length === 0 ? words.some((word) => MENU_WORDS.includes(word)) : best / subject.length >= 0.5;
  const wantsPlaces = subject.length === 0 && words.length > 0 && !wantsMenu;

  const lines = places.flatMap(({ name, address, items }) => {
    const shown = wantsMenu ? items.filter((item) => score(item) === best) : [];
    if (shown.length > 0)
      return `${project.name}, ${name}: ${shown
        .slice(0, 30)
        .map((item) => describe(item, project))
        .join("; ")}.`;
    return wantsPlaces ? `${project.name}, ${name}: ${address}.` : [];
  });
  return lines.length > 0
    ? { text: lines.join("\n"), sources: [{ title: project.name, url: siteUrl(publicUrl, project) }] }
    : undefined;
}

function describe(
  item: Output<"get-public-menu">["locations"][number]["items"][number],
  { currency }: Business,
): string {
  return `${item.name}, ${(item.price_cents / 100).toFixed(2)} ${currency}${item.available ? "" : " (not available now)"}`;
}

async function overview({ db, publicUrl }: Context, project: Business): Promise<Answer> {
  const url = siteUrl(publicUrl, project);
  const places = (await publicMenus(db, project)).map(({ name, address }) => `\n- ${name}: ${address}`);
  return { text: `${project.name}: ${url}${places.join("")}`, sources: [{ title: project.name, url }] };
}

function fromGuides(words: string[]): Answer | undefined {
  const scored = GUIDES.map((guide) => ({
    guide,
    matches: countMatches(words, `${guide.title} ${guide.summary}`),
  }));
  const [best] = scored.sort((a, b) => b.matches - a.matches);
  if (!best || best.matches / words.length <= 0.5 || words.length === 0) return undefined;
  return { text: `${best.guide.title}\n\n${best.guide.content}`, sources: [{ title: best.guide.title }] };
}

function nothing(businesses: Business[]): Answer {
  const names = businesses
    .slice(0, 5)
    .map(({ name }) => name)
    .join(", ");
  const offer = names
    ? `Ask about the pages, menus or locations of ${names}, or name an error code.`
    : "No business has published a page yet.";
  return { text: `I found nothing published that answers this. ${offer}`, sources: [] };
}
