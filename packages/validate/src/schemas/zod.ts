import { convertZod } from "@recourse/contracts/internal";
import type { z } from "zod";
import { compile } from "./compile.ts";
import { authorsMessage, describeIssue, type RawIssue, unworded } from "./describe.ts";
import type { Keywords } from "./keywords.ts";
import { leafChecks } from "./leaf-checks.ts";
import type { Shape } from "./shape.ts";
import type { Objection, Validator } from "./validator.ts";
import { pathOf, runSkippedRefinements } from "./zod-refinements.ts";
import { strictCopy } from "./zod-strict.ts";

/** The kinds of zod schema that JSON Schema describes in full. */
const DESCRIBED = new Set(
  "any array boolean default enum lazy literal never null nullable number object optional readonly record string union unknown".split(
    " ",
  ),
);

function checksOf(schema: z.core.$ZodType): z.core.$ZodCheck[] {
  const own = schema._zod.traits.has("$ZodCheck") ? [schema as unknown as z.core.$ZodCheck] : [];
  return [...own, ...(schema._zod.def.checks ?? [])] as z.core.$ZodCheck[];
}

const isRefinement = ({ _zod }: z.core.$ZodCheck): boolean =>
  ["custom", "property", "properties"].includes(_zod.def.check);

const isOverwrite = ({ _zod }: z.core.$ZodCheck): boolean => _zod.def.check === "overwrite";

/** These take more than their JSON Schema says, so zod alone checks their values. */
function takesMoreThanItsJsonSchema({ _zod: { def } }: z.core.$ZodTypes): boolean {
  if (def.type === "pipe") return def.in._zod.def.type === "transform";
  return def.type === "catch" || def.type === "file" || ("coerce" in def && def.coerce === true);
}

function isDescribed(schema: z.core.$ZodTypes): boolean {
  const { def } = schema._zod;
  // zod converts a key for a key schema of another type, and lets a listed key be absent if its value may be.
  if (def.type === "record" && def.keyType._zod.def.type !== "string") return false;
  return (
    DESCRIBED.has(def.type) &&
    !def.error &&
    !takesMoreThanItsJsonSchema(schema) &&
    !checksOf(schema).some(isRefinement)
  );
}

/** A zod 4 schema's JSON Schema, its shape, and its validator. */
export function fromZod(zod: z.core.$ZodType): { json: Keywords; shape: Shape; validator: Validator } {
  const sources: z.core.$ZodType[] = [];
  let isDescribedInFull = true;
  let hasPlainUnion = false;
  let overwritesObject = false;
  const json = convertZod(zod, {
    io: "input",
    override({ zodSchema, jsonSchema }) {
      const { def } = zodSchema._zod;
      const node = jsonSchema as Keywords;
      isDescribedInFull &&= isDescribed(zodSchema);
      if (def.type === "union" && !("discriminator" in def)) hasPlainUnion = true;
      overwritesObject ||= def.type !== "string" && checksOf(zodSchema).some(isOverwrite);
      if (takesMoreThanItsJsonSchema(zodSchema)) {
        const kept = ["id", "writeOnly", ...(node.format === "password" ? ["format"] : [])];
        for (const keyword of Object.keys(node)) if (!kept.includes(keyword)) delete jsonSchema[keyword];
        return;
      }
      if (["string", "number", "object", "record"].includes(def.type))
        node["x-zod"] = sources.push(zodSchema) - 1;
      if (def.type !== "object") return;
      // A plain z.object() would drop unknown keys.
      if (!def.catchall) node.additionalProperties = false;
      node.required = node.required?.filter((name) => !def.shape[name]?._zod.optin);
    },
  }) as Keywords;
  const shape = compile(json, (each, parts) =>
    borrowChecks(
      each,
      parts.flatMap((part) => sources[part["x-zod"] ?? -1] ?? []),
    ),
  );
  const schema = hasPlainUnion ? strictCopy(zod, takesMoreThanItsJsonSchema) : zod;
  const run: Validator["run"] = function* (input, { async, refined }) {
    const context = { async: async && !isDescribedInFull, error: unworded.error };
    const result = schema._zod.run({ value: input, issues: [] }, context);
    const parsed = (result instanceof Promise ? yield result : result) as z.core.ParsePayload;
    const running = refined ? runSkippedRefinements(parsed, refined) : [];
    if (async && running.length > 0) yield Promise.all(running);
    const { value, issues } = parsed;
    return { value, objections: issues.length > 0 ? issues.flatMap(withinUnion).map(objectionOf) : [] };
  };
  const mayChangeInput = !isDescribedInFull || overwritesObject;
  return { json, shape, validator: { run, isDescribedInFull, isClosedWhereItDrops: true, mayChangeInput } };
}

/** zod's own checks know what JSON Schema cannot say: trimming, a pattern's flags, an author's message. */
function borrowChecks(shape: Shape, sources: z.core.$ZodType[]): void {
  const checks = (type: string): z.core.$ZodCheck[] =>
    sources.filter(({ _zod }) => _zod.def.type === type).flatMap(checksOf);
  // zod says which branch of a union it takes, and two branches may differ by a refinement alone.
  shape.exclusive = false;
  if (sources.length === 0) return;
  shape.textChecks = leafChecks(checks("string").filter((check) => !isRefinement(check)));
  shape.numberChecks = leafChecks(checks("number").filter((check) => !isRefinement(check)));
  shape.dropsProto = true;
  const refinements = checks("object").filter(isRefinement);
  if (refinements.length > 0) shape.refinements = refinements;
}

/** Of a union's branches, the one that fails by its refinements alone is the one that was meant. */
function withinUnion(issue: RawIssue): RawIssue[] {
  const meant =
    issue.code === "invalid_union" &&
    issue.errors.find((branch) => branch.every(({ code }) => code === "custom"));
  return meant
    ? meant.map((each) => ({ ...each, path: [...pathOf(issue), ...each.path] }) as RawIssue)
    : [issue];
}

function objectionOf(issue: RawIssue): Objection {
  return {
    path: pathOf(issue),
    describe: (shown) => describeIssue(issue, shown),
    get authored() {
      return authorsMessage(issue);
    },
    isRefinement: issue.code === "custom",
    isSummary: issue.code === "unrecognized_keys",
  };
}
