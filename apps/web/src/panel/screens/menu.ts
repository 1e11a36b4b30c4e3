import { panelErrors } from "@recourse/contracts/service";
import {
  type Access,
  addItem,
  changeItems,
  changeLocation,
  listKeys,
  listMembers,
  type Menu,
  readMenu,
  removeItem,
} from "@recourse/service";
import { type Html, html } from "@recourse/ui";
import { form } from "../form.ts";
import { itemFields, menuForm, sentItems } from "../menu-form.ts";
import { badge, card, confirmation, list, may, row, submit } from "../parts.ts";
import type { ProjectVisit, Screen } from "../visit.ts";
import { placeFields } from "./locations.ts";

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
  bodyLimit: 1024 * 1024,
  async show(visit) {
    const { seat, params, role } = visit;
    const shown = await readMenu(seat, params.id ?? "");
    const fields = form(visit, "add");
    return {
      title: shown.location.name,
      lead: shown.location.address,
      body: [
        card("Menu", menuForm(visit, shown.items)),
        may(role, "editor") &&
          card("New item", fields.wrap([itemFields(visit, fields), submit("Add item")], "inline")),
        role === "manager" && (await management(visit, shown)),
      ],
    };
  },
  actions: {
    async menu({ seat, params, here }, sent) {
      await changeItems(seat, { location_id: params.id, items: sentItems(sent) });
      return { to: here, done: "The menu is saved." };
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
