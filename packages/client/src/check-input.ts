import { amendFault, type FaultError, type Operation } from "@recourse/contracts";
import { refusal, type Validation, validateAsync } from "@recourse/validate";

/** Checks an input as the server would, as far as the contract tells. */
export function check({ input: schema, rules }: Operation, input: unknown): Promise<Validation<unknown>> {
  return validateAsync(input, { schema, rules });
}

/** The error that a server would have raised for these findings, with their patches. */
export function refuse(
  { findings, patches }: Extract<Validation<unknown>, { ok: false }>,
  invalid?: Operation["invalid"],
): FaultError {
  return amendFault(refusal(findings, invalid), { remedies: patches });
}
