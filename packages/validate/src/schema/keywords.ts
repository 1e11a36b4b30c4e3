import { isJsonObject, parsePointer, valueAt } from "@recourse/contracts";

export type Node = Keywords | boolean;

/** The keywords of draft-07 and 2020-12 that are read. */
export interface Keywords {
  $ref?: string;
  type?: string | string[];
  /** OpenAPI 3.0 */
  nullable?: boolean;
  enum?: unknown[];
  const?: unknown;
  description?: string;
  examples?: unknown[];
  default?: unknown;
  minLength?: number;
  maxLength?: number;
  pattern?: string;
  format?: string;
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number | boolean;
  exclusiveMaximum?: number | boolean;
  multipleOf?: number;
  properties?: Record<string, Node>;
  required?: string[];
  patternProperties?: Record<string, Node>;
  additionalProperties?: Node;
  unevaluatedProperties?: Node;
  propertyNames?: Node;
  minProperties?: number;
  maxProperties?: number;
  dependencies?: Record<string, Node | string[]>;
  dependentRequired?: Record<string, string[]>;
  dependentSchemas?: Record<string, Node>;
  prefixItems?: Node[];
  items?: Node | Node[];
  additionalItems?: Node;
  minItems?: number;
  maxItems?: number;
  uniqueItems?: boolean;
  contains?: Node;
  minContains?: number;
  maxContains?: number;
  allOf?: Node[];
  anyOf?: Node[];
  oneOf?: Node[];
  not?: Node;
  if?: Node;
  then?: Node;
  else?: Node;
  /** In a schema made from zod: which of its zod schemas this node came from. */
  "x-zod"?: number;
}

const NOTHING: Keywords = { type: [] };

/** The nodes that a value must satisfy all of: the given ones, and what their `$ref` and `allOf` name. */
export function conjuncts(nodes: readonly (Node | undefined)[], root: Node): Keywords[] {
  const parts = new Set<Keywords>();
  const pending = [...nodes];
  for (const node of pending) {
    if (node === false) parts.add(NOTHING);
    if (typeof node !== "object" || node === null || parts.has(node)) continue;
    parts.add(node);
    if (typeof node.$ref === "string") pending.push(resolve(node.$ref, root));
    if (Array.isArray(node.allOf)) pending.push(...node.allOf);
  }
  return [...parts];
}

/** Nothing is fetched, so a reference to another document admits any value. */
function resolve(reference: string, root: Node): Node | undefined {
  if (reference === "#" || reference.startsWith("#/"))
    return valueAt(root, parsePointer(decodeURIComponent(reference))) as Node | undefined;
  const seen = new Set<unknown>([root]);
  for (const node of seen) {
    if (typeof node !== "object" || node === null) continue;
    if (isJsonObject(node) && (node.$id === reference || `#${node.$anchor}` === reference)) return node;
    for (const member of Object.values(node)) seen.add(member);
  }
  return undefined;
}

export interface Condition {
  test: Node;
  met?: Node;
  unmet?: Node;
}

/** `if`, and the keywords that say "if this key is present". */
export function conditionsOf(node: Keywords): Condition[] {
  const dependents = [node.dependencies, node.dependentRequired, node.dependentSchemas].flatMap((each) =>
    Object.entries(each ?? {}),
  );
  return [
    ...(node.if === undefined ? [] : [{ test: node.if, met: node.then, unmet: node.else }]),
    ...dependents.map(([key, need]) => ({
      test: { type: "object", required: [key] },
      met: Array.isArray(need) ? { required: need } : need,
    })),
  ];
}
