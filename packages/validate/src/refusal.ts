import {
  amendFault,
  type FaultError,
  type Finding,
  type Issue,
  issueAt,
  MAX_ISSUES,
  type Operation,
  standardErrors,
} from "@recourse/contracts";
import type { z } from "zod";
import { validate } from "./validate.ts";

/** The Fault for an input's findings: that of the first when each has its own, else the operation's. */
export function refusal(
  findings: readonly Finding[],
  invalid: Operation["invalid"] = standardErrors.invalid_arguments,
): FaultError {
  const issues = findings.slice(0, MAX_ISSUES).map(issueOf);
  const omitted = findings.reduce((sum, { times = 1 }) => sum + times, -issues.length);
  const raise =
    (findings.every((finding) => finding.raise || finding.times) && findings[0]?.raise) || invalid;
  return raise(omitted > 0 ? { issues, omitted_issues: omitted } : { issues });
}

function issueOf({
  path,
  problem,
  fix,
  supported_values,
  valid_examples,
  expected_range,
  offset,
}: Finding): Issue {
  const issue = issueAt(path, { problem, fix });
  if (supported_values) issue.supported_values = supported_values;
  if (valid_examples) issue.valid_examples = valid_examples;
  if (expected_range) issue.expected_range = expected_range;
  if (offset !== undefined) issue.offset = offset;
  return issue;
}

/**
 * The valid value, or else throws `invalid_arguments` with every issue and the patches that mend them.
 *
 * @example const { email } = parse(request.body, z.object({ email: z.email() }));
 */
export function parse<Schema extends z.ZodType>(input: unknown, schema: Schema): z.output<Schema> {
  // The other way round, the caller's body would be read as a JSON Schema, and admit anything.
  if (typeof (input as Partial<z.ZodType> | undefined)?.safeParse === "function")
    throw new TypeError("parse takes the input first, and then the schema.");
  const checked = validate(input, { schema });
  if (checked.ok) return checked.value as z.output<Schema>;
  throw amendFault(refusal(checked.findings), { remedies: checked.patches });
}

/** The same for a protocol's own envelope. It offers no patch, since a patch refers to an operation's input. */
export function parseParams<Schema extends z.ZodType>(params: unknown, schema: Schema): z.output<Schema> {
  const quick = schema.safeParse(params);
  if (quick.success) return quick.data;
  const checked = validate(params, { schema });
  throw refusal(checked.ok ? [] : checked.findings);
}
