import { type Effect, type IssueDetails, inputIssues, type Path } from "@recourse/contracts/internal";
import { overlaps } from "../paths.ts";
import type { Matcher } from "../schemas/matcher.ts";
import { admitsTypeOf, type Shape, variantsOf } from "../schemas/shape.ts";
import type { RefinedObject } from "../schemas/validator.ts";
import type { Secrets } from "../secrets.ts";
import { isAtLeast } from "./confidence.ts";
import { confidenceOf, followReadings, type Place, type Reading, type ValueRule } from "./reading.ts";
import { RepairLog } from "./repair-log.ts";
import { VALUE_RULES } from "./rules/index.ts";
import { type Decoded, decode } from "./text/decode.ts";

export interface WalkOptions {
  matcher: Matcher;
  effect: Effect;
  secrets: Secrets;
  /** The name of the tool or operation that is called. */
  tool?: string;
  /** Whether an open object's key is an issue when it seems meant for a declared field. */
  nearKeys: boolean;
  /** The issue for an unknown key whose meaning the operation knows. */
  explainKey?: (key: string) => IssueDetails | undefined;
  /** Where the schema's own validator found issues. It has accepted every other value. */
  rejected?: readonly Path[];
  /** Takes the second reading of each value that has two. */
  secondReadings?: boolean;
}

/** The state of one walk through an input that has issues. */
export class Walk {
  readonly log: RepairLog;
  readonly matcher: Matcher;
  readonly options: WalkOptions;
  /** Objects with refinements, which zod skips when one of their fields has the wrong type. */
  readonly refined: RefinedObject[] = [];
  /** Paths that a repair created. A second repair there is not reported as another issue. */
  readonly created: Path[] = [];
  /** The unions that the walk is inside. */
  readonly unions: { at: Path; variants: Shape[] }[] = [];
  /** The input is an object without the key `HOLDING_KEY`, so a patch can park a value there. */
  canSetAside = false;
  /** Whether every object around the current value has all of its fields, as strict-mode hosts send them. */
  strictMode: boolean | undefined;
  /** Some value has a second reading that is worth offering. */
  hasSecondReading = false;
  /** How many variants of unions have been tried. */
  trials = 0;
  #decoded: Map<string, Decoded | undefined> | undefined;
  /** How the numbers in decoded texts were written, where that is not JavaScript's way. */
  #numerals: Map<number, string> | undefined;
  /** The text last found to hold no secret. Each is asked about several times in a row. */
  #lastHarmless = "";
  readonly #rejected: Path[] | undefined;
  #nesting = 0;

  constructor(options: WalkOptions) {
    this.options = options;
    this.matcher = options.matcher;
    this.#rejected = options.rejected?.slice();
    this.log = new RepairLog(options.effect);
  }

  /** Some text was read as a value, which the limits have not yet seen. */
  get hasDecodedText(): boolean {
    return this.#decoded !== undefined;
  }

  readonly decode = (text: string): Decoded | undefined => {
    this.#decoded ??= new Map();
    if (this.#decoded.has(text)) return this.#decoded.get(text);
    const decoded = decode(text);
    this.#decoded.set(text, decoded);
    for (const [number, numeral] of decoded?.numerals ?? [])
      this.#numerals = (this.#numerals ?? new Map()).set(number, numeral);
    return decoded;
  };

  readonly #numeralOf = (number: number): string | undefined => this.#numerals?.get(number);

  /** Whether a value has the shape's type, or reads as such a value with no second reading. */
  readonly readsAs = (value: unknown, shape: Shape): boolean => {
    // A list of lists of lists… would take any value, wrapped without end.
    if (this.#nesting > 2) return false;
    this.#nesting++;
    const reads = variantsOf(shape).some((variant) => {
      if ((admitsTypeOf(variant, value) && !variant.values) || this.matcher.fits(value, variant)) return true;
      const chain = this.readings(value, variant, "");
      return chain.length > 0 && isAtLeast(confidenceOf(chain), "onceRefused");
    });
    this.#nesting--;
    return reads;
  };

  place(shape: Shape, name: Place["name"]): Place {
    const { matcher, decode, readsAs } = this;
    return { shape, name, matcher, decode, readsAs, numeralOf: this.#numeralOf };
  }

  /** The readings that lead a value to the shape: `"5"`, then `5`, for `["5"]`. It writes nothing to the log. */
  readings(value: unknown, shape: Shape, name: Place["name"]): Reading[] {
    return followReadings(this.#nextReading, value, this.place(shape, name));
  }

  readonly #nextReading: ValueRule = (value, place) => {
    for (const rule of VALUE_RULES) {
      const reading = rule(value, place);
      if (reading) return this.choose(reading);
    }
    return undefined;
  };

  /** Of a value's two readings, the one that this walk follows. If either is `auto`, the other is never offered. */
  choose(reading: Reading): Reading {
    const { otherwise, confidence } = reading;
    if (!otherwise || this.log.isAuto(confidence)) return reading;
    if (this.log.isAuto(otherwise.confidence)) return otherwise;
    this.hasSecondReading = true;
    return this.options.secondReadings ? otherwise : reading;
  }

  /** Whether the schema's own validator has passed the value at this path, whatever its JSON Schema says. */
  isAccepted(at: Path): boolean {
    const rejected = this.#rejected;
    return rejected !== undefined && !rejected.some((path) => overlaps(path, at)) && !this.log.wasMoved(at);
  }

  /** Says that the validator has passed nothing inside the value at this path. */
  rejectWhole(at: Path): void {
    this.#rejected?.push(at);
  }

  /** Whether the value is a secret, or may hold one. */
  mayBeSecret(value: unknown, at: Path): boolean {
    const { secrets } = this.options;
    const sentAt = this.log.sentPath(at);
    if (secrets.covers(at) || (sentAt !== at && secrets.covers(sentAt))) return true;
    if (value !== this.#lastHarmless && secrets.mayBeIn(value)) return true;
    if (typeof value === "string") this.#lastHarmless = value;
    return false;
  }

  /** The value for an issue to quote, or a stand-in if it may be a secret. `shape` is what it should have been. */
  shown(value: unknown, at: Path, shape?: Shape): unknown {
    if (typeof value === "object") return value;
    const isHidden =
      this.mayBeSecret(value, at) || (shape !== undefined && this.options.secrets.hasFieldIn(shape));
    return isHidden ? inputIssues.hidden(value) : value;
  }
}
