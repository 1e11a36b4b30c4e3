import { MAX_PRICE_CEILING } from "@recourse/contracts/service";
import { type Access, changeItems, type Menu, type MenuItem, moneyFormat, readMenu } from "@recourse/service";
import { type Fragment, type Html, html } from "@recourse/ui";
import { form } from "./form.ts";
import { hiddenItem, sentItems } from "./menu-form.ts";
import { may, submit } from "./parts.ts";
import { isRefusal } from "./refusals.ts";
import type { Outcome, ProjectVisit, Sent } from "./visit.ts";

// An `escalate` link says what was refused. Anyone can write such a link, so it only ever fills in a
// form: names come from the store, and nothing changes until the person presses a button.

/** Where each operation is done by hand. `page` leads to a step on the page that the link names. */
const BY_HAND: Readonly<Record<string, (page: (step: string) => string) => [label: string, path: string]>> = {
  "create-page": () => ["Write the page yourself", "/new-page"],
  "upload-custom-page": () => ["Write the page yourself", "/new-page?custom"],
  "update-page": (page) => ["Edit the page yourself", page("edit")],
  "discard-draft": (page) => ["Discard the draft yourself", page("discard")],
  "delete-page": (page) => ["Delete the page yourself", page("delete")],
  "set-theme": () => ["Set the theme yourself", "#theme"],
  publish: () => ["Review and publish yourself", "/publish"],
  "publish-confirm": () => ["Review and publish yourself", "/publish"],
};

/** What an agent was stopped from doing, how to lift the refusal, and how to do it by hand. */
export async function escalation(
  visit: ProjectVisit,
  holders: readonly Access[] = [],
): Promise<Html | undefined> {
  const { query, service, base, seat } = visit;
  const operation = service.contract.operations.get(query.get("refused") ?? "");
  if (!operation) return undefined;
  const holder = holders.find(({ id }) => id === query.get("holder"));
  const menu = await readMenu(seat, query.get("location_id") ?? "").catch((error: unknown) => {
    if (isRefusal(error)) return undefined;
    throw error;
  });
  const item = menu?.items.find(({ id }) => id === query.get("item_id"));
  const path = query.get("path");
  const page = (step: string): string =>
    path
      ? `/pages/${encodeURIComponent(path)}/${step}`
      : `?find=${encodeURIComponent(query.get("slug") ?? "")}`;
  const [label, target] = BY_HAND[operation.name]?.(page) ?? [];
  const needs = [
    holder &&
      operation.role &&
      !may(holder.role, operation.role as Access["role"]) &&
      `the ${operation.role} role`,
    holder &&
      menu &&
      holder.role !== "manager" &&
      !holder.locationIds.includes(menu.location.id) &&
      `the location ${menu.location.name}`,
  ].filter(Boolean);
  const lift =
    holder &&
    html`<p>${needs.length > 0 ? html`To allow it, give <strong>${holder.name}</strong> ${needs.join(" and ")} below.` : html`<strong>${holder.name}</strong> now has the access for it. Ask the agent to try again.`}</p>`;
  const what =
    menu && item
      ? itemChange(visit, menu, item, lift)
      : html`<p>It tried to ${(operation.title ?? operation.name).toLowerCase()}${menu && ` at ${menu.location.name}`}.</p>${lift}
${label && html`<a class="button" href="${base}${target}">${label}</a>`}${menu && html`<a class="button" href="${base}/locations/${menu.location.id}">Open the menu</a>`}`;
  return html`<section class="card callout"><h2>An agent was stopped</h2>${what}</section>`;
}

function itemChange(visit: ProjectVisit, { location }: Menu, item: MenuItem, lift: Fragment): Html {
  const { query, project, role } = visit;
  const money = moneyFormat(project.currency, "en");
  const asked = /^\d{1,10}$/.exec(query.get("price_cents") ?? "")?.[0];
  const price = asked ? Number(asked) : item.price_cents;
  const available = query.has("available") ? query.get("available") === "true" : item.available === 1;
  const name = html`<strong>${item.name}</strong> at ${location.name}`;
  const state = available ? "available" : "sold out";
  const wish = asked
    ? html`set ${name} to <strong>${money(price)}</strong>`
    : html`mark ${name} as <strong>${state}</strong>`;
  if (price === item.price_cents && available === (item.available === 1))
    return html`<p>It tried to ${wish}, and that is how the menu stands now.</p>`;
  const changed = hiddenItem({ ...item, price_cents: price, available: available ? 1 : 0 });
  const fields = form(visit, "by-hand", { location_id: location.id, ...changed });
  return html`<p>It tried to ${wish}.${asked && ` The price is ${money(item.price_cents)} now.`}</p>${lift ?? ceilingAdvice(visit, item, price)}
${may(role, "editor") && fields.wrap(submit(asked ? `Set the price to ${money(price)} myself` : `Mark it as ${state} myself`))}`;
}

function ceilingAdvice({ project, request }: ProjectVisit, item: MenuItem, price: number): Fragment {
  if (!request.path.endsWith("/ceilings")) return undefined;
  const from = item.reference_price_cents;
  const needed = Math.ceil((Math.abs(price - from) * 100) / from);
  if (price === item.price_cents || !(needed > project.price_ceiling_percent))
    return html`<p>The price ceiling allows that now. If the agent is still stopped, raise its menu changes a day.</p>`;
  if (needed > MAX_PRICE_CEILING)
    return html`<p>No ceiling allows so large a change. Only a person can make it.</p>`;
  return html`<p>To allow it, the price ceiling below must go from ${project.price_ceiling_percent}% to <strong>${needed}%</strong>. That holds for every item.</p>`;
}

export async function changeByHand({ seat, here }: ProjectVisit, sent: Sent): Promise<Outcome> {
  await changeItems(seat, { location_id: sent.text("location_id"), items: sentItems(sent) });
  return { to: here, done: "The menu is changed." };
}
