import { isJsonObject, type JsonSchema } from "@recourse/contracts";
import { type Difference, isBreaking, without } from "./change.ts";
import { compareLimits, compareValues } from "./limits.ts";
import { resolved, typesOf, valuesOf, variantsOf } from "./variants.ts";

const WRAPPED = { items: "[]", additionalProperties: ".*", propertyNames: " (its keys)" };

/**
 * How an error's data changed, for a caller that reads it. Schemas are compared by what they admit, so
 * descriptions, ids and the order of members or variants make no difference.
 */
export function diffData(oldRoot: JsonSchema, newRoot: JsonSchema): Difference[] {
  // A pair is compared once. That ends a recursion, and keeps shared schemas from costing more each time.
  const results = new Map<unknown, Map<unknown, Difference[]>>();

  function compare(oldNode: unknown, newNode: unknown, at: string): Difference[] {
    const [before, after] = [resolved(oldNode, oldRoot), resolved(newNode, newRoot)];
    const known = results.get(before) ?? new Map<unknown, Difference[]>();
    results.set(before, known);
    if (!known.has(after)) known.set(after, []).set(after, [...compareVariants(before, after, at)]);
    return known.get(after) ?? [];
  }

  function* compareVariants(before: JsonSchema, after: JsonSchema, at: string): Generator<Difference> {
    const [olds, news] = [variantsOf(before, oldRoot), variantsOf(after, newRoot)];
    const [was, is] = [typesOf(olds), typesOf(news)];
    if (was.join() !== is.join()) {
      const admitted = (type: string): boolean =>
        was.includes(type) || was.includes("any") || (type === "integer" && was.includes("number"));
      // A caller's types name each alternative, so only the loss of null, or more precision, is harmless.
      const kept = (type: string): boolean =>
        ["null", "any"].includes(type) || is.includes(type) || (type === "number" && is.includes("integer"));
      const kind = is.every(admitted) && was.every(kept) ? "data-narrowed" : "data-changed";
      yield [kind, `${at} was ${was.join(" or ")}, and is now ${is.join(" or ")}.`];
      if (kind === "data-changed") return;
    }
    yield* compareValues(valuesOf(olds), valuesOf(news), at);
    if (olds.length === 1 && news.length === 1) return yield* compareShapes(olds[0] ?? {}, news[0] ?? {}, at);

    const unmatched = new Set(news.filter((variant) => !valuesOf([variant])));
    for (const old of olds.filter((variant) => !valuesOf([variant]))) {
      const trials = news
        .filter((variant) => variant.type === old.type)
        .map((variant) => ({ variant, found: [...compareShapes(old, variant, at)] }));
      const [best] = trials.sort((a, b) => cost(a.found) - cost(b.found));
      if (!best) continue;
      unmatched.delete(best.variant);
      yield* best.found;
    }
    if (unmatched.size > 0 && was.join() === is.join()) yield ["data-added", `${at} has a new variant.`];
  }

  function* compareShapes(before: JsonSchema, after: JsonSchema, at: string): Generator<Difference> {
    const [olds, news] = [before.properties ?? {}, after.properties ?? {}];
    for (const name of Object.keys(olds)) {
      const [was, is] = [before, after].map(({ required }) => required?.includes(name));
      if (!Object.hasOwn(news, name)) yield ["data-changed", `${at}.${name} was removed.`];
      else {
        if (was && !is) yield ["data-changed", `${at}.${name} may now be absent.`];
        if (!was && is) yield ["data-narrowed", `${at}.${name} is now always present.`];
        yield* compare(olds[name], news[name], `${at}.${name}`);
      }
    }
    for (const name of without(Object.keys(news), Object.keys(olds)))
      yield ["data-added", `${at}.${name} is new.`];
    for (const [keyword, suffix] of Object.entries(WRAPPED)) {
      if (isJsonObject(before[keyword]) || isJsonObject(after[keyword]))
        yield* compare(before[keyword], after[keyword], at + suffix);
    }
    for (const keyword of ["prefixItems", "allOf"] as const) {
      const [oldParts, newParts] = [before[keyword] ?? [], after[keyword] ?? []];
      if (oldParts.length !== newParts.length)
        yield ["data-changed", `${at} had ${oldParts.length} parts, and now has ${newParts.length}.`];
      else
        for (const [index, part] of oldParts.entries())
          yield* compare(part, newParts[index], `${at}[${index}]`);
    }
    yield* compareLimits(before, after, at);
  }

  return [...new Set(compare(oldRoot, newRoot, "data"))];
}

function cost(found: Difference[]): number {
  return found.filter(isBreaking).length * 1000 + found.length;
}
