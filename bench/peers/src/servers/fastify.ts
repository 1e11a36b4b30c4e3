import { randomUUID } from "node:crypto";
import createError from "@fastify/error";
import Fastify, { type FastifyError } from "fastify";
import { z } from "zod";
import { GUIDES, missing, newGuide } from "./job.ts";

const NotFound = createError("guide_not_found", missing("%s"), 404);

// By default its Ajv stops at the first issue and changes values unasked. The job is to report all five.
const app = Fastify({
  genReqId: () => randomUUID(),
  ajv: { customOptions: { allErrors: true, coerceTypes: false } },
});
app.addHook("onRequest", (request, reply, done) => {
  reply.header("x-request-id", request.id);
  done();
});
app.setErrorHandler(({ statusCode = 500, code, message, validation }: FastifyError, request, reply) => {
  reply.code(statusCode).send({ code, message, issues: validation, requestId: request.id });
});
app.get<{ Params: { id: string } }>("/guides/:id", ({ params: { id } }, reply) => {
  reply.send(GUIDES.get(id) ?? new NotFound(id));
});
app.post("/guides", { schema: { body: z.toJSONSchema(newGuide, { target: "draft-7" }) } }, async () => ({}));

console.log(await app.listen({ port: 0, host: "127.0.0.1" }));
