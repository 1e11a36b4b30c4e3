import { amendFault, type FaultError, type Operation, quote } from "@recourse/contracts";
import { refusal, type Validation, validateAsync } from "@recourse/validate";

/** A copy of the input as a server will see it, since that is what a patch refers to. */
export function asJson(input: unknown): unknown {
  return JSON.parse(
    JSON.stringify(input ?? {}, (key, value: unknown) => {
      // JSON would write null, and a repair would then drop the field as empty.
      if (typeof value === "number" && !Number.isFinite(value))
        throw new TypeError(`The input's ${quote(key)} is ${value}, which JSON cannot hold.`);
      return value;
    }),
  );
}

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
