import { admits, alternatives, itemShape, type Shape } from "../schema/shape.ts";
import type { Place, ValueRule } from "./reading.ts";
import { fieldNamed, spelledAs } from "./spelling.ts";

// Java and Go print collections without quotes. Free text in one could hold the separator, so such a text is
// read only where the schema allows nothing but numbers, booleans and listed values.

const MAX_LENGTH = 2000;

function isClosed(word: string, shape: Shape, { readsAs }: Place): boolean {
  const closed = (form: Shape): boolean =>
    form.values !== undefined || !["string", "array", "object"].some((type) => admits(form, type));
  return alternatives(shape).every(closed) && readsAs(word, shape);
}

/** Java's `[low, high]` and Go's `[4 5 6]`. */
export const printedList: ValueRule = (value, place) => {
  const { shape } = place;
  if (typeof value !== "string" || value.length > MAX_LENGTH) return undefined;
  if (admits(shape, "string") || !admits(shape, "array")) return undefined;
  const inside = /^\[([^[\]]+)\]$/.exec(value.trim())?.[1]?.trim();
  if (!inside) return undefined;
  const words = inside.split(inside.includes(",") ? ", " : / +/);
  // [dark red] may be one listed value or two.
  const joined = words
    .slice(1)
    .some((word, index) =>
      alternatives(itemShape(shape, index)).some(
        ({ values }) => values && (spelledAs(inside, values) ?? spelledAs(`${words[index]} ${word}`, values)),
      ),
    );
  return !joined && words.every((word, index) => isClosed(word, itemShape(shape, index), place))
    ? { value: words, lossless: true }
    : undefined;
};

/** Java's `{tide=low, moored=true}` and Go's `map[tide:low moored:true]`. */
export const printedMap: ValueRule = (value, place) => {
  const { shape } = place;
  if (typeof value !== "string" || value.length > MAX_LENGTH || admits(shape, "string")) return undefined;
  const [, java, go] = /^(?:\{(.+)\}|map\[(.+)\])$/.exec(value.trim()) ?? [];
  const pairs =
    java?.split(", ").map((pair) => pair.split("=")) ?? go?.split(" ").map((pair) => pair.split(":"));
  if (!pairs) return undefined;
  const members = new Map<string, string>();
  for (const [key = "", word, more] of pairs) {
    const field = shape.fields.get(fieldNamed(shape, key) ?? "")?.();
    if (!field || word === undefined || more !== undefined || members.has(key)) return undefined;
    if (!isClosed(word, field, place)) return undefined;
    members.set(key, word);
  }
  return { value: Object.fromEntries(members), lossless: true };
};
