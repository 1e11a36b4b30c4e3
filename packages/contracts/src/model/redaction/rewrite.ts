import type { IsSecret } from "./secret-names.ts";

/** What to put in place of each part of a value. Return the part itself to keep it. */
export interface Rewriter {
  isSecret: IsSecret;
  /** Gets each string and number under a secret key. */
  secret(value: string | number | bigint, key: string): unknown;
  /** Gets every other string. */
  text(value: string): string;
}

/** The most characters of one text that are searched. */
export const MAX_TEXT: number = 20_000;

// Whatever is past these limits is omitted, so a huge input can neither slow the log down nor hide a secret from it.
const LIMITS = {
  depth: 32,
  membersOfOne: 1000,
  members: 5000,
  charactersOfOne: MAX_TEXT,
  characters: 200_000,
};
/** A text this short is searched even when the characters are used up. It may be an id. */
const SHORT_TEXT = 100;
const OMITTED = "[omitted]";

/** Where a patch step, a validator's issue or a name-value pair keeps a value, and where it names its field. */
const VALUE_KEY = /^(?:input|received|data|meta|(?:rejected|attempted|invalid)?_?value)$/i;
const LABEL_KEYS = [
  "path",
  "name",
  "key",
  "field",
  "loc",
  "param",
  "property",
  "pointer",
  "propertyName",
  "PropertyName",
  "propertyPath",
  "instancePath",
];

/** A copy with its strings and secrets rewritten. A part that needs no change is not copied, and none is changed. */
export function rewrite(root: unknown, { isSecret, secret, text }: Rewriter): unknown {
  const ancestors: object[] = [];
  let { members, characters } = LIMITS;

  function visit(value: unknown, secretKey: string | undefined): unknown {
    if (typeof value === "string" || typeof value === "number" || typeof value === "bigint") {
      if (secretKey !== undefined) return secret(value, secretKey);
      return typeof value === "string" ? text(bounded(value)) : value;
    }
    if (typeof value !== "object" || value === null) return value;
    if (ancestors.includes(value)) return "[circular]";
    if (members <= 0 || ancestors.length >= LIMITS.depth || isOpaque(value)) return OMITTED;
    ancestors.push(value);
    const view = viewOf(value);
    const result = view === undefined ? visitMembers(value, secretKey) : visit(view, secretKey);
    ancestors.pop();
    return result === view ? value : result;
  }

  function bounded(value: string): string {
    const room = Math.max(SHORT_TEXT, Math.min(characters, LIMITS.charactersOfOne));
    characters -= Math.min(value.length, room);
    // Without its last word, which may be half of a secret.
    return value.length <= room
      ? value
      : `${value.slice(0, Math.max(0, value.lastIndexOf(" ", room)))} ${OMITTED}`;
  }

  function visitMembers(object: object, secretKey: string | undefined): object {
    const all = keysOf(object);
    const keys = all.slice(0, LIMITS.membersOfOne);
    members -= keys.length;
    let changed = keys.length < all.length;
    const entries = keys.map((key): [string, unknown] => {
      const before = read(object, key);
      const after = visit(before, holdsSecret(object, key) ? key : secretKey);
      // A form parser makes one key of a whole JSON body.
      const name = /[=:]/.test(key) ? text(bounded(key)) : key;
      changed ||= name !== key || !Object.is(before, after);
      return [name, after];
    });
    if (keys.length < all.length) entries.push([Array.isArray(object) ? String(keys.length) : "…", OMITTED]);
    return changed ? copyOf(object, entries) : object;
  }

  function holdsSecret(object: object, key: string): boolean {
    if (Array.isArray(object)) return key === "1" && object.length === 2 && namesSecret(object[0]);
    // body-parser keeps the whole text that it could not parse.
    if (key === "body" && object instanceof SyntaxError) return true;
    return (
      isSecret(key) ||
      // JSON:API names the field under `source`.
      (VALUE_KEY.test(key) && (isAboutSecret(object) || isAboutSecret(read(object, "source"))))
    );
  }

  function isAboutSecret(object: unknown): boolean {
    if (typeof object !== "object" || object === null) return false;
    return LABEL_KEYS.some((key) => {
      const label = read(object, key);
      return Array.isArray(label) ? label.some(namesSecret) : namesSecret(label);
    });
  }

  function namesSecret(label: unknown): boolean {
    return typeof label === "string" && label.length <= SHORT_TEXT && label.split("/").some(isSecret);
  }

  return visit(root, undefined);
}

/** Bytes, and the sockets and requests that an HTTP client's error refers to. */
function isOpaque(value: object): boolean {
  return (
    ArrayBuffer.isView(value) || value instanceof ArrayBuffer || typeof read(value, "pipe") === "function"
  );
}

/** The content of an object such as a URL or a Map, which a logger prints although no member holds it. */
function viewOf(value: object): unknown {
  switch (read(value, Symbol.toStringTag)) {
    case "URL":
    case "URLSearchParams":
      return String(value);
    case "Map":
    case "Set":
    case "Headers":
    case "FormData":
      return Array.from(value as Iterable<unknown>);
    case "Request":
    case "Response":
      return { url: read(value, "url"), status: read(value, "status"), headers: read(value, "headers") };
    default:
      return undefined;
  }
}

/** A logger prints these of an error too, although they are inherited or not enumerable. */
function keysOf(object: object): string[] {
  if (!(object instanceof Error)) return Object.keys(object);
  const inherited = ["name", "message", "stack", "code"].filter((key) => key in object);
  return [...new Set([...inherited, ...Object.getOwnPropertyNames(object)])];
}

function read(object: object, key: PropertyKey): unknown {
  try {
    return Reflect.get(object, key);
  } catch {
    return undefined;
  }
}

/** A copy of the same class, so that `instanceof` still holds. */
function copyOf(object: object, entries: [string, unknown][]): object {
  if (Array.isArray(object)) return entries.map(([, value]) => value);
  const copy: object = Object.setPrototypeOf(
    object instanceof Error ? new Error() : {},
    Object.getPrototypeOf(object),
  );
  for (const [key, value] of entries) {
    const enumerable = Object.getOwnPropertyDescriptor(object, key)?.enumerable ?? !(key in object);
    Object.defineProperty(copy, key, { value, enumerable, writable: true, configurable: true });
  }
  return copy;
}
