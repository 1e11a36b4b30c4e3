/// <reference lib="es2024.string" />
import { type Finding, inputIssues, type JsonObject, valueAt } from "@recourse/contracts/internal";

/** The most that one input may hold. Past `depth`, `values` or `keyLength` it is refused with that one issue. */
export const LIMITS = {
  depth: 64,
  values: 1_000_000,
  keyLength: 4096,
  /** Further issues are counted, but neither described nor repaired. */
  issues: 1000,
} as const;

const MAX_PASSED_KEYS = 32;

// PostgreSQL refuses NUL, and UTF-8 cannot carry a lone surrogate.
const FORBIDDEN = /[\0\p{Cs}]/u;

/** Whether a text has nothing `FORBIDDEN`. On a long one this is 4 to 30 times as fast as the pattern. */
const isStorable = (text: string): boolean => text.isWellFormed() && !text.includes("\0");

export interface LimitReport {
  /** The issue for the limit that the input is past, if any. */
  readonly exceeded?: Finding;
  /** Text and keys that no store can hold. */
  readonly forbidden: Finding[];
  /** How many more of those there are. */
  readonly omitted: number;
  readonly input: unknown;
  /** The input has at most this many values. */
  readonly values: number;
}

/**
 * Checks what holds for every input, whatever its schema. Nothing else may walk an input before this has.
 *
 * For a repaired copy, give the original's report as `earlier`. The parts that the two share are then passed over.
 */
export function checkLimits(input: unknown, earlier?: LimitReport): LimitReport {
  if (earlier && !earlier.exceeded && earlier.forbidden.length === 0) {
    // What the copy has changed is counted twice, so only the whole of it can be said to be past a limit.
    const changes = new LimitCheck(input, earlier);
    if (!changes.exceeded) return changes;
  }
  return new LimitCheck(input);
}

class LimitCheck implements LimitReport {
  readonly exceeded: Finding | undefined;
  readonly forbidden: Finding[] = [];
  readonly input: unknown;
  omitted = 0;
  values: number;
  readonly #path: (string | number)[] = [];
  /** The last key that passed at each position of an object. The objects of a list repeat their keys. */
  readonly #passedKeys: string[] = [];

  constructor(input: unknown, earlier?: LimitReport) {
    this.input = input;
    this.values = earlier?.values ?? 0;
    this.exceeded = this.#visit(input, earlier?.input);
  }

  /** `before` is what stood in the value's place in the earlier input. */
  #visit(value: unknown, before: unknown): Finding | undefined {
    if (typeof value === "string") this.#checkText(value, false);
    if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return undefined;
    if (this.#path.length >= LIMITS.depth) return { path: this.#path, ...inputIssues.tooDeep(LIMITS.depth) };
    return Array.isArray(value)
      ? this.#visitItems(value, before)
      : this.#visitMembers(value as JsonObject, before);
  }

  #visitItems(list: unknown[], before: unknown): Finding | undefined {
    this.values += list.length;
    if (this.values > LIMITS.values) return tooManyValues();
    for (let index = 0; index < list.length; index++) {
      const exceeded = needsNoVisit(list[index]) ? undefined : this.#descend(index, list[index], before);
      if (exceeded) return exceeded;
    }
    return undefined;
  }

  #visitMembers(object: JsonObject, before: unknown): Finding | undefined {
    const passedKeys = this.#passedKeys;
    const keys = Object.keys(object);
    this.values += keys.length;
    if (this.values > LIMITS.values) return tooManyValues();
    const members = Object.values(object);
    for (let position = 0; position < keys.length; position++) {
      const key = keys[position] as string;
      if (position >= passedKeys.length || key !== passedKeys[position]) {
        if (key.length > LIMITS.keyLength)
          return { path: this.#path, ...inputIssues.keyTooLong(key, LIMITS.keyLength) };
        if (!isStorable(key)) this.#checkKey(key);
        else if (position < MAX_PASSED_KEYS) passedKeys[position] = key;
      }
      const member = members[position];
      const exceeded = needsNoVisit(member) ? undefined : this.#descend(key, member, before);
      if (exceeded) return exceeded;
    }
    return undefined;
  }

  #descend(step: string | number, member: unknown, parentBefore: unknown): Finding | undefined {
    const before = parentBefore === undefined ? undefined : valueAt(parentBefore, [step]);
    if (member === before) return undefined;
    this.#path.push(step);
    const exceeded = this.#visit(member, before);
    if (!exceeded) this.#path.pop();
    return exceeded;
  }

  #checkKey(key: string): void {
    this.#path.push(key);
    this.#checkText(key, true);
    this.#path.pop();
  }

  #checkText(text: string, isKey: boolean): void {
    if (isStorable(text)) return;
    const offset = text.search(FORBIDDEN);
    const details = inputIssues.forbiddenCharacter(offset, text.charCodeAt(offset));
    if (this.forbidden.length >= LIMITS.issues) this.omitted++;
    else this.forbidden.push({ path: [...this.#path], ...(isKey ? inputIssues.inKey(details) : details) });
  }
}

/** Most values have neither members nor an issue, and so need no path. */
function needsNoVisit(value: unknown): boolean {
  return typeof value === "string" ? isStorable(value) : typeof value !== "object";
}

function tooManyValues(): Finding {
  return { path: [], ...inputIssues.tooManyValues(LIMITS.values) };
}
