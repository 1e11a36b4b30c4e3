import { a2aAgent } from "@recourse/a2a/endpoint";
import { createServer, errorHandler, notFound, requestIds, restRouter } from "@recourse/express";
import { mcpEndpoint } from "@recourse/mcp/endpoint";
import { createDispatcher } from "@recourse/validate";
import express from "express";
import { contract, errors } from "./contract.ts";
import { ANSWER, announce, chosen, GUIDES, TOOLS } from "./job.ts";

function read({ id }: { id: string }): object {
  const guide = GUIDES.get(id);
  if (!guide) throw errors.guide_not_found({ id });
  return guide;
}

const dispatch = createDispatcher(contract, {
  authorize: () => ({}),
  handlers: { ...Object.fromEntries(TOOLS.map((name) => [name, read])), "add-guide": () => ({}) } as never,
});
const options = { authenticate: () => "anyone", dispatch };
const profile = { name: "guides", description: "Answers questions.", url: "http://127.0.0.1/a2a" };

const app = express().disable("x-powered-by").use(requestIds());
chosen({
  rest: () => app.use(restRouter(contract, options)),
  mcp: () => app.all("/mcp", mcpEndpoint(contract, options)),
  a2a: () =>
    app.all(
      "/a2a",
      a2aAgent(contract, { ...options, profile, answer: async () => ({ text: ANSWER }) }).endpoint,
    ),
})();
app.use(notFound(), errorHandler(contract));
announce(createServer(app, contract));
