import { faultWords } from "../../catalog/standard/fault-words.ts";
import type { TellContext } from "../error-entry.ts";
import type { FaultError } from "../fault-error.ts";
import { clip, oneLine } from "../quote.ts";
import { errorText } from "./error-texts.ts";
import { ENGLISH, type Language } from "./language.ts";
import { wordsIn } from "./words.ts";

/** A thrown Fault's message, and the language that it is in. */
export function messageIn(error: FaultError, language: Language): { text: string; language: Language } {
  const worded = errorText(error.entry, "message", language, error.data);
  if (!worded) return { text: error.message, language: ENGLISH };
  // Callers match on a code that opens a message, as in "ValidationFailed: …".
  const opening = `${error.code}: `;
  const hasLostCode = error.message.startsWith(opening) && !worded.text.startsWith(opening);
  return hasLostCode ? { ...worded, text: opening + worded.text } : worded;
}

export function fixIn({ entry, data, options }: FaultError, language: Language): string {
  const fix = errorText(entry, "fix", language, data)?.text ?? entry.fix(data);
  return options?.outcome === "unknown" ? wordsIn(faultWords, language).unknownOutcome(fix) : fix;
}

const MAX_TELL_LENGTH = 600;

/** The `tell` of an error that has none of its own. */
export function plainTell(message: string, fix: string = ""): string {
  return `${message} ${fix}`.trimEnd();
}

/** The sentence for the person. */
export function tellIn(error: FaultError, language: Language, context: TellContext): string {
  const { entry, data } = error;
  const own = errorText(entry, "tell", language, data, context)?.text ?? englishTell(error, context);
  return oneLine(
    clip(own ?? plainTell(messageIn(error, language).text, fixIn(error, language)), MAX_TELL_LENGTH),
  );
}

/** `Intl` throws on an unknown currency or tag. The refusal must not become a server failure for that. */
function englishTell({ entry, data }: FaultError, context: TellContext): string | undefined {
  try {
    return entry.tell?.(data, context);
  } catch {
    return undefined;
  }
}
