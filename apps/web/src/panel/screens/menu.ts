import { panelErrors } from "@recourse/contracts/service";
import {
  type Access,
  addItem,
  changeItem,
  changeLocation,
  listKeys,
  listMembers,
  type Menu,
  type MenuItem,
  moneyFormat,
  readMenu,
  removeItem,
} from "@recourse/service";
import { type Html, html } from "@recourse/ui";
import { sentItem, typedPrice } from "../escalation.ts";
import { type Form, form } from "../form.ts";
import { badge, card, confirmation, list, may, NAME, row, submit } from "../parts.ts";
import type { ProjectVisit, Screen } from "../visit.ts";
import { placeFields } from "./locations.ts";

function itemFields({ project }: ProjectVisit, fields: Form, item?: MenuItem): Html {
  const price = { name: "price", inputmode: "decimal", required: true, maxlength: 40 };
  return html`${fields.field("Item", { ...NAME, value: item?.name })}
${fields.field(`Price, ${project.currency}`, { ...price, value: item && typedPrice(item.price_cents) })}`;
}

function itemRow(visit: ProjectVisit, item: MenuItem, money: (cents: number) => string): Html {
  const { role, base } = visit;
  const moved =
    item.price_cents !== item.reference_price_cents &&
    `An agent set this price. The last one that a person set was ${money(item.reference_price_cents)}.`;
  if (!may(role, "editor"))
    return row(item.name, moved, [!item.available && badge("sold out"), money(item.price_cents)]);
  const fields = form(visit, "item", { id: item.id, seen: item.version });
  const content = html`${itemFields(visit, fields, item)}${fields.check("available", ["1", "Available"], item.available === 1)}
<button aria-label="Save ${item.name}">Save</button>
${role === "manager" && html`<a class="danger" aria-label="Delete ${item.name}" href="${base}/locations/${item.location_id}/items/${item.id}/delete">Delete</a>`}
${moved && html`<small>${moved}</small>`}`;
  return html`<li>${fields.wrap(content, "inline")}</li>`;
}

async function management(visit: ProjectVisit, { location }: Menu): Promise<Html[]> {
  const { seat, base } = visit;
  const assigned = (holders: Access[], section: string, kind: string): Html[] =>
    holders
      .filter(({ role, locationIds }) => role !== "manager" && locationIds.includes(location.id))
      .map(({ id, name, role }) =>
        row(html`<a href="${base}/${section}?holder=${id}">${name}</a>`, kind, badge(role)),
      );
  const rows = [
    ...assigned(await listMembers(seat), "members", "Member"),
    ...assigned(await listKeys(seat), "keys", "API key"),
  ];
  const fields = form(visit, "place", { seen: location.version });
  const removal = html`<a class="danger" href="${base}/locations/${location.id}/delete">Delete the location…</a>`;
  return [
    card("Who is assigned", [
      list(rows, "Nobody yet."),
      html`<p class="muted">Managers have every location. Assign others under <a href="${base}/members">Members</a> or <a href="${base}/keys">API keys</a>.</p>`,
    ]),
    card("Location", fields.wrap([placeFields(fields, location), submit("Save location", removal)])),
  ];
}

export const menu: Screen<ProjectVisit> = {
  path: "/locations/:id",
  async show(visit) {
    const { seat, params, role, project } = visit;
    const shown = await readMenu(seat, params.id ?? "");
    const money = moneyFormat(project.currency, "en");
    const rows = shown.items.map((item) => itemRow(visit, item, money));
    const fields = form(visit, "add");
    return {
      title: shown.location.name,
      lead: [
        shown.location.address,
        may(role, "editor") && "Each row is saved by itself, and is live at once.",
      ]
        .filter(Boolean)
        .join(" · "),
      body: [
        card("Menu", html`<div class="items">${list(rows, "The menu is empty.")}</div>`),
        may(role, "editor") &&
          card("New item", fields.wrap([itemFields(visit, fields), submit("Add item")], "inline")),
        role === "manager" && (await management(visit, shown)),
      ],
    };
  },
  actions: {
    async item({ seat, params, here }, sent) {
      await changeItem(seat, { ...sentItem(sent, params.id ?? ""), name: sent.text("name") });
      return { to: here, done: `${sent.text("name").trim()} is saved.` };
    },
    async add({ seat, params, here }, { text }) {
      await addItem(seat, { location_id: params.id, name: text("name"), price: text("price") });
      return { to: here, done: `${text("name").trim()} is on the menu.` };
    },
    async place({ seat, params, here }, { text }) {
      await changeLocation(seat, {
        id: params.id,
        name: text("name"),
        address: text("address"),
        seen: text("seen"),
      });
      return { to: here, done: "The location is saved." };
    },
  },
};

export const itemRemoval: Screen<ProjectVisit> = {
  path: "/locations/:location/items/:id/delete",
  role: "manager",
  async show(visit) {
    const { location, items } = await readMenu(visit.seat, visit.params.location ?? "");
    const item = items.find(({ id }) => id === visit.params.id);
    if (!item) throw panelErrors.gone({ what: "item" });
    return confirmation(visit, {
      title: `Delete ${item.name}?`,
      loss: html`<p>It leaves the menu of ${location.name} for good. If it is only sold out, untick “Available” instead.</p>`,
      button: "Delete the item",
      back: `${visit.base}/locations/${location.id}`,
      seen: item.version,
    });
  },
  actions: {
    async confirm({ seat, params: { location, id }, base }, sent) {
      await removeItem(seat, { location_id: location, id, seen: sent.text("seen") });
      return { to: `${base}/locations/${location}`, done: "The item is deleted." };
    },
  },
};
