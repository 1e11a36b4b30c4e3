// The two tools that the conformance suite calls by name, served by the same endpoint as the product's.
import { createServer } from "node:http";
import { defineContract, defineErrors, defineOperation } from "@recourse/contracts";
import { mcpEndpoint } from "@recourse/mcp/endpoint";
import { createDispatcher } from "@recourse/validate";
import { z } from "zod";

const errors = defineErrors({
  always_fails: {
    type: "conflict",
    when: "Always.",
    message: "This tool always fails.",
    fix: "Call another.",
  },
});
const tool = (name) =>
  defineOperation({
    name,
    description: name,
    input: z.object({}),
    output: z.object({ text: z.string() }),
    effect: "read",
  });
const contract = defineContract({
  name: "fixture",
  errors: [errors],
  operations: [tool("test_simple_text"), tool("test_error_handling")],
});

const dispatch = createDispatcher(contract, {
  authorize: () => ({}),
  handlers: {
    test_simple_text: () => ({ text: "Hello" }),
    test_error_handling: () => Promise.reject(errors.always_fails()),
  },
});

const server = createServer(mcpEndpoint(contract, { authenticate: () => "anyone", dispatch }));
server.listen(0, "127.0.0.1", () => console.log(`listening on http://127.0.0.1:${server.address().port}`));
