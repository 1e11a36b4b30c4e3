import type { ErrorEvent } from "../error-event.ts";
import type { Fault } from "../fault.ts";
import type { JsonObject } from "../json.ts";
import { MAX_TEXT, type Rewriter, rewrite } from "./rewrite.ts";
import { type IsSecret, secretNames } from "./secret-names.ts";
import { secretsInText } from "./secrets-in-text.ts";

const REDACTED = "[redacted]";
/** Each secret costs a search of every text. With more than this, every text is redacted whole. */
const MAX_SECRETS = 64;
/** A shorter value would match unrelated text by chance, so it is hidden only under its own key. */
const MIN_LENGTH = 3;
/** A shorter value is hidden only as a whole word: the PIN 1234, but not in the id 9912345. */
const MIN_LENGTH_WITHIN_WORD = 8;
/** A cookie value that is long enough to be a session id. */
const LONG_COOKIE = /=([^;]{16,})/g;

/**
 * An event without secrets. They are first found by the names of their fields, and then hidden wherever they
 * appear: a database error that quotes a password does not say that it is one.
 *
 * `schema` is the JSON Schema of the input. `alsoSent` is the rest of the request, which is only searched.
 */
export function redactEvent(
  { fault, occasion, cause }: ErrorEvent,
  { schema, alsoSent }: { schema?: object; alsoSent?: unknown },
): ErrorEvent {
  const { call, caller } = occasion;
  const isSecret = secretNames(schema, fault.remedies);
  const secrets = new Set<string>();
  for (const sent of [call?.input, alsoSent]) rewrite(sent, collector(secrets, isSecret, true));
  for (const part of [fault, caller, cause]) rewrite(part, collector(secrets, isSecret, false));

  const byName: Rewriter = { isSecret, secret: () => REDACTED, text: (text) => text };
  const byValue: Rewriter = { ...byName, text: hider(secrets) };
  // A caller must not be able to hide their identity or their error from the log by sending it as a password.
  const { type, code, requestId } = fault;
  return {
    fault: secrets.size > 0 ? { ...(rewrite(fault, byValue) as Fault), type, code, requestId } : fault,
    occasion: {
      ...occasion,
      ...(call && { call: { ...call, input: rewrite(call.input, byValue) as JsonObject } }),
      ...(caller !== undefined && { caller: rewrite(caller, byName) }),
    },
    cause: rewrite(cause, byValue),
  };
}

/**
 * Any value without its secrets, which are found and hidden as in an event. `notSecret` lists texts that stand
 * under a secret's name and are known to be something else, such as a complaint about that field.
 */
export function redact<Value>(value: Value, notSecret: readonly string[] = []): Value {
  const isSecret = secretNames(undefined, []);
  const kept = new Set<unknown>(notSecret);
  const secrets = new Set<string>();
  const collect = collector(secrets, isSecret, false);
  rewrite(value, { ...collect, secret: (each, key) => (kept.has(each) ? each : collect.secret(each, key)) });
  const text = hider(secrets);
  return rewrite(value, {
    isSecret,
    text,
    secret: (each) => (kept.has(each) ? text(String(each)) : REDACTED),
  }) as Value;
}

/** Adds the secrets that it meets to `secrets`, and changes nothing. */
function collector(secrets: Set<string>, isSecret: IsSecret, isInput: boolean): Rewriter {
  function add(value: string): void {
    if (secrets.size <= MAX_SECRETS) secrets.add(value).add(value.replace(/^(?:Bearer|Basic|DPoP) +/i, ""));
  }
  return {
    isSecret,
    secret(value, key) {
      const start = String(value).slice(0, MAX_TEXT);
      add(start);
      if (/cookie/i.test(key)) for (const [, each = ""] of start.matchAll(LONG_COOKIE)) add(each);
      return value;
    },
    text(text) {
      for (const value of secretsInText(text, isSecret, isInput)) {
        add(value);
        // It may be from a query string, which the app has decoded.
        add(new URLSearchParams(`v=${value}`).get("v") ?? "");
        if (secrets.size > MAX_SECRETS) break;
      }
      return text;
    },
  };
}

function hider(secrets: Set<string>): Rewriter["text"] {
  if (secrets.size > MAX_SECRETS) return () => REDACTED;
  const values = [...secrets].filter(({ length }) => length >= MIN_LENGTH);
  // Longest first, or a secret within another would leave the rest of that one.
  const spellings = [...new Set(values.flatMap(spellingsOf))].sort((a, b) => b.length - a.length);
  return (text) => spellings.reduce(hide, text);
}

/** As it is, in JSON, in SQL, in a form and in a URL. */
function spellingsOf(value: string): string[] {
  const inForm = String(new URLSearchParams({ v: value })).slice("v=".length);
  const inUrl = encodeURIComponent(value.replace(/\p{Cs}/gu, "\ufffd"));
  return [value, JSON.stringify(value).slice(1, -1), value.replaceAll("'", "''"), inForm, inUrl];
}

function hide(text: string, secret: string): string {
  if (!text.includes(secret)) return text;
  return text.replaceAll(secret, (_found, at: number) => {
    const neighbours = text.charAt(at - 1) + text.charAt(at + secret.length);
    return secret.length < MIN_LENGTH_WITHIN_WORD && /[a-z\d]/i.test(neighbours) ? secret : REDACTED;
  });
}
