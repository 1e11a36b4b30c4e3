import {
  clip,
  encodeMcpError,
  standardErrors as errors,
  isJsonObject,
  type JsonObject,
  type JsonRpcError,
  type Rendered,
  valueAt,
} from "@recourse/contracts";
import { nearest } from "@recourse/validate";
import type { Guard, Pending } from "./guard.ts";
import { type ListTools, toolError } from "./guard-tools.ts";
import type { RequestId, Transport } from "./sdk.ts";

// What both SDKs send for a missing resource, and so what their clients expect.
const INVALID_PARAMS = -32602;
const WATCHED = ["tools/call", "resources/read", "resources/list", "prompts/get", "completion/complete"];

/**
 * McpServer turns whatever a tool throws into a result, and fails in places where no callback runs. Only
 * the transport sees those answers, so this is where they get their code, and their text is masked.
 */
export function watchTransport(transport: Transport, guard: Guard, listTools: ListTools): void {
  const { pending, report } = guard;
  const { onmessage, send } = transport;
  const asError = (fault: Rendered): JsonObject => ({ error: encodeMcpError(fault) });

  function ofTool(
    { params, outcome, writes }: Pending,
    { result, error }: JsonObject,
  ): JsonObject | undefined {
    const text = String(valueAt(error, ["message"]) ?? valueAt(result, ["content", 0, "text"]));
    const name = String(params.name);
    const tools = listTools();
    if (outcome === "success") {
      // The tool succeeded, but the SDK refused its result: it does not match the output schema, say.
      const fault = report(new Error(text), { writes });
      if (!isJsonObject(result)) return asError(fault);
      // The SDK has already added what the revision demands of a result.
      const masked = toolError(tools.get(name), fault);
      return {
        result: { ...result, ...masked, _meta: { ...(result._meta as JsonObject), ...masked._meta } },
      };
    }
    if (tools.has(name) || !text.includes(`Tool ${name} `)) return undefined;
    return asError(
      report(errors.unknown_tool({ tool: clip(name), nearest: nearest(name, tools.keys())[0] })),
    );
  }

  function ofResource(
    { params: { uri }, outcome }: Pending,
    { code, data }: JsonRpcError,
  ): JsonObject | undefined {
    // With `data`, it is 2.x's typed error, which its client recognises by that alone.
    if (outcome || data !== undefined || typeof uri !== "string") return undefined;
    if (code !== INVALID_PARAMS && URL.canParse(uri)) return undefined;
    const fault = report(errors.resource_not_found({ uri: clip(uri, 200) }));
    return { error: { ...encodeMcpError(fault), code: INVALID_PARAMS } };
  }

  /** An exception gets -32603, or any numeric `code` that it has. JSON-RPC 2.0 §5.1 reserves the others. */
  function ofException({ method }: Pending, { code, message }: JsonRpcError): JsonObject | undefined {
    if (code !== -32603 && code >= -32768 && code <= -32000) return undefined;
    return asError(report(new Error(message), { writes: method === "tools/call" }));
  }

  function replacement(request: Pending, answer: JsonObject): JsonObject | undefined {
    const { method, outcome } = request;
    const error = answer.error as JsonRpcError | undefined;
    if (outcome === "final" || (!error && valueAt(answer, ["result", "isError"]) !== true)) return undefined;
    if (typeof outcome === "object") return error ? undefined : asError(outcome);
    const coded = method === "tools/call" ? ofTool(request, answer) : error && ofResource(request, error);
    return coded ?? (error && ofException(request, error));
  }

  // connect() keeps a listener that is already there, and calls it before its own.
  transport.onmessage = (message, extra) => {
    onmessage?.call(transport, message, extra);
    const { id, method } = message;
    const params = isJsonObject(message.params) ? message.params : {};
    if (method === "notifications/cancelled") pending.delete(params.requestId as RequestId);
    else if (id !== undefined && WATCHED.includes(method as string))
      pending.set(id as RequestId, { method: method as string, params });
  };
  transport.send = (message, options) => {
    const id = message.id as RequestId;
    const request = message.method === undefined ? pending.get(id) : undefined;
    if (request) pending.delete(id);
    const answer = request && replacement(request, message);
    return send.call(transport, answer ? { jsonrpc: "2.0", id, ...answer } : message, options);
  };
}
