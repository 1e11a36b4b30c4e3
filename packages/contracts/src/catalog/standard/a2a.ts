import { z } from "zod";
import { defineErrors } from "../../model/define-errors.ts";
import { quote } from "../../model/quote.ts";

const a2aOnly = { channel: "protocol", surfaces: ["a2a"] } as const;

/** What a stateless A2A agent does not do. */
export const a2aErrors = defineErrors({
  task_not_found: {
    ...a2aOnly,
    type: "not_found",
    a2a: -32001,
    when: "The request names a task. The agent answers at once, and stores none.",
    message: "Task not found: this agent stores no tasks.",
    fix: "Send a message without a task id. The answer comes in the response.",
  },
  push_not_supported: {
    ...a2aOnly,
    type: "validation",
    a2a: -32003,
    when: "The request sets up, reads or deletes push notifications.",
    message: "Push notifications are not supported.",
    fix: "Send a message without a push configuration. The answer comes in the response.",
  },
  streaming_not_supported: {
    ...a2aOnly,
    type: "validation",
    a2a: -32004,
    when: "The request asks for a stream, or subscribes to a task.",
    message: "Streaming is not supported.",
    fix: "Use SendMessage (message/send in A2A 0.3).",
  },
  content_type_not_supported: {
    ...a2aOnly,
    type: "validation",
    a2a: -32005,
    when: "The message has a file part, or accepts no output mode that the agent offers.",
    message: "This agent takes and gives only text and JSON data, not files.",
    fix: "Send text or data parts, and accept text/plain or application/json.",
  },
  extended_card_not_configured: {
    ...a2aOnly,
    type: "not_found",
    a2a: -32007,
    when: "The request asks for the extended agent card.",
    message: "This agent has no extended card.",
    fix: "Read the public card at /.well-known/agent-card.json.",
  },
  version_not_supported: {
    ...a2aOnly,
    type: "validation",
    a2a: -32009,
    when: "A2A-Version names a version that the agent does not speak.",
    data: z.object({ requested: z.string(), supported: z.array(z.string()) }),
    message: ({ requested }) => `A2A version ${quote(requested)} is not supported.`,
    fix: ({ supported }) => `Send A2A-Version: ${supported.join(" or ")}.`,
    example: { requested: "2.0", supported: ["1.0", "0.3"] },
  },
});
