import type { OutgoingHttpHeaders } from "node:http";
import type { Contract, ErrorEvent, FaultError, HttpAnswer } from "@recourse/contracts/internal";
import {
  createErrorHandler,
  type ErrorHandlerOptions,
  type HttpReply,
  isUsableRequestId,
  REQUEST_ID_HEADER,
  splitUrl,
  unknownPath,
} from "@recourse/http/internal";
import { NodeRequest } from "@recourse/http/node/internal";
import type { FastifyInstance, FastifyPluginAsync, FastifyReply, FastifyRequest } from "fastify";
import plugin from "fastify-plugin";
import { keepAsSent } from "./as-sent.ts";
import { knownError } from "./known-errors.ts";
import { isSchemaError, schemaFault } from "./route-schemas.ts";

type FaultsOptions = ErrorHandlerOptions & { contract: Contract };

/** Fastify's default ids, `req-1` and so on, repeat in every process. */
const DEFAULT_ID = /^req-[\da-z]{1,6}$/;

/**
 * Answers every error and unknown path of a Fastify 5 app with a Fault, and gives every response an `X-Request-Id`.
 *
 * @example await app.register(faults, { contract });
 */
export const faults: FastifyPluginAsync<FaultsOptions> = plugin(
  async (app: FastifyInstance, { contract, ...options }: FaultsOptions) => {
    const handle = createErrorHandler(contract, { onError: logTo(app), ...options });

    function send(
      thrown: unknown,
      request: FastifyRequest,
      reply: FastifyReply,
      known?: FaultError,
    ): FastifyReply {
      const answer = handle(
        thrown,
        new NodeRequest(request.raw, request.body),
        replyOf(reply),
        () => known ?? knownError(thrown, request, reply),
      );
      if (!reply.raw.headersSent) return sendFault(reply, answer);
      // Part of another answer has gone out. Breaking it off is the only way left to say that it failed.
      if (!reply.raw.writableEnded) reply.raw.destroy();
      return reply;
    }

    app.addHook("onRequest", (request, reply, done) => {
      assignRequestId(request, reply);
      done();
    });
    app.addHook("preValidation", (request, _reply, done) => {
      keepAsSent(request);
      done();
    });
    app.setErrorHandler((thrown, request, reply) =>
      isSchemaError(thrown)
        ? schemaFault(thrown, request).then((known) => send(thrown, request, reply, known))
        : void send(thrown, request, reply),
    );
    app.setNotFoundHandler((request, reply) => send(unknownPath(splitUrl(request.url).path), request, reply));
  },
  { name: "@recourse/fastify", fastify: "5.x" },
);

/**
 * Fastify refuses a broken URL before any plugin runs. This server option passes that error to `faults`.
 *
 * @example const app = Fastify({ frameworkErrors });
 */
export function frameworkErrors(error: Error, request: FastifyRequest, reply: FastifyReply): void {
  request.server.errorHandler(error, request, reply);
}

/**
 * An `onSend` hook may fail on the Fault too, as when a session's store is down. Fastify would then send that
 * exception's message, so the Fault goes out without the hooks.
 */
function sendFault(reply: FastifyReply, { status, headers, body }: HttpAnswer): FastifyReply {
  // The body is JSON already. This serializer replaces the route's, and keeps Fastify from adding a charset.
  reply.code(status).headers(headers).serializer(String);
  const send = reply.send.bind(reply);
  const allHeaders = reply.getHeaders();
  reply.send = () => {
    allHeaders["content-length"] = Buffer.byteLength(body);
    if (!reply.raw.headersSent) reply.raw.writeHead(status, allHeaders as OutgoingHttpHeaders).end(body);
    return reply;
  };
  return send(body);
}

/** An id from the app's `genReqId` or `requestIdHeader` is kept. Otherwise ours joins Fastify's in the log. */
function assignRequestId(request: FastifyRequest, reply: FastifyReply): void {
  const isOwn = isUsableRequestId(request.id) && !DEFAULT_ID.test(request.id);
  const requestId = isOwn ? request.id : crypto.randomUUID();
  // On Node's own response, where a mounted `restRouter` or `mcpEndpoint` finds it too.
  reply.raw.setHeader(REQUEST_ID_HEADER, requestId);
  if (!isOwn) request.log = reply.log = request.log.child({ requestId });
}

/** Server failures go to the app's logger, as they did before. With no logger, they go to `console.error`. */
function logTo({ log }: FastifyInstance): ErrorHandlerOptions["onError"] {
  if (log.level === undefined) return undefined;
  return ({ fault: { type, code, requestId }, cause }: ErrorEvent) => {
    if (type === "internal" || type === "unavailable") log.error({ err: cause, requestId }, code);
  };
}

function replyOf(reply: FastifyReply): HttpReply {
  return {
    headersSent: reply.raw.headersSent,
    getHeader: (name) => reply.getHeader(name),
    getHeaderNames: () => Object.keys(reply.getHeaders()),
    setHeader: (name, value) => reply.header(name, value),
    removeHeader(name) {
      reply.removeHeader(name).raw.removeHeader(name);
    },
  };
}
