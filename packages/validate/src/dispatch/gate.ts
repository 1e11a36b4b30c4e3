import {
  type Call,
  type Contract,
  isJsonObject,
  type JsonObject,
  type Operation,
  type PatchRemedy,
  valueAt,
} from "@recourse/contracts/internal";
import { repairEffectOf } from "../effects.ts";
import type { Checks } from "../inspect.ts";
import { tryPatch } from "../repair/apply-patch.ts";
import { sameJson } from "../same-json.ts";
import { prepare } from "../schemas/prepare.ts";
import { SecretValues } from "../secret-values.ts";
import { runAsync } from "../steps.ts";
import { type Checked, check, passesWith } from "../validate.ts";

export interface GateOptions<Caller, Context> {
  /**
   * Throws when the caller may not make the call, and otherwise gives the use case's context. It runs
   * before validation, so any field may be missing or wrong. It runs again on the input as a patch, or
   * the schema's defaults and transforms, would leave it, so it should change nothing.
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
}

/** The two checks that a call passes before its use case runs, and that any patch to it must pass too. */
export interface Gate<Caller, Context> {
  authorize(call: Call<Caller>): Context | Promise<Context>;
  /** Whether `authorize` is known to decide alike for two inputs. */
  authorizesAlike(a: unknown, b: unknown): boolean;
  validate(call: Call<Caller>, context: Context): Checked | Promise<Checked>;
  /** Whether the patched call would pass both. `context` is that of the unpatched call, if it has one. */
  passes(remedy: PatchRemedy, call: Call<Caller>, context?: Context): Promise<boolean>;
  secretsIn(call: Call<Caller>): SecretValues;
}

export function asObject(input: unknown): JsonObject {
  return isJsonObject(input) ? input : {};
}

/** A check refuses by throwing. One that gives `false` surely meant to, so the call must not go on. */
export function unlessFalse<T>(result: T | Promise<T>, check: string): T | Promise<T> {
  if (typeof (result as Partial<PromiseLike<T>> | undefined)?.then === "function")
    return Promise.resolve(result).then((settled) => unlessFalse(settled, check));
  if (result === false) throw new TypeError(`${check} returned false. To refuse a call, throw a Fault.`);
  return result;
}

export function createGate<Caller, Context>(
  contract: Contract,
  options: GateOptions<Caller, Context>,
): Gate<Caller, Context> {
  function checksFor(operation: Operation, context: Context): Checks {
    const checks = options.checks?.(operation, context) ?? {
      schema: operation.input,
      rules: operation.rules,
    };
    return { effect: repairEffectOf(operation), name: operation.name, ...checks };
  }

  const gate: Gate<Caller, Context> = {
    authorize: (call) =>
      unlessFalse(options.authorize(call.operation, asObject(call.input), call.caller, call), "authorize"),
    authorizesAlike: (a, b) =>
      options.authorizesBy?.every((name) => sameJson(valueAt(a, [name]), valueAt(b, [name]))) === true,
    validate: ({ input, operation }, context) =>
      runAsync(check(input, checksFor(operation, context), { async: true })),
    secretsIn: ({ operation, input }) => new SecretValues(prepare(operation.input).secrets, input),

    async passes({ patch, operation: name }, call, known) {
      const operation = name === undefined ? call.operation : contract.operations.get(name);
      const input = tryPatch(call.input, patch);
      if (!operation || input === undefined) return false;
      try {
        const alike =
          known !== undefined && operation === call.operation && gate.authorizesAlike(call.input, input);
        const context = alike ? known : await gate.authorize({ ...call, operation, input });
        return await runAsync(passesWith([], input, checksFor(operation, context), { async: true }));
      } catch {
        // The caller may not make the patched call, and is not told why.
        return false;
      }
    },
  };
  return gate;
}
