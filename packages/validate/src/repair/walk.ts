import type { Path } from "@recourse/contracts";
import type { Judge } from "../schema/judge.ts";
import { admitsTypeOf, alternatives, type Shape } from "../schema/shape.ts";
import { decode } from "./decode.ts";
import { Ledger } from "./ledger.ts";
import { chainOf, type Place, type Reading } from "./reading.ts";
import { VALUE_RULES } from "./value-rules.ts";

/** The state of one walk through an input that has issues. */
export class Walk {
  readonly ledger: Ledger = new Ledger();
  readonly judge: Judge;
  /** Objects with refinements, which zod skips when one of their fields has the wrong type. */
  readonly refined: { at: Path; shape: Shape }[] = [];
  /** Places that a repair made. That their values need another is no further mistake of the caller's. */
  readonly made: Path[] = [];
  /** The unions that the walk is inside. */
  readonly unions: { at: Path; forms: Shape[] }[] = [];
  /** The input is an object, in which a patch can set a value aside for a moment. */
  holdsMembers = false;
  /** How many branches of unions have been tried. */
  trials = 0;
  readonly #decoded = new Map<string, unknown>();
  #nesting = 0;

  constructor(judge: Judge) {
    this.judge = judge;
  }

  /** Some text was read as a value, which the limits have not yet seen. */
  get decoded(): boolean {
    return this.#decoded.size > 0;
  }

  readonly decode = (text: string): unknown => {
    if (!this.#decoded.has(text)) this.#decoded.set(text, decode(text));
    return this.#decoded.get(text);
  };

  readonly readsAs = (value: unknown, shape: Shape): boolean => {
    // A list of lists of lists… would take any value, wrapped without end.
    if (this.#nesting > 2) return false;
    this.#nesting++;
    const reads = alternatives(shape).some((form) => {
      if (admitsTypeOf(form, value) && !form.values) return true;
      const chain = this.chain(value, form, "");
      return this.judge.fits(value, form) || (chain.length > 0 && chain.every(({ lossless }) => lossless));
    });
    this.#nesting--;
    return reads;
  };

  place(shape: Shape, name: Place["name"]): Place {
    return { shape, name, judge: this.judge, decode: this.decode, readsAs: this.readsAs };
  }

  chain(value: unknown, shape: Shape, name: Place["name"]): Reading[] {
    return chainOf(VALUE_RULES, value, this.place(shape, name));
  }
}
