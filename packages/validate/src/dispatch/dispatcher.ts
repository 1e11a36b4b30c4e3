import {
  type Call,
  type Contract,
  type Dispatch,
  type InputOfSchema,
  isFaultError,
  type JsonObject,
  languageFor,
  type Operation,
  type OperationOf,
  type Outcome,
  type Patch,
  textIn,
  traceRepair,
  type ValidInputOf,
} from "@recourse/contracts/internal";
import { refusal } from "../refusal.ts";
import { describeRepair } from "../repair/applied.ts";
import { applyPatch, tryPatch } from "../repair/apply-patch.ts";
import { sameJson } from "../same-json.ts";
import type { Checked } from "../validate.ts";
import { createGate, type GateOptions } from "./gate.ts";
import { normalized } from "./normalized.ts";
import { declaredOutput } from "./output.ts";
import { type Subject, withRemedies } from "./remedies.ts";
import { afterSurfaceRepairs } from "./surface-repairs.ts";

type Result<O extends Operation> = InputOfSchema<O["output"], JsonObject>;
type Handler<O extends Operation, Context> = (
  input: ValidInputOf<O>,
  context: Context,
) => Result<O> | Promise<Result<O>>;

/** One use case per operation. */
export type Handlers<Op extends Operation, Context> = {
  [Name in Op["name"]]: Handler<Extract<Op, { name: Name }>, Context>;
};

export interface DispatcherOptions<C extends Contract, Caller, Context> extends GateOptions<Caller, Context> {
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
  const gate = createGate(contract, options);
  const handlers = options.handlers as Record<string, (input: unknown, context: Context) => unknown>;

  /** `repairs` is empty at first. If the caller asked for repairs, this runs again with the patch that was applied. */
  async function dispatch(call: Call<Caller>, repairs: Patch): Promise<Outcome> {
    const subject: Subject<Caller, Context> = { call, repairs };
    let writes = false;
    try {
      subject.context = await gate.authorize(call);

      let checked = await gate.validate(call, subject.context);
      if (checked.ok) {
        // The use case acts on what the schema made of the input, so the caller must be allowed that too.
        const input = normalized(call.input, checked.value);
        if (input !== call.input && !gate.authorizesAlike(call.input, input))
          checked = await authorizeNormalized(subject, checked, input);
      } else checked = await authorizeRepaired(subject, checked);
      if (!checked.ok || call.findings?.length) return await repairOrRefuse(subject, checked);

      const { operation } = call;
      writes = operation.effect !== "read";
      const result = await runUseCase(operation, checked.value, subject.context as Context);
      const output = await declaredOutput(result, operation.output);

      if (repairs.length === 0) return { ok: true, output, writes };
      const { steps, summary } = describeRepair(repairs, gate.secretsIn(call));
      const repaired = textIn(summary, languageFor(contract.languages, call.language));
      return { ok: true, output: { ...output, _repaired: steps }, repaired, writes };
    } catch (error) {
      return {
        ok: false,
        writes,
        error: isFaultError(error) ? await withRemedies(error, subject, gate) : error,
      };
    }
  }

  /** Authorizes `input`, which the schema made of the call's own, and validates with the checks of that context. */
  async function authorizeNormalized(
    subject: Subject<Caller, Context>,
    checked: Checked,
    input: unknown,
  ): Promise<Checked> {
    const { call } = subject;
    subject.context = await gate.authorize({ ...call, input });
    if (!options.checks) return checked;
    const again = await gate.validate(call, subject.context);
    // That context's schema may have other defaults.
    const final = again.ok ? normalized(call.input, again.value) : input;
    if (!sameJson(final, input)) subject.context = await gate.authorize({ ...call, input: final });
    return again;
  }

  /** The call as its `auto` patch would leave it, complete or not. */
  function afterAutoPatch(
    { call, repairs }: Subject<Caller, Context>,
    checked: Checked,
  ): Subject<Caller, Context> {
    const patch = (checked.ok ? undefined : checked.patches.find(({ auto }) => auto)?.patch) ?? [];
    const input = tryPatch(call.input, patch);
    return input === undefined
      ? { call, repairs }
      : { call: { ...call, input }, repairs: [...repairs, ...patch] };
  }

  /**
   * A repair may change what `authorize` reads, as when `projectId` becomes `project_id`. The repaired call is then
   * authorized at once, and the input is validated again with the checks of that context.
   */
  async function authorizeRepaired(subject: Subject<Caller, Context>, checked: Checked): Promise<Checked> {
    const { call, repairs } = subject;
    const repaired = afterAutoPatch(subject, checked);
    if (repaired.call.input === call.input || gate.authorizesAlike(call.input, repaired.call.input))
      return checked;
    // If `authorize` throws, `dispatch` must see the repaired call as the subject of the error. Otherwise this is undone.
    Object.assign(subject, repaired, { context: undefined });
    const context = await gate.authorize(repaired.call);
    Object.assign(subject, { call, repairs, context });
    return options.checks ? gate.validate(call, context) : checked;
  }

  /** Runs the repaired call if the caller asked for that and an `auto` patch is complete. Otherwise refuses it. */
  async function repairOrRefuse(subject: Subject<Caller, Context>, checked: Checked): Promise<Outcome> {
    const { call, context } = subject;
    const { findings: surfaceFindings = [] } = call;
    const repaired = afterAutoPatch(subject, checked);
    const {
      findings = [],
      patches: inputPatches = [],
      secrets = gate.secretsIn(call),
    } = checked.ok ? {} : checked;
    // A patch that is not `auto` may also change what `authorize` reads. It is `complete` only if it passes that too.
    for (const offer of inputPatches)
      if (
        offer.complete &&
        !offer.auto &&
        !gate.authorizesAlike(repaired.call.input, tryPatch(call.input, offer.patch))
      )
        offer.complete = await gate.passes(offer, call);

    const { prefix, patches } = afterSurfaceRepairs(surfaceFindings, inputPatches, checked.ok);
    const safe = call.repair && patches.find(({ auto, complete }) => auto && complete);
    if (safe) {
      traceRepair(safe.patch, call.operation.input);
      return dispatch(
        { ...call, input: applyPatch(call.input, safe.patch), repair: false, findings: [] },
        safe.patch,
      );
    }

    const error = refusal([...surfaceFindings, ...findings], call.operation.invalid);
    const about = { call: repaired.call, repairs: [...prefix, ...repaired.repairs], context };
    const offers = patches.filter(({ patch }) => !secrets.isInPatch(patch));
    return { ok: false, writes: false, error: await withRemedies(error, about, gate, offers) };
  }

  /** Not `async`: Node tracks a promise that is rejected before it is awaited, at a cost to every error. */
  function runUseCase({ name }: Operation, input: unknown, context: Context): unknown {
    const handler = handlers[name];
    if (!handler) throw new Error(`No handler for ${name}`);
    return handler(input, context);
  }

  return (call) => dispatch(call, []);
}
