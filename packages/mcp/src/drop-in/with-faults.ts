import { type Contract, isJsonObject, type ReportOptions } from "@recourse/contracts";
import { createGuard } from "./guard.ts";
import { addErrorResources, guardReads } from "./guard-reads.ts";
import { guardTools } from "./guard-tools.ts";
import type { Server } from "./sdk.ts";
import { watchTransport } from "./watch-transport.ts";

export interface FaultOptions extends ReportOptions {
  /**
   * Where a tool's errors that declare a JSON-RPC code go: in the `result` (the default, which a model gets
   * to see) or out as `protocol` errors.
   */
  declaredErrors?: "result" | "protocol";
  /** Whether to serve `{scheme}://errors` and `{scheme}://errors/{code}`. True by default. */
  errorResources?: boolean;
}

/**
 * Guards a new `McpServer` of either SDK line, and returns it. Tools, resources and prompts that are
 * registered afterwards answer with Faults: bad arguments with every issue and a patch, a thrown Fault with
 * its code, and any other exception as `internal_error`.
 *
 * @example const server = withFaults(new McpServer(info), contract);
 */
export function withFaults<McpServer extends { server: object; registerTool: unknown }>(
  mcpServer: McpServer,
  contract: Contract,
  options: FaultOptions = {},
): McpServer {
  const server = mcpServer as unknown as Server;
  if (typeof mcpServer.registerTool !== "function")
    throw new TypeError("withFaults takes an McpServer, not the low-level Server.");
  if (server.isConnected() || hasTools(server)) {
    throw new TypeError(
      "withFaults needs a new McpServer: tools that are already registered would leak their exceptions. Write withFaults(new McpServer(info), contract), then register and connect.",
    );
  }
  const guard = createGuard(contract, options);
  const listTools = guardTools(server, guard, options.declaredErrors);
  guardReads(server, guard);
  if (options.errorResources ?? true) addErrorResources(server, contract);

  const connect = server.server.connect.bind(server.server);
  server.server.connect = (transport) => {
    // A second transport is refused by the SDK, and must not disturb the requests of the first.
    if (!server.isConnected()) {
      guard.pending.clear();
      watchTransport(transport, guard, listTools);
    }
    return connect(transport);
  };
  return mcpServer;
}

/**
 * `tools/call` has a handler once a tool is registered, but also when the constructor declared the capability,
 * and no public member tells the two apart. So a server with that handler is refused unless its private table
 * is seen to be empty: if an SDK renames it, this fails closed. Resources and prompts may be there already, as
 * 2.x extensions add them in the constructor, and `watchTransport` masks their exceptions.
 */
function hasTools(server: Server): boolean {
  try {
    server.server.assertCanSetRequestHandler("tools/call");
    return false;
  } catch {
    const tools: unknown = Reflect.get(server, "_registeredTools");
    return !isJsonObject(tools) || Object.keys(tools).length > 0;
  }
}
