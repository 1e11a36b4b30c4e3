import { clip, type FaultError, standardErrors } from "@recourse/contracts";
import { nearest } from "./nearest.ts";

/** The Fault for a name that is none of `known`. It names the nearest one, if any is near. */
export function unknownTool(name: string, known: Iterable<string>): FaultError {
  return standardErrors.unknown_tool({ tool: clip(name), nearest: nearest(name, known)[0] });
}
