import { z } from "zod";
import { projectId as project_id, securedOperation } from "../access/secured-operation.ts";
import { menuErrors } from "./errors.ts";
import { priceInCents } from "./rules.ts";

const location_id = z.string().min(1).max(64).describe("From list-locations.");
const itemName = { project_id, location_id, item_id: z.string().min(1).max(64).describe("From get-menu.") };
const item = z.object({
  item_id: z.string(),
  name: z.string(),
  price_cents: z.int(),
  available: z.boolean(),
});
const locationErrors = [menuErrors.location_not_found, menuErrors.LOCATION_NOT_ASSIGNED];
const changeErrors = [...locationErrors, menuErrors.item_not_found, menuErrors.CEILING_DAILY_CHANGES];
const reading = { role: "viewer", scope: "read", effect: "read" } as const;
const changing = {
  role: "editor",
  scope: "menu:write",
  effect: "destructive",
  idempotent: true,
  output: item,
} as const;

export const menuOperations = [
  securedOperation({
    ...reading,
    name: "list-locations",
    title: "List locations",
    description: "Lists the project's locations that you are assigned to.",
    route: "GET /v1/projects/{project_id}/locations",
    input: z.object({ project_id }),
    output: z.object({
      locations: z.array(z.object({ location_id: z.string(), name: z.string(), address: z.string() })),
    }),
  }),
  securedOperation({
    ...reading,
    name: "get-menu",
    title: "Read a menu",
    description: "Gives a location's menu items, with their prices and availability.",
    route: "GET /v1/projects/{project_id}/locations/{location_id}/menu",
    input: z.object({ project_id, location_id }),
    output: z.object({
      location_id: z.string(),
      name: z.string(),
      currency: z.string(),
      items: z.array(item),
    }),
    errors: locationErrors,
  }),
  securedOperation({
    ...changing,
    name: "set-item-price",
    title: "Set a price",
    description: "Changes an item's price, live at once. The project's ceilings limit how far and how often.",
    route: "PUT /v1/projects/{project_id}/locations/{location_id}/items/{item_id}/price",
    input: z.object({
      ...itemName,
      price_cents: z
        .int()
        .min(0)
        .max(1_000_000_000)
        .meta({ description: "In cents: a price of 12.50 is 1250.", examples: [1250] }),
    }),
    rules: [priceInCents],
    errors: [...changeErrors, menuErrors.CEILING_PRICE_CHANGE],
  }),
  securedOperation({
    ...changing,
    name: "set-item-availability",
    title: "Set availability",
    description: "Marks an item as available or sold out, live at once.",
    route: "PUT /v1/projects/{project_id}/locations/{location_id}/items/{item_id}/availability",
    input: z.object({ ...itemName, available: z.boolean() }),
    errors: changeErrors,
  }),
] as const;
