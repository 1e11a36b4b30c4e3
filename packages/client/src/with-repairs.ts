import {
  defineContract,
  encodeMcpResult,
  isJsonObject,
  type JsonObject,
  type JsonSchema,
  type Patch,
  renderFault,
  standardErrors,
  valueAt,
} from "@recourse/contracts";
import { applyPatch, type Validation, validate } from "@recourse/validate";
import { z } from "zod";
import { asJson, refuse } from "./check-input.ts";
import { type CallableMcpClient, type McpClient, optionsPosition } from "./transports/mcp.ts";

export interface Repair {
  tool: string;
  sent: unknown;
  patch: Patch;
  /** The arguments with the patch applied. */
  repaired: unknown;
}

export interface RepairOptions {
  /** Decides on a patch that guesses or loses something. Without it, the call is refused with that patch. */
  approve?: (repair: Repair) => boolean | Promise<boolean>;
  /**
   * On by default: `dry_run` for an optional `dryRun` is mended even where the schema admits unknown keys, since
   * most servers would drop it and run for real. Turn it off for a server that reads both.
   */
  nearKeys?: boolean;
  /** Hears of each repair, before the call is sent. */
  onRepair?: (repair: Repair) => void;
}

const CONTRACT = defineContract({ name: "client" });
const MAX_PAGES = 100;
const toolPage = z.looseObject({
  tools: z.array(z.looseObject({ name: z.string(), inputSchema: z.unknown() })),
  nextCursor: z.string().nullish(),
});

/**
 * Gives an official MCP client repairs against any server, from each tool's `inputSchema`. A valid call goes out
 * untouched, and one with a lossless repair goes out repaired. Any other is not sent: its result is an error
 * with every issue.
 *
 * @example const client = withRepairs(new Client(info), { onRepair: ({ tool, patch }) => log(tool, patch) });
 */
export function withRepairs<Client extends McpClient>(client: Client, options: RepairOptions = {}): Client {
  const inner = client as McpClient as CallableMcpClient;
  let schemas = new Map<string, unknown>();

  async function checkCall(
    tool: string,
    sent: unknown,
    requestOptions: unknown,
  ): Promise<Validation<unknown> | undefined> {
    const checked = checkAgainst(schemas.get(tool), sent, options);
    if (checked?.ok) return checked;
    // Tools change, so nothing is repaired or refused on an old list. A server that has none is its own judge.
    schemas = await listSchemas(inner, requestOptions).catch((thrown: unknown) => {
      if (valueAt(thrown, ["code"]) === standardErrors.unknown_method.wire.mcp) return new Map();
      throw thrown;
    });
    return checkAgainst(schemas.get(tool), sent, options);
  }

  async function callTool(...parameters: unknown[]): Promise<unknown> {
    const [call, ...rest] = parameters as [JsonObject & { name: string }, ...unknown[]];
    const sent = asJson(call.arguments);
    const checked = await checkCall(call.name, sent, parameters[optionsPosition(client)]);
    if (!checked || checked.ok) return inner.callTool(...parameters);
    const { patch, auto } = checked.patches.find((each) => each.complete) ?? {};
    const repair = patch && { tool: call.name, sent, patch, repaired: applyPatch(sent, patch) };
    if (!repair || !(auto || (await options.approve?.(repair)) === true))
      // In `_meta`, since the tool's output schema would not admit a Fault.
      return encodeMcpResult(renderFault(CONTRACT, refuse(checked), ""), "_meta");
    options.onRepair?.(repair);
    return inner.callTool({ ...call, arguments: repair.repaired }, ...rest);
  }

  return new Proxy(client, {
    get(target, name) {
      if (name === "callTool") return callTool;
      const member: unknown = Reflect.get(target, name);
      // A method may use private fields, which a proxy does not have.
      return typeof member === "function" && !Object.hasOwn(target, name) && name !== "constructor"
        ? member.bind(target)
        : member;
    },
  });
}

function checkAgainst(
  schema: unknown,
  input: unknown,
  { nearKeys = true }: RepairOptions,
): Validation<unknown> | undefined {
  try {
    return isJsonObject(schema) ? validate(input, { schema: schema as JsonSchema, nearKeys }) : undefined;
  } catch {
    // A schema that cannot be used is the server's mistake, and no reason to hold a call back.
    return undefined;
  }
}

/** Not through `listTools`, which in 1.x would replace the client's own record of the tools with the last page. */
async function listSchemas(
  client: CallableMcpClient,
  requestOptions: unknown,
): Promise<Map<string, unknown>> {
  const limits = {
    signal: valueAt(requestOptions, ["signal"]),
    timeout: valueAt(requestOptions, ["timeout"]),
  };
  const schemas = new Map<string, unknown>();
  let cursor: string | null | undefined;
  for (let pages = 0; pages < MAX_PAGES; pages++) {
    const request = { method: "tools/list", params: cursor ? { cursor } : {} };
    const page = (await client.request(request, toolPage, limits)) as z.output<typeof toolPage>;
    for (const { name, inputSchema } of page.tools) schemas.set(name, inputSchema);
    if (!page.nextCursor || page.nextCursor === cursor) break;
    cursor = page.nextCursor;
  }
  return schemas;
}
