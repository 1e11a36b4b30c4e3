import { clientErrors } from "../catalog/standard/client.ts";
import { faultWords } from "../catalog/standard/fault-words.ts";
import { standardErrors } from "../catalog/standard/index.ts";
import { proxyErrors } from "../catalog/standard/proxy.ts";
import type { Contract } from "../model/define-contract.ts";
import type { Fault } from "../model/fault.ts";
import type { Issue } from "../model/issue.ts";
import { plainTell } from "../model/language/fault-texts.ts";
import { ENGLISH, type Language } from "../model/language/language.ts";
import { wordsIn } from "../model/language/words.ts";
import { oneLine } from "../model/quote.ts";
import { type EscalateRemedy, findRemedy } from "../model/remedy.ts";

const UNKNOWN_OUTCOME = "outcome: unknown";

/**
 * The Fault as text that stands alone, since most hosts show a model nothing else. `language` is the one that the
 * Fault was rendered in. Labels that are wire names, such as `code` and `escalate`, are the same in every language.
 */
export function encodeText(fault: Fault, language: Language = ENGLISH): string {
  const words = wordsIn(faultWords, language);
  let text = oneLine(fault.message);
  if (Array.isArray(fault.issues))
    for (const issue of fault.issues) text += `\n${issueLine(issue, language)}`;
  if (fault.omitted_issues) text += `\n- ${words.moreIssues(fault.omitted_issues)}`;
  if (fault.fix) text += `\n${words.fixLabel}: ${oneLine(fault.fix)}`;
  const stop = findRemedy(fault.remedies, "escalate");
  if (stop) text += `\n${oneLine(words.stop(stop.to, stop.url))}\n${escalationLine(stop, fault)}`;
  if (fault.outcome) text += `\n${UNKNOWN_OUTCOME}`;
  // A client's own refusal was never sent, so it has no request id.
  const id = fault.requestId && `, request id: ${fault.requestId}`;
  return `${text}\n(code: ${fault.code ?? fault.type}${id})`;
}

/** One issue as a line of text. */
export function issueLine(
  { field, problem, fix, supported_values, valid_examples, expected_range, offset }: Issue,
  language: Language = ENGLISH,
): string {
  const words = wordsIn(faultWords, language);
  let line = `- ${field || words.wholeInput}: ${problem}`;
  if (offset !== undefined) line += ` | offset: ${offset}`;
  if (supported_values) line += ` | supported_values: ${JSON.stringify(supported_values)}`;
  if (valid_examples) line += ` | valid_examples: ${JSON.stringify(valid_examples)}`;
  if (expected_range) line += ` | expected_range: ${words.range(expected_range)}`;
  return oneLine(`${line} | fix: ${fix}`);
}

/** A `tell` that is only the message and the fix is not said twice. */
function escalationLine({ to, url, tell }: EscalateRemedy, { message, fix }: Fault): string {
  const isOwn = tell && tell !== plainTell(message, fix);
  return oneLine(`escalate: ${to}${url ? ` | url: ${url}` : ""}${isOwn ? ` | tell: ${tell}` : ""}`);
}

const OWN_CODES = new Set([standardErrors, clientErrors, proxyErrors].flatMap(Object.keys));
const LAST_LINE = /^\(code: ([^\s,]+)(?:, request id: (\S*))?\)$/;
const ESCALATION = /^escalate: (.*?)(?: \| url: (\S+))?(?: \| tell: (.*))?$/;

/**
 * Reads the text back, for a host that kept nothing else. It gives the code, the request id, the message, the fix,
 * the outcome and an escalation. The type needs the contract. It goes by the order of the lines and by wire
 * names, so it reads every language.
 */
export function decodeText(text: string, contract?: Contract): Fault | undefined {
  const [message = "", ...lines] = text.trimEnd().split(/\r?\n/);
  const [, code, requestId] = LAST_LINE.exec(lines.pop() ?? "") ?? [];
  if (!code) return undefined;
  const entry = contract?.errors.get(code);
  // Any server may end its words with a code. Ours also have a request id, or a code that we know.
  if (requestId === undefined && !entry && !OWN_CODES.has(code)) return undefined;
  const isOutcomeUnknown = lines.at(-1) === UNKNOWN_OUTCOME;
  if (isOutcomeUnknown) lines.pop();
  const [, to, url, tell] = ESCALATION.exec(lines.at(-1) ?? "") ?? [];
  const labelled = lines.slice(0, to ? -2 : undefined).find((line) => !line.startsWith("- "));
  const fix = labelled?.slice(labelled.indexOf(": ") + 2);
  return {
    type: entry?.type ?? "internal",
    code,
    requestId: requestId ?? "",
    message,
    ...(fix && { fix }),
    ...(isOutcomeUnknown && { outcome: "unknown" }),
    remedies: to
      ? [{ kind: "escalate", auto: false, to, ...(url && { url }), tell: tell ?? plainTell(message, fix) }]
      : [],
  };
}
