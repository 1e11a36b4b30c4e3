import type { FaultError } from "./fault-error.ts";
import type { IssueDetails, IssueList } from "./issue.ts";
import type { JsonObject } from "./json.ts";
import type { Patch } from "./patch.ts";
import type { Path } from "./pointer.ts";

/** An issue as a rule finds it, with the way to mend it if there is one. */
export interface Finding extends IssueDetails {
  path: Path;
  /**
   * `lossless`: the same information in another spelling, wrapping or place, which makes the patch `auto`.
   * Offsets refer to the text that the rule was given.
   */
  repair?: { patch: Patch; lossless: boolean };
  /**
   * Gives the finding an error of its own. When every finding has one, the first is raised, with all the
   * issues. Otherwise the operation's `invalid` error is.
   */
  raise?: (found: IssueList) => FaultError;
}

/**
 * A check that a schema cannot express. It runs in the same pass as the schema, so it must expect any
 * value in any field, and pass over those of the wrong type.
 */
export type Rule = (input: JsonObject) => Finding[];
