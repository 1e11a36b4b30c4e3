import { type JsonObject, setMember } from "@recourse/contracts/internal";
import { LIMITS } from "../../limits.ts";
import { sameJson } from "../../same-json.ts";
import { exactNumber } from "./numbers.ts";

// JSON.parse keeps the last of two equal keys and rounds long numbers, and the lenient parsers on npm do the
// same or guess without saying so. Either could change what the caller meant, so this one says when it guessed.

export interface Literal {
  value: unknown;
  /** The text was broken in a way that could be repaired differently. */
  lenient: boolean;
  /** The numbers that are written in a way of their own: 1.0, 1e3. */
  numerals: [number, string][];
}

/** Text that holds more values than this is no slip of a model, and is not read. */
const MAX_VALUES = 100_000;
/** Kept as one list, the pieces of a text of millions of escapes would take hundreds of megabytes. */
const PIECES_PER_JOIN = 2000;

const UNREADABLE = Symbol();
const WORDS = new Map<string, unknown>(
  Object.entries({ true: true, false: false, null: null, True: true, False: false, None: null }),
);
const ESCAPES = new Map(
  Object.entries({ n: "\n", r: "\r", t: "\t", b: "\b", f: "\f", "/": "/", "\\": "\\", '"': '"', "'": "'" }),
);
const [COMMA, COLON, EQUALS, SLASH, BACKSLASH, QUOTE] = [0x2c, 0x3a, 0x3d, 0x2f, 0x5c, 0x22];
const [END_OF_LIST, END_OF_TUPLE, END_OF_OBJECT, END_OF_TEXT] = [0x5d, 0x29, 0x7d, -1];
const CLOSERS = new Map(
  ["[]", "()", "{}", '""', "''", "“”", "‘’"].map((pair) => [pair.charCodeAt(0), pair.charCodeAt(1)]),
);
// Between tokens, a backslash and an n can only be a line break that was escaped once too often.
const SPACE = /(?:\s+|\\[nrt]){0,1000}/y;
const COMMENT = /\/\/[^\n]*|\/\*[\s\S]*?\*\//y;
const WORD = /[\p{L}\p{N}_$.+-]{1,200}/uy;
const BARE_TEXT = /[^,[\]{}"'\n]{1,200}/y;
const AFTER_VALUE = /\s{0,100}(?:[,:\]})]|\/[/*]|$)/y;
const CODE = /x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}/y;

/**
 * Reads JSON, or a Python or JavaScript literal. `lenient` also allows what has a likely reading but not only
 * one: a comment, text without quotes, a quote or backslash that is not escaped, a last brace that is missing.
 */
export function readLiteral(text: string, lenient: boolean): Literal | undefined {
  if (!CLOSERS.has(text.charCodeAt(0))) return undefined;
  const reader = new Reader(text, lenient);
  try {
    const value = reader.value(0);
    return reader.peek() === END_OF_TEXT ? { value, lenient, numerals: reader.numerals } : undefined;
  } catch (thrown) {
    if (thrown === UNREADABLE) return undefined;
    throw thrown;
  }
}

class Reader {
  readonly numerals: Literal["numerals"] = [];
  readonly #text: string;
  readonly #lenient: boolean;
  #at = 0;
  #values = 0;

  constructor(text: string, lenient: boolean) {
    this.#text = text;
    this.#lenient = lenient;
  }

  value(depth: number): unknown {
    if (depth > LIMITS.depth || ++this.#values > MAX_VALUES) throw UNREADABLE;
    const before = this.#codeAt(this.#at - 1);
    const closer = CLOSERS.get(this.peek());
    if (!closer) return this.#scalar(before === COLON || before === EQUALS);
    this.#at++;
    if (closer === END_OF_OBJECT) return this.#members(depth + 1);
    return closer === END_OF_LIST || closer === END_OF_TUPLE
      ? this.#items(closer, depth + 1)
      : this.#quoted(closer);
  }

  /** The code of the next character that is no space, and in no comment. */
  peek(): number {
    const next = this.#codeAt(this.#at);
    if (next === END_OF_TEXT || (next > 32 && next !== BACKSLASH && next !== SLASH)) return next;
    if (next !== SLASH) this.#match(SPACE);
    while (this.#lenient && this.#match(COMMENT)) this.#match(SPACE);
    return this.#codeAt(this.#at);
  }

  #codeAt(index: number): number {
    return index >= 0 && index < this.#text.length ? this.#text.charCodeAt(index) : END_OF_TEXT;
  }

  #follows(pattern: RegExp): boolean {
    pattern.lastIndex = this.#at;
    return pattern.test(this.#text);
  }

  #match(pattern: RegExp): string {
    const start = this.#at;
    if (this.#follows(pattern)) this.#at = pattern.lastIndex;
    return this.#text.slice(start, this.#at);
  }

  #skip(mark: number): boolean {
    const found = this.peek() === mark;
    if (found) this.#at++;
    return found;
  }

  #quoted(closer: number): string {
    const text = this.#text;
    const pieces: string[] = [];
    let joined = "";
    let hasBareBackslash = false;
    for (let start = this.#at; this.#at < text.length; ) {
      const char = text.charCodeAt(this.#at++);
      if (char === closer && (!this.#lenient || this.#follows(AFTER_VALUE)))
        return (pieces.length > 0 ? joined + pieces.join("") : "") + text.slice(start, this.#at - 1);
      if (char !== BACKSLASH) continue;
      const before = text.slice(start, this.#at - 1);
      const short = ESCAPES.get(text.charAt(this.#at));
      const code = short ? text.charAt(this.#at++) : this.#match(CODE);
      // In "C:\data\new", one backslash that is no escape shows that the other is none either.
      hasBareBackslash ||= !code;
      if (hasBareBackslash && (!this.#lenient || code || pieces.length > 0)) break;
      if (!code) continue;
      if (pieces.length >= PIECES_PER_JOIN) joined += pieces.splice(0).join("");
      pieces.push(before, short ?? String.fromCodePoint(Number.parseInt(code.slice(1), 16)));
      start = this.#at;
    }
    throw UNREADABLE;
  }

  #items(closer: number, depth: number): unknown[] {
    const list: unknown[] = [];
    let comma = false;
    while (!this.#skip(closer)) {
      list.push(this.value(depth));
      comma = this.#skip(COMMA);
      if (!comma && this.peek() !== closer) throw UNREADABLE;
    }
    // (5) is no tuple, and in accounts it is minus five.
    if (closer === END_OF_TUPLE && list.length === 1 && !comma) throw UNREADABLE;
    return list;
  }

  #members(depth: number): JsonObject {
    const object: JsonObject = {};
    while (!this.#skip(END_OF_OBJECT)) {
      const key = CLOSERS.has(this.peek()) ? this.value(depth) : this.#match(WORD) || undefined;
      if (
        typeof key !== "string" ||
        key.length > LIMITS.keyLength ||
        !(this.#skip(COLON) || this.#skip(EQUALS))
      )
        throw UNREADABLE;
      const member = this.value(depth);
      if (Object.hasOwn(object, key) && !sameJson(object[key], member)) throw UNREADABLE;
      setMember(object, key, member);
      const end = this.#at;
      if (this.#skip(COMMA) || this.peek() === END_OF_OBJECT) continue;
      // A number at the very end may have lost digits.
      if (this.#lenient && this.#at === this.#text.length && depth === 1 && typeof member !== "number") break;
      // A missing comma is plain to see only where space and a quoted key follow.
      if (this.#at === end || this.peek() !== QUOTE) throw UNREADABLE;
    }
    return object;
  }

  #scalar(isMember: boolean): unknown {
    const start = this.#at;
    const word = this.#match(WORD);
    const known = WORDS.has(word) ? WORDS.get(word) : this.#number(word);
    if (known !== undefined && (!this.#lenient || this.#follows(AFTER_VALUE))) return known;
    this.#at = start;
    // In a list, bare words are left to the rule for separated lists.
    const bare = this.#lenient && isMember ? this.#match(BARE_TEXT).trim() : "";
    if (
      !/\p{L}/u.test(bare) ||
      /^(?:undefined|NaN|-?Infinity|[\d.+e-]+)$/.test(bare) ||
      this.#at === this.#text.length
    )
      throw UNREADABLE;
    return bare;
  }

  #number(word: string): number | undefined {
    // A leading zero is octal to some and padding to others, as in [1,000].
    const number = /^[+-]?0\d/.test(word) ? undefined : exactNumber(word);
    if (number !== undefined && String(number) !== word) this.numerals.push([number, word]);
    return number;
  }
}
