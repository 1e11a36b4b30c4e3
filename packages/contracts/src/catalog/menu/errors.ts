import { z } from "zod";
import { defineErrors } from "../../model/define-errors.ts";
import { count, quote } from "../../model/quote.ts";
import { escalateAccess, escalateCeiling, holder } from "../access/escalations.ts";
import { exampleCall } from "../access/examples.ts";
import { callOnProject } from "../access/project-remedies.ts";

const onMenu = {
  surfaces: ["rest", "mcp"],
  exampleCall: exampleCall("set-item-price", { location_id: "loc_c8v2n6t4w1zs" }),
} as const;

/** In both units, so that a price sent in the wrong one shows. */
function inCents(cents: number): string {
  return `${count(cents, "cent")} (${(cents / 100).toFixed(2)})`;
}

export const menuErrors = defineErrors({
  location_not_found: {
    ...onMenu,
    type: "not_found",
    when: "The project has no location with that id.",
    data: z.object({ location_id: z.string() }),
    message: ({ location_id }) => `Location not found: ${quote(location_id)}.`,
    fix: "Take location_id from list-locations.",
    remedies: (_data, call) => [callOnProject(call, "list-locations", { auto: true })],
    example: { location_id: "harbour" },
  },
  item_not_found: {
    ...onMenu,
    type: "not_found",
    when: "The location's menu has no item with that id.",
    data: z.object({ item_id: z.string() }),
    message: ({ item_id }) => `Menu item not found: ${quote(item_id)}.`,
    fix: "Take item_id from get-menu for this location.",
    remedies: (_data, call) => [
      callOnProject(call, "get-menu", { input: { location_id: call.input.location_id }, auto: true }),
    ],
    example: { item_id: "tacos" },
  },
  LOCATION_NOT_ASSIGNED: {
    ...onMenu,
    type: "forbidden",
    when: "The person or the API key is not assigned to that location. A manager has every location.",
    data: z.object({ location_id: z.string(), holder, holder_id: z.string() }),
    message: ({ location_id }) => `You are not assigned to the location ${quote(location_id)}.`,
    fix: "A manager can assign the location in the panel, or make the change there.",
    remedies: escalateAccess,
    example: { location_id: "loc_c8v2n6t4w1zs", holder: "person", holder_id: "usr_m5e1r8b3y6ka" },
  },
  CEILING_PRICE_CHANGE: {
    ...onMenu,
    type: "forbidden",
    when: "An agent's price is further from the last one that a person set than the project allows (20% at first).",
    data: z.object({
      price_cents: z.int(),
      reference_price_cents: z.int().describe("The last price that a person set."),
      ceiling_percent: z.int(),
    }),
    message: ({ price_cents, reference_price_cents, ceiling_percent }) =>
      `A price of ${inCents(price_cents)} is more than ${ceiling_percent}% away from ${inCents(reference_price_cents)}, the last one that a person set.`,
    fix: "A manager can set this price in the panel, or raise the ceiling.",
    remedies: (_data, call) => escalateCeiling(call),
    example: { price_cents: 1900, reference_price_cents: 1200, ceiling_percent: 20 },
  },
  CEILING_DAILY_CHANGES: {
    ...onMenu,
    type: "forbidden",
    when: "The agent has made as many menu changes in this UTC day as the project allows (200 at first).",
    data: z.object({ ceiling: z.int() }),
    message: ({ ceiling }) =>
      `An agent may make ${count(ceiling, "menu change")} a day, and this one has made them.`,
    fix: "A manager can make this change in the panel, or raise the ceiling.",
    remedies: (_data, call) => escalateCeiling(call),
    example: { ceiling: 200 },
  },
});
