import { randomUUID } from "node:crypto";
import http from "node:http";
import { createServer } from "@recourse/express";
import express, { type ErrorRequestHandler } from "express";
import createError from "http-errors";
import { contract } from "./contract.ts";
import { announce, chosen, GUIDES, missing, newGuide } from "./job.ts";

const answerError: ErrorRequestHandler = (
  { status = 500, code, message, issues },
  _request,
  response,
  _next,
) => {
  response.status(status).json({ code, message, issues, requestId: response.locals.requestId });
};

const app = express()
  .disable("x-powered-by")
  .disable("etag")
  .use((_request, response, next) => {
    response.locals.requestId = randomUUID();
    response.setHeader("x-request-id", response.locals.requestId);
    next();
  })
  .get("/guides/:id", ({ params: { id } }, response, next) => {
    const guide = GUIDES.get(id);
    if (guide) response.json(guide);
    else next(createError(404, missing(id), { code: "guide_not_found" }));
  })
  .post("/guides", express.json(), (request, response, next) => {
    const { error } = newGuide.safeParse(request.body);
    if (error) next(createError(400, "Invalid input", { code: "invalid_arguments", issues: error.issues }));
    else response.json({});
  })
  .use(answerError);

announce(chosen({ stock: () => http.createServer(app), tuned: () => createServer(app, contract) })());
