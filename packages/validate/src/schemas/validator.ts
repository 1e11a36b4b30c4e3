import type { IssueDetails, Path, Text } from "@recourse/contracts/internal";
import type { Steps } from "../steps.ts";
import type { Shape } from "./shape.ts";

/** An object of a zod schema that has refinements, and where it stands in the input. */
export interface RefinedObject {
  at: Path;
  shape: Shape;
}

/** One issue, as a schema's own validator reports it. */
export interface Objection {
  path: Path;
  /** Puts it into words. `shown` is the value, or a stand-in for it if it is a secret. */
  describe(shown: unknown): IssueDetails;
  /** The message of the schema's author, as opposed to one of the library's. */
  authored?: Text;
  /** It comes from the author's own code, so no JSON Schema can have said the same. */
  isRefinement: boolean;
  /** It sums up unknown keys, or the whole input, and adds nothing once any issue is known. */
  isSummary: boolean;
}

export interface Verdict {
  /** What the validator makes of a valid input. */
  value: unknown;
  objections: Objection[];
}

/** A schema library's own check, which has the last word on whether an input is valid. */
export interface Validator {
  run(input: unknown, options: { async: boolean; refined?: readonly RefinedObject[] }): Steps<Verdict>;
  /** Its shape says all that it checks, so it need not run on an input that does not fit. */
  isDescribedInFull: boolean;
  /** Its shape already refuses each key that it would drop, so `droppedKeys` need not look for them. */
  isClosedWhereItDrops: boolean;
  /** It may run the author's own code on a part of the input, and that code may change it in place. */
  mayChangeInput: boolean;
}
