import {
  amendFault,
  type Call,
  type Contract,
  type Dispatch,
  type FaultError,
  isFaultError,
  isJsonObject,
  type JsonObject,
  type Operation,
  type OperationOf,
  type OutputOf,
  type Patch,
  type Remedy,
  remediesOf,
  type ValidInputOf,
} from "@recourse/contracts";
import { applyPatch } from "./apply-patch.ts";
import { refusal } from "./refusal.ts";
import { type Checks, isValid, validate } from "./validate.ts";

/** One use case per operation. */
export type Handlers<Op extends Operation, Context> = {
  [O in Op as O["name"]]: (input: ValidInputOf<O>, context: Context) => OutputOf<O> | Promise<OutputOf<O>>;
};

export interface DispatcherOptions<C extends Contract, Caller, Context> {
  /**
   * Throws when the caller may not make the call, and otherwise gives the use case's context. It runs
   * before validation, so any field may be missing or wrong, and again on an input that was repaired.
   */
  authorize(operation: Operation, input: JsonObject, caller: Caller): Context | Promise<Context>;
  /** Checks that depend on the context, in place of the operation's own schema and rules. */
  checks?(operation: Operation, context: Context): Checks;
  handlers: Handlers<OperationOf<C>, Context>;
}

/**
 * The one way that a call travels, on every surface: authorize, validate, run the use case.
 *
 * @example
 * const dispatch = createDispatcher(contract, {
 *   authorize: (_operation, _input, user) => user,
 *   handlers: { "add-seat": ({ team_id, email }) => seats.add(team_id, email) },
 * });
 */
export function createDispatcher<C extends Contract, Caller, Context>(
  contract: C,
  options: DispatcherOptions<C, Caller, Context>,
): Dispatch<Caller> {
  const handlers = options.handlers as Record<
    string,
    (input: unknown, context: Context) => JsonObject | Promise<JsonObject>
  >;

  function checksFor(operation: Operation, context: Context | undefined): Checks {
    return (
      (context !== undefined && options.checks?.(operation, context)) || {
        schema: operation.input,
        rules: operation.rules,
      }
    );
  }

  /** A definition's patches are tried on the failed input before they are called complete. */
  function withRemedies(
    error: FaultError,
    { operation, input }: Call<Caller>,
    context: Context | undefined,
    first: Remedy[] = [],
  ): FaultError {
    const failed = {
      operation: operation.name,
      reads: operation.effect === "read",
      input: isJsonObject(input) ? input : {},
    };
    const tried = remediesOf(error, failed).map((remedy) => {
      if (remedy.kind !== "patch") return remedy;
      const target = remedy.operation ? contract.operations.get(remedy.operation) : operation;
      return {
        ...remedy,
        complete: target !== undefined && mends(input, remedy.patch, checksFor(target, context)),
      };
    });
    return amendFault(error, { remedies: [...first, ...tried] });
  }

  const dispatch = async (call: Call<Caller>, repaired?: Patch): ReturnType<Dispatch<Caller>> => {
    const { operation, input, caller, findings: seen = [] } = call;
    let context: Context | undefined;
    let writes = false;
    try {
      context = await options.authorize(operation, isJsonObject(input) ? input : {}, caller);
      const checked = validate(input, checksFor(operation, context));
      if (!checked.ok || seen.length > 0) {
        const { findings = [], patches: found = [] } = checked.ok ? {} : checked;
        const patches = seen.length > 0 ? found.map((patch) => ({ ...patch, complete: false })) : found;
        const safe = call.repair && patches.find((patch) => patch.auto && patch.complete);
        if (safe)
          return await dispatch({ ...call, input: applyPatch(input, safe.patch), repair: false }, safe.patch);
        return {
          ok: false,
          writes,
          error: withRemedies(refusal([...seen, ...findings], operation.invalid), call, context, patches),
        };
      }
      writes = operation.effect !== "read";
      const handler = handlers[operation.name];
      if (!handler) throw new Error(`No handler for ${operation.name}`);
      const output = await handler(checked.value, context);
      return repaired
        ? { ok: true, output: { ...output, _repaired: repaired }, repaired }
        : { ok: true, output };
    } catch (error) {
      return { ok: false, writes, error: isFaultError(error) ? withRemedies(error, call, context) : error };
    }
  };
  return (call) => dispatch(call);
}

function mends(input: unknown, patch: Patch, checks: Checks): boolean {
  try {
    return isValid(applyPatch(input, patch), checks);
  } catch {
    return false;
  }
}
