import { menuErrors, panelInputs } from "@recourse/contracts/service";
import type { Selectable } from "kysely";
import { type Location, requireLocation } from "../menu/locations.ts";
import { createItem } from "../menu/menu.ts";
import type { Tables } from "../store/schema.ts";
import { readPrice } from "./prices.ts";
import {
  type PanelContext,
  type Read,
  reading,
  requireFreeName,
  requireFresh,
  type Versioned,
  versionOf,
  type Write,
  writing,
} from "./seat.ts";

export type MenuItem = Versioned<Selectable<Tables["menu_items"]>>;

/** Its version covers the items, which deleting the location would take along. */
export type Menu = Versioned<{ location: Versioned<Location>; items: MenuItem[] }>;

export async function menuOf(context: PanelContext, locationId: string): Promise<Menu> {
  const place = await requireLocation(context, locationId);
  const rows = await context.db
    .selectFrom("menu_items")
    .selectAll()
    .where("location_id", "=", locationId)
    .orderBy("position")
    .execute();
  const items = rows.map((row) => ({ ...row, version: versionOf(row.name, row.price_cents, row.available) }));
  const location = { ...place, version: versionOf(place.name, place.address) };
  return {
    location,
    items,
    version: versionOf(
      location.version,
      items.map(({ id }) => id),
    ),
  };
}

export const readMenu: Read<Menu, [locationId: string]> = reading("viewer", menuOf);

function freshItem({ items }: Menu, { id, seen }: { id: string; seen: string }): MenuItem {
  const item = items.find((each) => each.id === id);
  if (!item) throw menuErrors.item_not_found({ item_id: id });
  requireFresh(item, seen);
  return item;
}

export const addItem: Write = writing("editor", panelInputs.newItem, async (input, context) => {
  const { location_id, name } = input;
  const { items } = await menuOf(context, location_id);
  requireFreeName("an item named", input, items);
  const price_cents = readPrice(input.price, context.project.currency);
  await createItem(context.db, {
    location_id,
    name,
    price_cents,
    position: (items.at(-1)?.position ?? 0) + 1,
  });
});

export const changeItem: Write = writing("editor", panelInputs.item, async (input, context) => {
  const { db, project, caller } = context;
  const { location_id, id, name, available } = input;
  const menu = await menuOf(context, location_id);
  const item = freshItem(menu, input);
  const price_cents = readPrice(input.price, project.currency);
  const call = context.operations();
  const target = { project_id: project.id, location_id, item_id: id };
  // A price that was left alone is not one that a person set, so the ceiling stays where it was.
  if (price_cents !== item.price_cents) await call("set-item-price", { ...target, price_cents }, caller);
  await call("set-item-availability", { ...target, available }, caller);
  if (name === undefined) return;
  requireFreeName("an item named", { id, name }, menu.items);
  await db.updateTable("menu_items").set({ name }).where("id", "=", id).execute();
});

export const removeItem: Write = writing("manager", panelInputs.itemRemoval, async (input, context) => {
  const { id } = freshItem(await menuOf(context, input.location_id), input);
  await context.db.deleteFrom("menu_items").where("id", "=", id).execute();
});
