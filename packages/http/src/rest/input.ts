import {
  type Finding,
  inputIssues,
  isJsonObject,
  type JsonObject,
  type Operation,
  type Place,
  setMember,
  standardErrors,
  toJsonSchema,
} from "@recourse/contracts/internal";
import { fieldFromUrl, readObject } from "@recourse/validate/internal";
import { readIfMatch } from "./entity-tag.ts";

export interface RestParts {
  /** Still percent-encoded, as is the query. */
  parameters: Record<string, string>;
  query: string;
  /** If it is an object, it becomes the input: the other fields are set on it, so that a wide body is not copied. */
  body: unknown;
  /** The `If-Match` header. */
  ifMatch?: string;
}

/**
 * Merges path, query, body and `If-Match` into an operation's one input. Two values for one name are an issue,
 * and the input then has the one that comes first in that list.
 */
export function mergeInput(
  operation: Operation,
  { parameters, query, body, ifMatch }: RestParts,
): { input: JsonObject; findings: Finding[] } {
  // A body such as `[{…}]`, or JSON encoded twice, is read as its object, and reported below.
  const bodyObject = body === undefined || isJsonObject(body) ? body : readObject(body);
  const input = bodyObject ?? {};
  const findings: Finding[] = [];
  const fields = new Map<string, { value: unknown; place: Place }>();
  const add = (name: string, value: unknown, place: Place): void => {
    const first = fields.get(name);
    if (!first) fields.set(name, { value, place });
    else if (JSON.stringify(first.value) !== JSON.stringify(value))
      findings.push({ path: [name], ...inputIssues.twoValues([first.place, place]) });
  };
  const addFromBody = (name: string): void => {
    if (Object.hasOwn(input, name)) add(name, input[name], "body");
  };

  for (const name of operation.route?.parameters ?? [])
    add(name, fieldFromUrl(name, decodeOrThrow(parameters[name] ?? ""), operation.input), "URL");
  if (query) for (const [name, value] of queryFields(operation, query)) add(name, value, "query");
  for (const name of fields.keys()) addFromBody(name);
  if (operation.ifMatch && ifMatch !== undefined) {
    if (!fields.has(operation.ifMatch)) addFromBody(operation.ifMatch);
    for (const version of readIfMatch(ifMatch)) add(operation.ifMatch, version, "If-Match header");
  }
  for (const [name, { value }] of fields) setMember(input, name, value);

  if (bodyObject !== body) {
    const finding: Finding = { path: [], ...inputIssues.wrongType(inputIssues.hidden(body), ["object"]) };
    // The patch replaces the root, so it works whether the caller applies it to the body or to the merged input.
    if (bodyObject) finding.repair = { lossless: true, patch: [{ op: "replace", path: "", value: input }] };
    findings.push(finding);
  }
  return { input, findings };
}

const LANG = /(?:^|&)lang=[^&]*/g;
const LANGUAGE_FIELD = /"(?:lang\w*|locale)":/i;

/**
 * A query without the `lang` that chooses an error's language. Where the input has a language of its own, `lang`
 * may be meant for that, so it stays in the query: dropped, it could change which record a call acts on.
 */
export function withoutLang(query: string, { input }: Operation): string {
  const rest = query.replace(LANG, "");
  return rest === query || LANGUAGE_FIELD.test(JSON.stringify(toJsonSchema(input, "input"))) ? query : rest;
}

/** The query's fields. A name that is repeated for a list gives one field, with all the items. */
function queryFields(operation: Operation, query: string): [string, unknown][] {
  // Called only to throw. URLSearchParams would put U+FFFD in place of a broken escape, and so change the caller's text.
  decodeOrThrow(query);
  const scalars: [string, unknown][] = [];
  const lists = new Map<string, unknown[]>();
  for (const [name, text] of new URLSearchParams(query)) {
    const value = fieldFromUrl(name, text, operation.input);
    if (!Array.isArray(value)) scalars.push([name, value]);
    else (lists.get(name) ?? lists.set(name, []).get(name))?.push(...value);
  }
  return [...scalars, ...lists];
}

function decodeOrThrow(text: string): string {
  try {
    return text.includes("%") ? decodeURIComponent(text) : text;
  } catch {
    throw standardErrors.invalid_url();
  }
}
