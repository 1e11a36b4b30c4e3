import { moneyFormat, pageUrl, publicMenus } from "@recourse/service";
import { type Fragment, type Html, html } from "@recourse/ui";
import type { Site, SiteView } from "./layout.ts";
import type { Link } from "./outline.ts";

const ON_FRONT_PAGE = 6;
const PER_INDEX_PAGE = 60;

function tiles({ project }: Site, links: Link[]): Html {
  const cards = links.map(
    (link) =>
      html`<a class="card" href="${pageUrl("", project, link)}"><h2>${link.title}</h2><p class="muted">${link.description}</p></a>`,
  );
  return html`<div class="tiles">${cards}</div>`;
}

async function menus({ service, project, language, words }: Site): Promise<Fragment> {
  const money = moneyFormat(project.currency, language);
  const cards = (await publicMenus(service.store, project)).map(({ name, address, items }) => {
    const dishes = items.map(({ name, price_cents, available }) =>
      available
        ? html`<li class="dish"><span>${name}</span><span>${money(price_cents)}</span></li>`
        : html`<li class="dish muted"><span>${name} <span class="badge">${words.soldOut}</span></span><span>${money(price_cents)}</span></li>`,
    );
    return html`<section class="card"><h3>${name}</h3>${address && html`<p class="muted">${address}</p>`}<ul class="list">${dishes}</ul></section>`;
  });
  return html`<h2 id="menus">${words.menus}</h2><div class="tiles">${cards}</div>`;
}

export async function frontPage(site: Site): Promise<SiteView> {
  const { links, words, home, hasMenus, service } = site;
  return {
    head: html`<link rel="canonical" href="${service.publicUrl}${home}">${links[0] && html`<meta name="description" content="${links[0].description}">`}`,
    main: [
      tiles(site, links.slice(0, ON_FRONT_PAGE)),
      links.length > ON_FRONT_PAGE && html`<p><a href="${home}?page=1">${words.pages}</a></p>`,
      hasMenus && (await menus(site)),
    ],
  };
}

/** One page of the list of all pages, counted from 1. */
export function indexPage(site: Site, number: number): SiteView | undefined {
  const { links, words, home } = site;
  const last = Math.ceil(links.length / PER_INDEX_PAGE);
  if (!Number.isInteger(number) || number < 1 || number > last) return undefined;
  const step = (to: number, label: string): Fragment =>
    to >= 1 && to <= last && html`<a class="button" href="${home}?page=${to}">${label}</a>`;
  return {
    title: words.pages,
    main: html`<h1>${words.pages}</h1>${tiles(site, links.slice((number - 1) * PER_INDEX_PAGE, number * PER_INDEX_PAGE))}
${last > 1 && html`<p class="actions">${step(number - 1, words.previous)}<span class="muted">${number} / ${last}</span>${step(number + 1, words.next)}</p>`}`,
  };
}

export function missingPage({ words, home, project }: Site): SiteView {
  return {
    title: words.missing,
    status: 404,
    main: html`<h1>${words.missing}</h1><p><a href="${home}">${project.name}</a></p>`,
  };
}
