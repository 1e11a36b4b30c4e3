import { type JsonObject, setMember } from "@recourse/contracts";
import { LIMITS } from "../limits.ts";
import { exactNumber } from "./numbers.ts";
import { unescaped } from "./unescape.ts";

// JSON.parse keeps the last of two equal keys and rounds long numbers, and the lenient parsers on npm do the
// same or guess at broken text. Either would change what the caller meant, so this one reads or gives up.

const UNREADABLE = Symbol();
const WORDS = new Map<string, unknown>(
  Object.entries({ true: true, false: false, null: null, True: true, False: false, None: null, nil: null }),
);
const ESCAPES = new Map(
  Object.entries({ n: "\n", r: "\r", t: "\t", b: "\b", f: "\f", "/": "/", "\\": "\\", '"': '"', "'": "'" }),
);
const CLOSERS = new Map(
  Object.entries({ "[": "]", "(": ")", "{": "}", '"': '"', "'": "'", "“": "”", "‘": "’" }),
);
const SPACE = /\s*/y;
const WORD = /[\p{L}\p{N}_$.+-]{1,200}/uy;
const SYMBOL_MARK = /(?<==>\s?):(?=\p{L})/uy;
const CODE = /x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}/y;
const FENCE = /^(?:`{3}[\w-]*(?=[\s[{])|`{1,3})/;

export function looksEncoded(text: string): boolean {
  return /^\s*[[{`]/.test(text);
}

/**
 * The value that a text spells as JSON, or as a Python, JavaScript or Ruby literal, fenced or escaped or not.
 * Nothing when it is broken, repeats a key, or holds a number that a double would round.
 */
export function decode(source: string): unknown {
  const text = unfenced(source.trim());
  return literal(text) ?? unescaped(text).reduce<unknown>((found, each) => found ?? literal(each), undefined);
}

function literal(text: string): unknown {
  let at = 0;
  let values = 0;

  function match(pattern: RegExp): string {
    pattern.lastIndex = at;
    const [found = ""] = pattern.exec(text) ?? [];
    at += found.length;
    return found;
  }

  function peek(): string {
    if (text.charCodeAt(at) <= 32) match(SPACE);
    return text.charAt(at);
  }

  function skip(mark: string): boolean {
    const found = peek() === mark;
    if (found) at++;
    return found;
  }

  function quoted(closer: string): string {
    const pieces: string[] = [];
    for (let start = at; at < text.length; ) {
      const char = text[at++];
      if (char !== closer && char !== "\\") continue;
      pieces.push(text.slice(start, at - 1));
      if (char === closer) return pieces.join("");
      const short = ESCAPES.get(text.charAt(at));
      const code = short ? text.charAt(at++) : match(CODE);
      if (!code) break;
      pieces.push(short ?? String.fromCodePoint(Number.parseInt(code.slice(1), 16)));
      start = at;
    }
    throw UNREADABLE;
  }

  function separated(closer: string, each: () => void): void {
    while (!skip(closer)) {
      each();
      if (!skip(",") && peek() !== closer) throw UNREADABLE;
    }
  }

  function members(depth: number): JsonObject {
    const object: JsonObject = {};
    separated("}", () => {
      // Ruby writes {:a => 1} and {"a" => 1}.
      skip(":");
      const key = CLOSERS.has(peek()) ? value(depth) : match(WORD) || undefined;
      if (
        typeof key !== "string" ||
        key.length > LIMITS.keyLength ||
        Object.hasOwn(object, key) ||
        !(skip(":") || (skip("=") && skip(">")))
      )
        throw UNREADABLE;
      setMember(object, key, value(depth));
    });
    return object;
  }

  function value(depth: number): unknown {
    if (depth > LIMITS.depth || ++values > LIMITS.values) throw UNREADABLE;
    const closer = CLOSERS.get(peek());
    if (!closer && match(SYMBOL_MARK)) return match(WORD);
    if (!closer) return scalar(match(WORD));
    at++;
    if (closer === "}") return members(depth + 1);
    if (closer !== "]" && closer !== ")") return quoted(closer);
    const items: unknown[] = [];
    const start = at;
    separated(closer, () => items.push(value(depth + 1)));
    // (5) is no tuple, and in accounts it is minus five.
    if (
      closer === ")" &&
      items.length === 1 &&
      !text
        .slice(start, at - 1)
        .trimEnd()
        .endsWith(",")
    )
      throw UNREADABLE;
    return items;
  }

  try {
    const decoded = CLOSERS.has(text.charAt(0)) ? value(0) : undefined;
    return at === text.length ? decoded : undefined;
  } catch (thrown) {
    if (thrown === UNREADABLE) return undefined;
    throw thrown;
  }
}

function scalar(word: string): unknown {
  // A leading zero is octal to some and padding to others, as in [1,000].
  const value = WORDS.has(word) ? WORDS.get(word) : /^[+-]?0\d/.test(word) ? undefined : exactNumber(word);
  if (value === undefined) throw UNREADABLE;
  return value;
}

function unfenced(text: string): string {
  const [opening] = FENCE.exec(text) ?? [];
  const closing = opening?.replace(/[^`]/g, "");
  return opening && closing && text.endsWith(closing)
    ? text.slice(opening.length, -closing.length).trim()
    : text;
}
