import type { JsonObject, Schema } from "@recourse/contracts/internal";
import {
  type Checks,
  effectOfAnnotations,
  refusalWithPatches,
  repairEffectOf,
  validateAsync,
  validateParsed,
} from "@recourse/validate/internal";
import { type CallDetails, type PendingRequest, sentArguments } from "../guard.ts";
import { type Callback, type Handle, isSdk2, type Server } from "../sdk.ts";
import { describeCall, isReadOnly } from "../tool-faults.ts";
import { parsingOnce } from "./parse-once.ts";

/** A tool, a resource or a prompt as the app registered it, kept current through `update()`. */
export interface Registration {
  kind: "tool" | "resource" | "prompt";
  /** Null once it is removed. */
  name: string | null;
  callback: Callback;
  /** The schema of its arguments. */
  schema?: Schema;
  handle: Handle;
}

/** The registrations of one kind. */
export interface Registry {
  /**
   * Calls the SDK's `original` with `invoke` in place of the app's callback, which every overload takes last. The
   * SDK sorts out the other arguments and turns a raw shape into a schema, which is then read from the handle.
   */
  register(
    original: (...args: unknown[]) => Handle,
    args: unknown[],
    invoke: (registration: Registration, args: unknown[]) => unknown,
  ): Handle;
  /** The enabled one of this name. */
  find(name: unknown): Registration | undefined;
}

export function createRegistry(kind: Registration["kind"], server: Server): Registry {
  const byName = new Map<unknown, Registration>();
  return {
    register(original, args, invoke) {
      const handle = original(...args.slice(0, -1), (...given: unknown[]) => invoke(registration, given));
      const registration: Registration = {
        kind,
        name: String(args[0]),
        callback: args.at(-1) as Callback,
        handle,
      };
      byName.set(registration.name, registration);
      const { update } = handle;
      takeSchema(registration, update, server);
      handle.update = ({ callback, ...updates }: JsonObject) => {
        update(updates);
        if (callback) registration.callback = callback as Callback;
        if (updates.paramsSchema || updates.argsSchema) takeSchema(registration, update, server);
        if (updates.name === undefined) return;
        byName.delete(registration.name);
        registration.name = updates.name as string | null;
        if (registration.name) byName.set(registration.name, registration);
      };
      return handle;
    },
    find(name) {
      const registration = byName.get(name);
      return registration?.handle.enabled ? registration : undefined;
    },
  };
}

function takeSchema(registration: Registration, update: Handle["update"], server: Server): void {
  const { kind, handle } = registration;
  const schema = (handle.inputSchema ?? handle.argsSchema) as Schema | undefined;
  registration.schema = schema;
  if (!schema || !isSdk2(server)) return;
  if (kind === "tool") handle.inputSchema = parsingOnce(schema);
  // A prompt's handler keeps its schema in a closure, which only update() replaces.
  else update({ argsSchema: parsingOnce(schema) });
}

const NO_ARGUMENTS = { type: "object", properties: {}, additionalProperties: false };

function checksOf({ kind, name, schema: declared, handle }: Registration): Checks | undefined {
  const effect = kind === "tool" ? effectOfAnnotations(handle.annotations) : "read";
  // The SDK drops all that is sent to a tool with no schema, and so would run a write despite its `dryRun`.
  const schema = declared ?? (kind === "tool" ? NO_ARGUMENTS : undefined);
  const output = handle.outputSchema as Schema | undefined;
  return schema && { schema, name: name ?? undefined, effect: repairEffectOf({ effect, output }) };
}

export async function accepts(registration: Registration | undefined, input: unknown): Promise<boolean> {
  const checks = registration && checksOf(registration);
  return checks !== undefined && (await validateAsync(input, checks)).ok;
}

/** For arguments that the SDK has refused. Throws `invalid_arguments` with every issue, if we find any. */
export async function explainRefusal(registration: Registration, request: PendingRequest): Promise<void> {
  const checks = checksOf(registration);
  const checked = checks && (await validateAsync(sentArguments(request), checks));
  if (checked && !checked.ok) throw refusalWithPatches(checked);
}

/**
 * The arguments for the app's callback, given those with which the SDK called ours. The schema has accepted the
 * input by now, so this throws `invalid_arguments` for what it lets pass, such as a key that it dropped.
 */
export async function checkedArguments(
  registration: Registration,
  request: PendingRequest | undefined,
  args: unknown[],
): Promise<unknown[]> {
  const checks = checksOf(registration);
  // There is no request when the app calls its own handler, as a unit test may.
  if (!checks || !request) return args;
  const [parsed, ...rest] = args;
  const input = sentArguments(request);
  const checked = await (request.nonObjectArguments === undefined
    ? validateParsed(input, parsed, checks)
    : validateAsync(input, checks));
  if (checked.ok) return registration.schema ? [checked.value, ...rest] : args;
  // Some hosts cannot call a tool without an argument, and make one up.
  if (!registration.schema && checked.patches.some(({ auto, complete }) => auto && complete)) return args;
  throw refusalWithPatches(checked);
}

export function describe(
  registration: Registration,
  request: PendingRequest | undefined,
): CallDetails & { call: NonNullable<CallDetails["call"]> } {
  const { kind, name, schema, handle } = registration;
  const reads = kind !== "tool" || isReadOnly(handle.annotations);
  return describeCall(
    { name: name ?? undefined, schema, reads },
    schema && request && sentArguments(request),
  );
}
