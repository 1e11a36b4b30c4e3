import { isDeepStrictEqual } from "node:util";
import {
  type Finding,
  inputIssues,
  isJsonObject,
  type JsonObject,
  type JsonSchema,
  type Operation,
  standardErrors,
  toJsonSchema,
} from "@recourse/contracts";

export interface RestParts {
  /** Still percent-encoded, as is the query. */
  parameters: Record<string, string>;
  query: string;
  body: unknown;
}

/** Merges path, query and body into an operation's one input. Two values for one name are an issue. */
export function mergeInput(
  operation: Operation,
  { parameters, query, body }: RestParts,
): { input: JsonObject; findings: Finding[] } {
  const fields = toJsonSchema(operation.input, "input").properties ?? {};
  const values = new Map<string, { value: unknown; place: string }>();
  const findings: Finding[] = [];
  const put = (name: string, value: unknown, place: string): void => {
    const first = values.get(name);
    if (!first) values.set(name, { value, place });
    else if (!isDeepStrictEqual(first.value, value))
      findings.push({ path: [name], ...inputIssues.twoValues([first.place, place]) });
  };

  for (const [name, text] of Object.entries(parameters))
    put(name, fromText(decode(text), fields[name]), "URL");
  if (query) {
    decode(query);
    const lists = new Map<string, unknown[]>();
    for (const [name, text] of new URLSearchParams(query)) {
      const field = fields[name];
      if (!isJsonObject(field) || field.type !== "array") put(name, fromText(text, field), "query");
      else (lists.get(name) ?? lists.set(name, []).get(name))?.push(fromText(text, field.items));
    }
    for (const [name, list] of lists) put(name, list, "query");
  }
  if (isJsonObject(body)) for (const [name, value] of Object.entries(body)) put(name, value, "body");
  else if (body !== undefined) findings.push({ path: [], ...inputIssues.wrongType(body, ["object"]) });
  return { input: Object.fromEntries(Array.from(values, ([name, { value }]) => [name, value])), findings };
}

/** URLSearchParams would put U+FFFD in place of a broken escape, and so change the caller's text. */
function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    throw standardErrors.invalid_url();
  }
}

/** A URL holds only text, so there a number or a boolean in its plain spelling is no mistake. */
function fromText(text: string, field: unknown): unknown {
  const type = isJsonObject(field) ? (field as JsonSchema).type : undefined;
  if ((type === "integer" || type === "number") && String(Number(text)) === text) return Number(text);
  return type === "boolean" && (text === "true" || text === "false") ? text === "true" : text;
}
