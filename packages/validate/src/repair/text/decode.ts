import type { Confidence } from "../confidence.ts";
import { type Literal, readLiteral } from "./literal.ts";
import { fieldsInTags } from "./tool-call-tags.ts";
import { unescaped, withoutMarkup } from "./unescape.ts";

export interface Decoded {
  value: unknown;
  confidence: Confidence;
  numerals: Literal["numerals"];
}

/** Longer text is read only as it stands, since each way of repairing it costs another pass. */
const MAX_REPAIRED_LENGTH = 500_000;
const KEYWORD_ARGUMENTS = /^\w{1,100}\s?=\s?\S/;
/** An object with a few words before or after it, which may or may not say something. */
const AMID_WORDS = /^[\w\s.:]{0,80}(\{\s*".*\})[\w\s.]{0,80}$/s;
const FIRST_MEMBER = /^"[\w-]{1,100}"\s?:/;

export function looksEncoded(text: string): boolean {
  return /^\s*[[{`]/.test(text);
}

/**
 * The value that a text spells as JSON or as a Python or JavaScript literal, however it was fenced or escaped.
 * Nothing when it is beyond reading, gives a key two values, or holds a number that a double would round.
 */
export function decode(source: string): Decoded | undefined {
  const found = readWhole(source);
  return (
    found && {
      value: found.value,
      confidence: found.lenient ? "likely" : "certain",
      numerals: found.numerals,
    }
  );
}

function readWhole(source: string): Literal | undefined {
  const trimmed = source.trim();
  const inTags = trimmed.startsWith("<") && fieldsInTags(trimmed);
  if (inTags) return { value: inTags, lenient: false, numerals: [] };
  const text = withoutMarkup(trimmed);
  // `query="tides", limit=5`, as in a Python call.
  if (KEYWORD_ARGUMENTS.test(text)) return readLiteral(`{${text}}`, false);
  // A host lost the opening brace, and perhaps more.
  if (FIRST_MEMBER.test(text)) return readLiteral(text.endsWith("}") ? `{${text}` : `{${text}}`, true);
  const plain = readLiteral(text, false);
  if (plain || text.length > MAX_REPAIRED_LENGTH) return plain;
  for (const candidate of unescaped(text)) {
    const literal = readLiteral(candidate, false);
    if (literal) return literal;
  }
  const inner = looksEncoded(text) ? readLiteral(text, true) : undefined;
  const [, object] = (!inner && AMID_WORDS.exec(text)) || [];
  return inner ?? (object === undefined ? undefined : readLiteral(object, true));
}
