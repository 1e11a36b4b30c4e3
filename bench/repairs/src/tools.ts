import type { JsonObject } from "@recourse/contracts";
import { z } from "zod";

const filter: z.ZodType = z.lazy(() =>
  z.union([z.object({ field: z.string(), equals: z.number() }), z.object({ all: z.array(filter) })]),
);

/** Tools as a team would write them for the MCP SDK, each with a call that is right. */
export const TOOLS = {
  ticket: {
    input: z.object({
      repo: z.string(),
      title: z.string().min(3).max(80),
      labels: z.array(z.string()).optional(),
      assignee_ids: z.array(z.int()).optional(),
      state: z.enum(["open", "in_progress", "done"]).optional(),
      is_draft: z.boolean().optional(),
      milestone: z.int().nullable().optional(),
      due_date: z.iso.date().optional(),
    }),
    call: { repo: "kiln", title: "Door seal leaks" },
  },
  booking: {
    input: z.object({
      roomId: z.string(),
      startsAt: z.iso.datetime({ offset: true }),
      guest: z.object({
        fullName: z.string(),
        email: z.email(),
        address: z.object({ city: z.string(), postcode: z.string() }).optional(),
      }),
      deposit: z.number().min(0).optional(),
      position: z.tuple([z.number(), z.number()]).optional(),
    }),
    call: {
      roomId: "r-12",
      startsAt: "2027-03-04T09:30:00Z",
      guest: { fullName: "Guest One", email: "one@example.test" },
    },
  },
  edit: {
    input: z.object({
      file: z.string(),
      changes: z.array(
        z.discriminatedUnion("kind", [
          z.object({ kind: z.literal("insert"), line: z.int(), text: z.string() }),
          z.object({ kind: z.literal("delete"), line: z.int(), count: z.int().optional() }),
        ]),
      ),
      dryRun: z.boolean().optional(),
    }),
    call: { file: "notes.txt", changes: [{ kind: "insert", line: 4, text: "fire at dawn" }] },
  },
  query: {
    input: z.object({
      table: z.string(),
      where: filter.optional(),
      limit: z.int().min(1).max(500).optional(),
      sort: z.enum(["name", "-name", "age"]).optional(),
      weights: z.record(z.string(), z.number()).optional(),
      flag: z.union([z.int(), z.boolean()]).optional(),
    }),
    call: { table: "glazes" },
  },
  order: {
    input: z.object({
      customer_id: z.string(),
      items: z.array(
        z.object({ sku: z.string(), quantity: z.int().min(1), gift_wrap: z.boolean().optional() }),
      ),
      shipping: z
        .object({ method: z.enum(["standard", "next_day", "pick-up"]), insured: z.boolean().optional() })
        .optional(),
      billing: z.object({ method: z.enum(["card", "invoice"]), tip_cents: z.int().optional() }).optional(),
      note: z.string().optional(),
    }),
    call: { customer_id: "c-88", items: [{ sku: "mug", quantity: 2 }] },
  },
  crawl: {
    input: z.object({
      url: z.url(),
      formats: z.array(z.enum(["markdown", "html", "links"])).optional(),
      maxDepth: z.int().min(0).optional(),
      timeoutMs: z.int().optional(),
      headers: z.record(z.string(), z.string()).optional(),
      status: z.literal([200, 301, 404]).optional(),
      options: z
        .object({ followRedirects: z.boolean().optional(), exclude: z.array(z.string()).optional() })
        .optional(),
      grid: z.array(z.array(z.int())).optional(),
    }),
    call: { url: "https://kiln.test/shop" },
  },
} as const;

export interface Case {
  name: string;
  tool: keyof typeof TOOLS;
  sent: unknown;
  /** What the caller meant. Absent where that cannot be known, so that any automatic repair is wrong. */
  meant?: JsonObject;
}

/** A case from the members that differ from the tool's right call. `undefined` takes a member out. */
export function varied(name: string, tool: Case["tool"], sent: JsonObject, meant?: JsonObject): Case {
  const merged = (members: JsonObject): JsonObject =>
    JSON.parse(JSON.stringify({ ...TOOLS[tool].call, ...members }));
  return { name, tool, sent: merged(sent), meant: meant && merged(meant) };
}

/** A case in which the tool's right call is sent in another form as a whole. */
export function rewrapped(name: string, tool: Case["tool"], wrap: (call: JsonObject) => unknown): Case {
  return { name, tool, sent: wrap(TOOLS[tool].call), meant: TOOLS[tool].call };
}
