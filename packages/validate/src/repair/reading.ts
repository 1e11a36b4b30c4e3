import { isJsonObject, type Path } from "@recourse/contracts";
import type { Judge } from "../schema/judge.ts";
import { admitsTypeOf, type Shape } from "../schema/shape.ts";

/** Another way to read a value that does not fit its place. */
export interface Reading {
  value: unknown;
  /** The same information in another spelling or wrapping, with no second reading. */
  lossless: boolean;
  /** Where pieces of the old value stand in the new one, so that a patch can move them and not echo them. */
  pieces?: [from: Path, to: Path][];
  /** The fix when the new value is too long to show. */
  fix?: string;
  /** The issue's own fix says more than the new value would. */
  keepsFix?: boolean;
}

/** The place that a value is read for. */
export interface Place {
  shape: Shape;
  /** The key or index that the value stands under. */
  name: string | number | undefined;
  judge: Judge;
  decode(text: string): unknown;
  /** Whether a value can be read for a shape without loss. */
  readsAs(value: unknown, shape: Shape): boolean;
}

/** Offers one reading, or none. It need not reach the goal: the next rule starts from what it gives. */
export type ValueRule = (value: unknown, place: Place) => Reading | undefined;

const MAX_CHAIN = 6;

/** The readings that lead, one after another, to a value of the right kind. Empty when there is no way. */
export function chainOf(rules: readonly ValueRule[], sent: unknown, place: Place): Reading[] {
  const chain: Reading[] = [];
  let value = sent;
  while (chain.length < MAX_CHAIN && (chain.length === 0 || !place.judge.fits(value, place.shape))) {
    let reading: Reading | undefined;
    for (const rule of rules) reading ??= rule(value, place);
    if (!reading) break;
    chain.push(reading);
    value = reading.value;
  }
  // A bound that the value breaks is a second mistake, and is reported apart from the first.
  while (chain.length > 1 && chain.at(-1)?.keepsFix) chain.pop();
  const last = chain.at(-1);
  return last && arrives(last, sent, place) ? chain : [];
}

function arrives({ value, lossless }: Reading, sent: unknown, { shape, judge }: Place): boolean {
  if (Array.isArray(value) || isJsonObject(value)) return admitsTypeOf(shape, value);
  const onlyRetyped = lossless && !admitsTypeOf(shape, sent) && admitsTypeOf(shape, value);
  return onlyRetyped || judge.fits(value, shape);
}
