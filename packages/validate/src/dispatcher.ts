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
  type Patch,
  type PatchRemedy,
  type Remedy,
  remediesOf,
  type ValidInputOf,
  valueAt,
} from "@recourse/contracts";
import type { z } from "zod";
import { applyPatch } from "./apply-patch.ts";
import type { Checks } from "./inspect.ts";
import { refusal } from "./refusal.ts";
import { sameJson } from "./same-json.ts";
import { afterSurfaceRepairs } from "./surface-repairs.ts";
import { eventually, mends, tryPatch, type Validation, validation } from "./validate.ts";

type Handler<O extends Operation, Context> = (
  input: ValidInputOf<O>,
  context: Context,
) => z.input<O["output"]> | Promise<z.input<O["output"]>>;

/** One use case per operation. */
export type Handlers<Op extends Operation, Context> = {
  [Name in Op["name"]]: Handler<Extract<Op, { name: Name }>, Context>;
};

export interface DispatcherOptions<C extends Contract, Caller, Context> {
  /**
   * Throws when the caller may not make the call, and otherwise gives the use case's context. It runs
   * before validation, so any field may be missing or wrong. It runs again on the input as a patch would
   * leave it, so it should change nothing.
   */
  authorize(
    operation: Operation,
    input: JsonObject,
    caller: Caller,
    call: Call<Caller>,
  ): Context | Promise<Context>;
  /** The fields that `authorize` reads. Naming them spares its second run for a patch that leaves them alone. */
  authorizesBy?: readonly string[];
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

  function checksFor(operation: Operation, context: Context): Checks {
    return options.checks?.(operation, context) ?? { schema: operation.input, rules: operation.rules };
  }

  function authorize(call: Call<Caller>): Context | Promise<Context> {
    return options.authorize(call.operation, asObject(call.input), call.caller, call);
  }

  function authorizedAlike(sent: unknown, patched: unknown): boolean {
    return (
      options.authorizesBy?.every((name) => sameJson(valueAt(sent, [name]), valueAt(patched, [name]))) ===
      true
    );
  }

  function check(
    { input, operation }: Call<Caller>,
    context: Context,
  ): Validation<unknown> | Promise<Validation<unknown>> {
    return eventually(validation(input, checksFor(operation, context), true));
  }

  /** Whether the patched call would pass. Where the caller may not make it, the answer is no, whatever the reason. */
  async function passes(
    { patch, operation: name }: PatchRemedy,
    call: Call<Caller>,
    known?: Context,
  ): Promise<boolean> {
    const operation = name === undefined ? call.operation : contract.operations.get(name);
    const input = tryPatch(call.input, patch);
    if (!operation || input === undefined) return false;
    try {
      const alike = known !== undefined && operation === call.operation && authorizedAlike(call.input, input);
      const context = alike ? known : await authorize({ ...call, operation, input });
      return await eventually(mends(input, [], checksFor(operation, context), true));
    } catch {
      return false;
    }
  }

  /** A definition's patches are tried on the failed input. They follow `repaired`, which led to that input. */
  async function withRemedies(
    error: FaultError,
    call: Call<Caller>,
    context: Context | undefined,
    repaired: Patch = [],
    first: Remedy[] = [],
  ): Promise<FaultError> {
    const { name, effect } = call.operation;
    const remedies = [...first];
    for (const remedy of remediesOf(error, {
      operation: name,
      reads: effect === "read",
      input: asObject(call.input),
    })) {
      if (remedy.kind !== "patch") remedies.push(remedy);
      else
        remedies.push({
          ...remedy,
          patch: [...repaired, ...remedy.patch],
          complete: await passes(remedy, call, context),
        });
    }
    return amendFault(error, { remedies });
  }

  const dispatch = async (call: Call<Caller>, repaired?: Patch): ReturnType<Dispatch<Caller>> => {
    const { operation, input, findings: seen = [] } = call;
    // The call that an error is about: as it was sent, or as far as it has been repaired.
    let subject = { call, repaired };
    let context: Context | undefined;
    let writes = false;
    try {
      context = await authorize(call);
      let checked = await check(call, context);
      const lossless = checked.ok ? undefined : checked.patches.find(({ auto }) => auto);
      const mended = lossless && (tryPatch(input, lossless.patch) ?? input);
      if (lossless && !authorizedAlike(input, mended)) {
        // The repair may reveal the project. The role is then checked at once, and the project's own checks hold.
        [subject, context] = [{ call: { ...call, input: mended }, repaired: lossless.patch }, undefined];
        context = await authorize(subject.call);
        subject = { call, repaired };
        if (options.checks) checked = await check(call, context);
      }
      if (!checked.ok || seen.length > 0) {
        const { findings = [], patches: found = [] } = checked.ok ? {} : checked;
        // A guess at the project is not acted on, but it is tried against that project.
        for (const offer of found)
          if (
            offer.complete &&
            !offer.auto &&
            !authorizedAlike(mended ?? input, tryPatch(input, offer.patch))
          )
            offer.complete = await passes(offer, call);
        const { opening, patches } = afterSurfaceRepairs(seen, found, checked.ok);
        const safe = call.repair && patches.find(({ auto, complete }) => auto && complete);
        if (safe)
          return await dispatch(
            { ...call, input: applyPatch(input, safe.patch), repair: false, findings: [] },
            safe.patch,
          );
        const error = refusal([...seen, ...findings], operation.invalid);
        const read = { ...call, input: mended ?? input };
        const led = lossless ? opening.concat(lossless.patch) : opening;
        return { ok: false, writes, error: await withRemedies(error, read, context, led, patches) };
      }
      writes = operation.effect !== "read";
      const handler = handlers[operation.name];
      if (!handler) throw new Error(`No handler for ${operation.name}`);
      // A use case often returns a whole row. Only what the operation declares may leave.
      const output = operation.output.parse(await handler(checked.value, context));
      return repaired
        ? { ok: true, output: { ...output, _repaired: repaired.map(brief) }, repaired, writes }
        : { ok: true, output, writes };
    } catch (error) {
      return {
        ok: false,
        writes,
        error: isFaultError(error)
          ? await withRemedies(error, subject.call, context, subject.repaired)
          : error,
      };
    }
  };
  return (call) => dispatch(call);
}

function asObject(input: unknown): JsonObject {
  return isJsonObject(input) ? input : {};
}

const MAX_ECHO = 2000;

/** A step as an answer tells it: without its value, if that is a whole document. */
function brief(step: Patch[number]): object {
  return "value" in step && JSON.stringify(step.value).length > MAX_ECHO
    ? { op: step.op, path: step.path }
    : step;
}
