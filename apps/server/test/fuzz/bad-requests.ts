import fc from "fast-check";

const TEXTS = [
  "",
  " ",
  "\0",
  "a\0b",
  "\ud800",
  "x\udfff",
  "a\r\nX-Planted: 1",
  "\u2028",
  "\ufeff",
  "../..",
  "%",
  "%00",
  "'; drop table pages;--",
  '"\\',
  "<script>",
  "__proto__",
  "constructor",
  "toString",
  "null",
  "{}",
  '{"__proto__":{"polluted":1}}',
  "[[",
  "1e999",
  "🌮".repeat(300),
  "x".repeat(5000),
];
const text = fc.oneof(
  { weight: 4, arbitrary: fc.constantFrom(...TEXTS) },
  fc.string({ unit: "binary", maxLength: 20 }),
);

// JSON text that `JSON.stringify` cannot write. A marker stands in for it until the body is made.
const LITERALS = [
  "1e999",
  "-1e999",
  "9".repeat(400),
  "9007199254740993",
  "-0",
  "0.1",
  `${"[".repeat(5000)}${"]".repeat(5000)}`,
  `${'{"a":'.repeat(2000)}1${"}".repeat(2000)}`,
  '{"__proto__":{"polluted":1}}',
  '{"constructor":{"prototype":{"polluted":1}}}',
  '{"toString":1,"toJSON":1,"length":1e9}',
];
const literal = fc.nat(LITERALS.length - 1).map((index) => `«${index}»`);
const junk = fc.oneof(text, literal, fc.jsonValue({ maxDepth: 2 }), fc.array(text, { maxLength: 3 }));

const edit = fc.record({
  at: fc.nat(),
  how: fc.constantFrom("replace", "replace", "remove", "add", "stringify", "wrap"),
  key: text,
  junk,
});
const headerValue = text.map((value) => value.replace(/[^\x20-\x7e\x80-\xff]/g, "").slice(0, 300));
const HEADERS = [
  "authorization",
  "x-api-key",
  "content-type",
  "content-encoding",
  "accept",
  "origin",
  "prefer",
  "idempotency-key",
  "mcp-protocol-version",
  "mcp-method",
  "mcp-name",
  "a2a-version",
  "x-request-id",
  "x-forwarded-for",
  "x-forwarded-host",
  "cookie",
];

/** A recipe for spoiling one good request. Most spoil its content, since that reaches furthest in. */
export const recipe = fc.record({
  pick: fc.nat(),
  edits: fc.array(edit, { minLength: 1, maxLength: 3 }),
  spoil: fc.constantFrom(
    ...Array(8).fill("input"),
    "envelope",
    "envelope",
    "header",
    "url",
    "bytes",
    "method",
  ),
  header: fc.tuple(fc.constantFrom(...HEADERS), headerValue),
  suffix: fc.constantFrom(
    "/",
    "//",
    "/%",
    "/%00",
    "/..%2f",
    "?%",
    "?a[]=1&a[]=2",
    "?__proto__=1",
    "?repair=apply&errors=%ff",
    ";x",
    "%20",
  ),
  method: fc.constantFrom("GET", "PUT", "DELETE", "PATCH", "POST"),
  lenient: fc.boolean(),
});

function placesIn(value, places = []) {
  if (typeof value !== "object" || value === null) return places;
  for (const key of Object.keys(value)) {
    places.push([value, key]);
    placesIn(value[key], places);
  }
  return places;
}

const put = (parent, key, value) =>
  Object.defineProperty(parent, key, { value, enumerable: true, writable: true, configurable: true });

export function spoiled(good, edits) {
  const copy = structuredClone(good);
  for (const { at, how, key: newKey, junk: value } of edits) {
    const places = placesIn(copy);
    const [parent, key] = places[at % places.length] ?? [copy, newKey];
    if (how === "remove") delete parent[key];
    else if (how === "add" && !Array.isArray(parent)) put(parent, newKey, structuredClone(value));
    else
      put(
        parent,
        key,
        { stringify: JSON.stringify(parent[key]), wrap: [parent[key]] }[how] ?? structuredClone(value),
      );
  }
  return copy;
}

export const toJson = (value) =>
  JSON.stringify(value).replace(/(?<!\\)"«(\d+)»"/g, (_, index) => LITERALS[index]);
export const toUrlText = (value) =>
  encodeURIComponent(
    (typeof value === "string" ? value : toJson(value ?? null)).toWellFormed().slice(0, 400).toWellFormed(),
  );
export const toQuery = (values) =>
  Object.entries(values)
    .map(([name, value]) => `${toUrlText(name)}=${toUrlText(value)}`)
    .join("&");
