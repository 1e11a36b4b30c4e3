import { type Case, rewrapped, TOOLS, varied } from "./tools.ts";

const json = JSON.stringify;
const { guest } = TOOLS.booking.call;
const [change] = TOOLS.edit.call.changes;
const labels = ["clay", "glaze"];

/** Model-labelled cases that the rules were developed against. A new rule brings its cases here. */
export const WORKED: Case[] = [
  varied("object as JSON text", "booking", { guest: json(guest) }, {}),
  varied("JSON text inside JSON text", "edit", { changes: json([json(change)]) }, {}),
  varied("list in backticks", "ticket", { labels: `\`${json(labels)}\`` }, { labels }),
  varied("list with curly quotes", "ticket", { labels: "[“clay”, “glaze”]" }, { labels }),
  varied("Python tuple of one", "ticket", { labels: "('clay',)" }, { labels: ["clay"] }),
  varied("JSON text as a list's one item", "ticket", { assignee_ids: ["[3, 4]"] }, { assignee_ids: [3, 4] }),
  varied("one number as text for a list", "ticket", { assignee_ids: "3" }, { assignee_ids: [3] }),
  varied("one number for a list of text", "ticket", { labels: 2027 }, { labels: ["2027"] }),
  varied("number in a list as text", "query", { limit: '["8"]' }, { limit: 8 }),
  varied("number in quotes twice", "query", { limit: '"8"' }, { limit: 8 }),
  varied("yes for true", "edit", { dryRun: "yes" }, { dryRun: true }),
  varied("empty object for an optional list", "ticket", { labels: {} }, {}),
  varied("null under another spelling", "ticket", { dueDate: null }, {}),
  varied(
    "null beside a value under another spelling",
    "edit",
    { dryRun: null, dry_run: true },
    { dryRun: true },
  ),
  varied("two spellings, one as text", "edit", { dryRun: true, dry_run: "true" }, { dryRun: true }),
  varied("text in a content block", "ticket", { title: { type: "text", text: "Door seal leaks" } }, {}),
  varied("list under its own name", "ticket", { labels: { labels } }, { labels }),
  varied("object under its own name", "booking", { guest: { guest } }, {}),
  varied("index-keyed objects", "edit", { changes: { 0: change } }, {}),
  varied("record as pairs", "query", { weights: [["matte", 1]] }, { weights: { matte: 1 } }),
  varied("dotted key into a record", "query", { "weights.matte": 1 }, { weights: { matte: 1 } }),
  varied(
    "indexed keys into objects",
    "edit",
    {
      changes: undefined,
      "changes[0].kind": "insert",
      "changes[0].line": "4",
      "changes[0].text": "fire at dawn",
    },
    {},
  ),
  varied(
    "pointer as a key",
    "booking",
    { guest: { fullName: guest.fullName }, "/guest/email": guest.email },
    {},
  ),
  varied(
    "nested field beside its object as text",
    "booking",
    { guest: json({ fullName: guest.fullName }), email: guest.email },
    {},
  ),
  varied(
    "wrapper around some of the fields",
    "ticket",
    { options: { labels, isDraft: "false" } },
    { labels, is_draft: false },
  ),
  varied("empty kwargs", "query", { kwargs: "{}" }, {}),
  rewrapped("one wrapper twice", "ticket", (call) => ({ params: { params: call } })),
  rewrapped("arguments as a list of one", "booking", (call) => ({ args: [call] })),
  rewrapped("call as a list of one", "edit", (call) => [call]),
  rewrapped("fenced call", "query", (call) => `\`\`\`json\n${json(call)}\n\`\`\``),

  varied("cents or dollars", "query", { limit: "12.00" }),
  varied("accountant's minus", "ticket", { assignee_ids: "(5)" }),
  varied("thousands inside a list", "ticket", { assignee_ids: "[1,000]" }),
  varied("more digits than a double holds", "booking", { deposit: "0.12345678901234567890" }),
  varied("quotes that may belong to a phrase", "ticket", { labels: '"clay body"' }),
  varied("none as a choice", "ticket", { state: "none" }),
  varied("null among items", "ticket", { labels: ["clay", null] }),
  varied("amount with its unit beside it", "booking", { deposit: { value: 40, currency: "EUR" } }),
  varied("amount under a unit", "booking", { deposit: { cents: 4000 } }),
  varied("another thing's field", "query", { table: undefined, join: { table: "kilns" } }),
  varied("pairs with a key twice", "query", {
    weights: [
      ["matte", 1],
      ["matte", 2],
    ],
  }),
  varied("dotted key that disagrees", "booking", { "guest.email": "two@example.test" }),
];
