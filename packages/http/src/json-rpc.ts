import {
  type CallSpan,
  type Contract,
  encodeA2a,
  encodeMcpError,
  standardErrors as errors,
  failureOfResponse,
  type HttpAnswer,
  isJsonObject,
  type JsonRpcError,
  type Rendered,
  renderFault,
  type SpanDescription,
  startCallSpan,
  traceFault,
  traceRequestId,
  withHttpRefusals,
} from "@recourse/contracts/internal";
import { unlessFalse } from "@recourse/validate/internal";
import { readJson } from "./body/read.ts";
import type { Authenticated, EndpointOptions } from "./call-operation.ts";
import { createEdge, type FailureContext } from "./edge.ts";
import { type Handler, type HttpRequest, jsonAnswer } from "./handler.ts";
import { isId, type JsonRpcId, type JsonRpcRequest, metadataOf, toRequest } from "./json-rpc-envelope.ts";
import { requestIdOf } from "./request-id.ts";

/** A well-formed JSON-RPC request from an authenticated caller. */
export interface RpcCall<Caller> extends Authenticated<Caller> {
  message: JsonRpcRequest;
  /** Turns anything thrown into the Fault to send, for a failure that travels inside a result. */
  report(thrown: unknown): Rendered;
}

/** `status` is the HTTP status, 200 by default. `undefined` is sent as an empty 202. */
export type RpcResponse = { result: unknown } | { fault: Rendered; status?: number } | undefined;

export interface JsonRpcOptions<Caller, Native extends unknown[]> extends EndpointOptions<Caller, Native> {
  /** Runs once the request is read, to count it against a limit. `method` is absent when it was malformed. */
  admit?: (caller: Caller, method: string | undefined) => void | Promise<void>;
  /** The origins whose pages may call. A request with any other `Origin` gets 403; one with none passes. */
  origins?: readonly string[];
}

/**
 * What the MCP and A2A endpoints share. It checks the origin, credentials, HTTP method, size, JSON and JSON-RPC
 * envelope, and refuses each with a Fault. An SDK would refuse them with no code or fix.
 */
export function jsonRpcHandler<Caller, Native extends unknown[]>(
  contract: Contract,
  surface: "mcp" | "a2a",
  options: JsonRpcOptions<Caller, Native> & { describeSpan(call: RpcCall<Caller>): SpanDescription },
  serve: (call: RpcCall<Caller>) => Promise<RpcResponse>,
): Handler<Native> {
  const { authenticate, admit, origins = [] } = options;
  const edge = createEdge(contract, withHttpRefusals(options));
  const encode: (rendered: Rendered) => JsonRpcError = surface === "mcp" ? encodeMcpError : encodeA2a;

  function toAnswer(request: HttpRequest, id: JsonRpcId | null, response: RpcResponse): HttpAnswer {
    if (!response) return { status: 202, headers: {}, body: "" };
    if ("result" in response) return jsonAnswer(200, { jsonrpc: "2.0", id, result: response.result });
    if (response.fault.wire.channel === "http") return edge.encode(response.fault, request, surface, id);
    return jsonAnswer(response.status ?? 200, { jsonrpc: "2.0", id, error: encode(response.fault) });
  }

  const serveOrFail = (call: RpcCall<Caller>): Promise<RpcResponse> =>
    serve(call).catch((thrown: unknown) => toErrorResponse(call, thrown));

  /** Serves a call in a span of its own, since the HTTP request that carries a failed call may well succeed. */
  async function serveInSpan(span: CallSpan, call: RpcCall<Caller>): Promise<RpcResponse> {
    const response = await span.run(() => {
      traceRequestId(requestIdOf(call.reply));
      return serveOrFail(call);
    });
    if (!response || "result" in response) {
      span.end(response && failureOfResponse(response));
      return response;
    }
    const { fault: rendered, status } = response;
    const isHttpError = rendered.wire.channel === "http";
    span.end(isHttpError ? { type: rendered.fault.type } : failureOfResponse({ error: encode(rendered) }));
    if (isHttpError || (status ?? 200) >= 400) traceFault(rendered);
    return response;
  }

  return async (request, reply) => {
    const context: FailureContext = { surface };
    const report = (thrown: unknown): Rendered => {
      const rendered = edge.report(thrown, request, reply, context);
      const { retryAfter } = rendered.fault;
      if (retryAfter !== undefined && !reply.headersSent) reply.setHeader("retry-after", String(retryAfter));
      return rendered;
    };
    let id: JsonRpcId | null = null;
    let message: JsonRpcRequest | undefined;
    traceRequestId(requestIdOf(reply));
    try {
      const origin = request.header("origin");
      if (origin !== undefined && !origins.includes(origin))
        throw errors.origin_not_allowed({ origin: origin.slice(0, 200) });
      const caller = await unlessFalse(authenticate(...request.native), "authenticate");
      context.caller = caller;
      if (request.method !== "POST") {
        const refusal = errors.method_not_allowed({ allowed: ["POST"] });
        if (surface !== "mcp" || !asksForStream(request)) throw refusal;
        return edge.encode(
          renderFault(contract, refusal, requestIdOf(reply), { language: edge.languageOf(request) }),
          request,
          surface,
        );
      }
      try {
        const body = await readJson(request, options);
        if (isJsonObject(body) && isId(body.id)) id = body.id;
        message = toRequest(body);
        context.language = edge.languageOf(request, metadataOf(message.params));
      } finally {
        // A malformed request counts against the limit too.
        await admit?.(caller, message?.method);
      }
      const call = { message, caller, request, reply, context, report };
      const span = startCallSpan(() => options.describeSpan(call));
      return toAnswer(request, id, await (span.isUntraced ? serveOrFail(call) : serveInSpan(span, call)));
    } catch (thrown) {
      const fault = report(thrown);
      // The request was refused whole, so the HTTP status must say so. MCP's clients read nothing else.
      if (surface === "mcp" && fault.wire.channel !== "protocol")
        return edge.encode(fault, request, surface, id);
      return toAnswer(request, id, { fault, status: fault.wire.status });
    }
  };
}

/** An MCP client asks for a stream on connecting. 405 is the specification's way to say no, so `onError` is not told. */
function asksForStream(request: HttpRequest): boolean {
  return request.method === "GET" && /text\/event-stream/i.test(request.header("accept") ?? "");
}

/** A notification has no id to answer, so only the HTTP status can say that it failed. */
function toErrorResponse({ message, report }: RpcCall<unknown>, thrown: unknown): RpcResponse {
  const fault = report(thrown);
  return { fault, status: message.id === undefined ? fault.wire.status : undefined };
}
