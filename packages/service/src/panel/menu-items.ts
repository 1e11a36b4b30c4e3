import { panelErrors, panelInputs } from "@recourse/contracts/service";
import type { Selectable } from "kysely";
import { type Location, requireLocation } from "../menu/locations.ts";
import { createItem } from "../menu/menu.ts";
import type { Tables } from "../store/schema.ts";
import { pick } from "./access.ts";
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

function itemVersion({
  name,
  price_cents,
  available,
}: Pick<MenuItem, "name" | "price_cents" | "available">): string {
  return versionOf(name, price_cents, available);
}

export async function menuOf(context: PanelContext, locationId: string): Promise<Menu> {
  const place = await requireLocation(context, locationId);
  const rows = await context.db
    .selectFrom("menu_items")
    .selectAll()
    .where("location_id", "=", locationId)
    .orderBy("position")
    .execute();
  const items = rows.map((row) => ({ ...row, version: itemVersion(row) }));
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

/** All or nothing. A row that is sent as it was seen is left alone, whoever has changed it since. */
export const changeItems: Write = writing("editor", panelInputs.items, async (input, context) => {
  const { db, project, caller } = context;
  const { location_id } = input;
  const menu = await menuOf(context, location_id);
  const call = context.operations();
  for (const sent of input.items) {
    const { id, name, available } = sent;
    const price_cents = readPrice(sent.price, project.currency);
    if (itemVersion({ name, price_cents, available: available ? 1 : 0 }) === sent.seen) continue;
    const item = menu.items.find((each) => each.id === id);
    if (item?.version !== sent.seen) throw panelErrors.stale_form();
    requireFreeName("an item named", sent, menu.items);
    const target = { project_id: project.id, location_id, item_id: id };
    // A price that was left alone is not one that a person set, so the ceiling stays where it was.
    if (price_cents !== item.price_cents) await call("set-item-price", { ...target, price_cents }, caller);
    await call("set-item-availability", { ...target, available }, caller);
    await db.updateTable("menu_items").set({ name }).where("id", "=", id).execute();
    item.name = name;
  }
});

export const removeItem: Write = writing("manager", panelInputs.itemRemoval, async (input, context) => {
  const { id, location_id, seen } = input;
  requireFresh(pick("item", (await menuOf(context, location_id)).items, id), seen);
  await context.db.deleteFrom("menu_items").where("id", "=", id).execute();
});
