// A team's own routes on Node's own server, before and after they add our middleware.
import { createServer } from "node:http";
import { errorHandler, notFound, requestIds } from "@recourse/express";
import express, { type Express } from "express";
import { contract, errors } from "./contract.ts";
import { announce, chosen, GUIDES } from "./job.ts";

function withRoutes(app: Express): Express {
  return app.get("/guides/:id", ({ params: { id } }, response) => {
    const guide = GUIDES.get(id);
    if (!guide) throw errors.guide_not_found({ id });
    response.json(guide);
  });
}

const app = express().disable("x-powered-by").disable("etag");
chosen({
  before: () => withRoutes(app),
  after: () => withRoutes(app.use(requestIds())).use(notFound(), errorHandler(contract)),
})();
announce(createServer(app));
