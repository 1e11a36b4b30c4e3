import { z } from "zod";

const filter: z.ZodType = z.lazy(() =>
  z.union([z.object({ field: z.string(), equals: z.number() }), z.object({ all: z.array(filter) })]),
);

const moment = z.object({
  date_time: z.iso.datetime({ offset: true }),
  time_zone: z.string().min(1).optional(),
});

/** The inputs of tools as a team would write them for the MCP SDK. */
export const TOOLS = {
  ticket: z.object({
    repo: z.string(),
    title: z.string().min(3).max(80),
    labels: z.array(z.string()).optional(),
    assignee_ids: z.array(z.int()).optional(),
    state: z.enum(["open", "in_progress", "done"]).optional(),
    is_draft: z.boolean().optional(),
    milestone: z.int().nullable().optional(),
    due_date: z.iso.date().optional(),
  }),
  booking: z.object({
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
  edit: z.object({
    file: z.string(),
    changes: z.array(
      z.discriminatedUnion("kind", [
        z.object({ kind: z.literal("insert"), line: z.int(), text: z.string() }),
        z.object({ kind: z.literal("delete"), line: z.int(), count: z.int().optional() }),
      ]),
    ),
    dryRun: z.boolean().optional(),
  }),
  query: z.object({
    table: z.string(),
    where: filter.optional(),
    limit: z.int().min(1).max(500).optional(),
    sort: z.enum(["name", "-name", "age"]).optional(),
    weights: z.record(z.string(), z.number()).optional(),
    flag: z.union([z.int(), z.boolean()]).optional(),
  }),
  order: z.object({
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
  crawl: z.object({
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
  replace: z.object({
    path: z.string(),
    edits: z.array(z.object({ oldText: z.string(), newText: z.string() })).min(1),
    dryRun: z.boolean().optional(),
  }),
  search: z.object({
    query: z.string().min(1),
    topic: z.enum(["general", "news", "finance"]).optional(),
    max_results: z.int().min(1).max(20).optional(),
    include_domains: z.array(z.string()).optional(),
    exclude_domains: z.array(z.string()).optional(),
    include_images: z.boolean().optional(),
    published_after: z.iso.date().optional(),
    filters: z
      .object({ language: z.string().optional(), min_score: z.number().min(0).max(1).optional() })
      .nullish(),
  }),
  event: z.object({
    calendar_id: z.string(),
    summary: z.string(),
    start: moment,
    end: moment,
    location: z.string().min(1).optional(),
    meeting_url: z.url().optional(),
    attendees: z.array(z.object({ email: z.email(), optional: z.boolean().optional() })).optional(),
    reminders: z
      .object({
        use_default: z.boolean(),
        overrides: z.array(z.object({ method: z.enum(["email", "popup"]), minutes: z.int() })).optional(),
      })
      .optional(),
    send_updates: z.enum(["all", "externalOnly", "none"]).optional(),
  }),
} as const;
