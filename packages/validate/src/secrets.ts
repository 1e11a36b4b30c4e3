import { isJsonObject, isSecretField, type Path } from "@recourse/contracts/internal";
import { own } from "./own.ts";
import { looksEncoded } from "./repair/text/decode.ts";
import { flattenAllOf, type Keywords, type Node, subschemas } from "./schemas/keywords.ts";
import { type Shape, variantsOf } from "./schemas/shape.ts";
import { spelling } from "./schemas/spelling.ts";

const MAX_REMEMBERED_KEYS = 2000;
/** A key inside a text: `"password":`, `api_key=`, `name="token">`. It finds the mark first, which is quicker. */
const KEY_IN_TEXT = /[:=>](?<=(?<![\w.-])([\w.-]{2,60})\\?["']?\s{0,9}.)/g;
/** A name and the start of its value, within a key. A form parser makes one such key of a whole JSON body. */
const ASSIGNMENT = /(?<![\w.-])([\w.-]{2,60})(?:=|\\?["']\s{0,9}:)(?=.)/gs;
/** An assignment has one of these, and this is far quicker to look for. */
const AFTER_KEY = /[:=>]/;
/** An issue quotes only the start of a text, and a Fault has no room for a patch that spells out more than this. */
const [QUOTED_LENGTH, PATCHED_LENGTH] = [200, 40_000];

/**
 * Knows which fields of one schema hold secrets. It goes by the names of keys, since a mistaken call may have a
 * secret at any level, under another spelling, or inside JSON text.
 */
export class Secrets {
  /** The fields that the schema marks, and those that it shows to be no secret whatever their name. */
  readonly #byField = new Map<string, boolean>();
  /** A cache for `#isSecretKey`. */
  readonly #byKey = new Map<string, boolean>();
  /** The schema marks the input as a whole. */
  readonly #isWhole: boolean;
  readonly #hasSecretField: boolean;

  constructor(json: Keywords | undefined) {
    const isMarked = (node: Node | Node[] | undefined, depth = 0): boolean =>
      depth < 4 &&
      flattenAllOf([node].flat(), json ?? true).some(
        (part) =>
          isSecretField(undefined, part) ||
          [part.anyOf, part.oneOf, part.items, part.prefixItems, part.additionalProperties]
            .concat(Object.values(part.patternProperties ?? {}))
            .some((inner) => isMarked(inner, depth + 1)),
      );
    for (const { properties } of json ? subschemas(json) : [])
      for (const [name, node] of Object.entries(properties ?? {}))
        if (!this.#byField.get(spelling(name)))
          this.#byField.set(spelling(name), isMarked(node) || isSecretField(name, node));
    this.#isWhole = isMarked(json);
    this.#hasSecretField = [...this.#byField.values()].includes(true);
  }

  /** Whether the value at a path is a secret, or part of one. */
  covers(path: Path): boolean {
    for (const key of path) if (typeof key === "string" && this.#isSecretKey(key)) return true;
    return this.#isWhole;
  }

  /** Whether a bare value in place of such an object may be meant for a secret field of it. */
  hasFieldIn(shape: Shape): boolean {
    return (
      this.#hasSecretField &&
      variantsOf(shape).some(({ fields }) => [...fields.keys()].some((name) => this.covers([name])))
    );
  }

  /** Whether an object, or a text such as JSON, has a secret's key in it. */
  mayBeIn(value: unknown): boolean {
    return (this.#hasSecretField && typeof value === "string" && looksEncoded(value)) || this.holdsKey(value);
  }

  /** `password=…` for the key `password=hunter2`. */
  shownKey(key: string): string {
    if (!AFTER_KEY.test(key)) return key;
    for (const { index, 0: start, 1: name = "" } of key.matchAll(ASSIGNMENT))
      if (this.#isSecretKey(name)) return `${key.slice(0, index + start.length)}…`;
    return key;
  }

  #isSecretKey(key: string): boolean {
    let isSecret = this.#byKey.get(key);
    if (isSecret === undefined) {
      // `auth.pin` and `auth[pin]` are flattened keys.
      const last = /([^.[\]/_]+)\]?$/.exec(key.slice(-200))?.[1] ?? key;
      isSecret =
        this.#byField.get(spelling(key)) ?? (this.#byField.get(spelling(last)) || isSecretField(key));
      if (this.#byKey.size < MAX_REMEMBERED_KEYS) this.#byKey.set(key, isSecret);
    }
    return isSecret;
  }

  /** The same, going only by the keys that can be seen in it. */
  holdsKey(value: unknown): boolean {
    if (typeof value === "string") {
      const start =
        value.length > QUOTED_LENGTH
          ? value.slice(0, looksEncoded(value) ? PATCHED_LENGTH : QUOTED_LENGTH)
          : value;
      KEY_IN_TEXT.lastIndex = 0;
      for (let found = KEY_IN_TEXT.exec(start); found; found = KEY_IN_TEXT.exec(start))
        if (this.#isSecretKey(found[1] as string)) return true;
      return false;
    }
    if (Array.isArray(value)) return value.some((item) => this.holdsKey(item));
    return (
      isJsonObject(value) &&
      Object.keys(value).some((key) =>
        this.#isSecretKey(key) ? hasText(value[key]) : this.holdsKey(value[key]),
      )
    );
  }

  /** The secrets in an input, and those that its repaired copy has under their own keys. */
  valuesIn(sent: unknown, repaired?: unknown): string[] {
    const found: string[] = [];
    this.#collect(sent, undefined, this.#isWhole, found);
    this.#collect(repaired, sent, this.#isWhole, found);
    return found;
  }

  /** `seen` is what stood in the value's place in an input that has been searched. */
  #collect(value: unknown, seen: unknown, isSecret: boolean, found: string[]): void {
    if (value === seen) return;
    if (Array.isArray(value))
      for (let index = 0; index < value.length; index++)
        this.#collect(value[index], Array.isArray(seen) ? seen[index] : undefined, isSecret, found);
    else if (isJsonObject(value)) {
      for (const key of Object.keys(value)) {
        const before = isJsonObject(seen) ? own(seen, key) : undefined;
        this.#collect(value[key], before, isSecret || this.#isSecretKey(key), found);
      }
    } else if (isSecret && hasText(value)) found.push(String(value));
  }
}

/** Whether there is a text or a number in a value. Null, a flag and an empty text give nothing away. */
export function hasText(value: unknown): boolean {
  if (typeof value === "object" && value !== null) return Object.values(value).some(hasText);
  return typeof value === "number" || (typeof value === "string" && value !== "");
}
