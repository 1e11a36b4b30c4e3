import {
  decodeMcpError,
  decodeMcpResult,
  encodeMcpResult,
  type Fault,
  type FaultError,
  isJsonObject,
  type JsonObject,
  standardErrors,
  type Text,
  textIn,
  valueAt,
} from "@recourse/contracts/internal";
import { textOf } from "../faults/read-json-rpc.ts";
import { isNamelessRefusal, type Refusal, refusalIn, SDK_PREFIX } from "../faults/sdk-refusals.ts";
import { type LanguagePack, wordingIn } from "../wording.ts";

/** What came of sending a call. */
export type Answer = { result: unknown } | { thrown: unknown };

/** The words of a tool's error or a protocol error. Nothing for a success, or a failure to reach the server. */
export function errorTextOf(answer: Answer): string | undefined {
  if ("result" in answer)
    return valueAt(answer.result, ["isError"]) === true
      ? textOf(valueAt(answer.result, ["content"]))
      : undefined;
  const { code, message } = (answer.thrown ?? {}) as JsonObject;
  return typeof code === "number" && typeof message === "string"
    ? message.replace(SDK_PREFIX, "")
    : undefined;
}

/** The Fault in an answer from a server that is built on Recourse. */
export function faultOf(answer: Answer): Fault | undefined {
  if ("result" in answer) return decodeMcpResult(answer.result);
  return decodeMcpError({ data: valueAt(answer.thrown, ["data"]) });
}

/** What an answer proves to have been refused before the tool ran. Only then may the call be sent again. */
export function refusalOf(answer: Answer, call: { name: string; arguments?: unknown }): Refusal | undefined {
  const text = errorTextOf(answer);
  if (text === undefined) return undefined;
  const fault = faultOf(answer);
  if (fault?.code === standardErrors.unknown_tool.code && fault.tool === call.name) return "name";
  if (fault) return fault.type === "validation" && fault.issues && !fault.outcome ? "arguments" : undefined;
  // Python says this of any pydantic error, a handler's too, but none runs with arguments that are no object.
  if (text === "Invalid request parameters" && !isJsonObject(call.arguments ?? {})) return "arguments";
  return refusalIn(text, call.name);
}

/** Whether a refusal may be another server's, which the tool passed on after it had acted. */
export function mayBeRelayed(answer: Answer, call: { arguments?: unknown }): boolean {
  // No tool runs with arguments that are no object.
  return isJsonObject(call.arguments ?? {}) && isNamelessRefusal(errorTextOf(answer) ?? "");
}

/** The answer as the bare client gives it, with some lines of ours after the server's own content. */
export function passOn(answer: Answer, lines: readonly string[]): unknown {
  if ("thrown" in answer) throw answer.thrown;
  const { result } = answer;
  if (lines.length === 0 || !isJsonObject(result) || !Array.isArray(result.content)) return result;
  return { ...result, content: [...result.content, { type: "text", text: lines.join("\n") }] };
}

/** An error result with some words, and then our Fault. It stands in `_meta`, where no output schema applies. */
export function errorResult(words: Text, error: FaultError, pack: LanguagePack | undefined): JsonObject {
  const { language, render } = wordingIn(pack);
  const result = encodeMcpResult(render(error), "_meta");
  const text = [textIn(words, language), result.content[0].text].filter(Boolean).join("\n");
  return { ...result, content: [{ type: "text", text }] };
}
