import { inputIssues, type StandardIssue, type StandardSchema, valueAt } from "@recourse/contracts/internal";
import { defaultErrorMap, type ZodIssueOptionalMessage, type ZodType } from "zod/v3";
import { phraseOf } from "./describe.ts";
import { describeValibot } from "./valibot.ts";
import type { Objection, Validator } from "./validator.ts";

type Result = { value?: unknown; issues?: readonly StandardIssue[] };

/** What each library calls an issue from the author's own code: zod, valibot, arktype. */
const REFINEMENTS = new Set<unknown>(["custom", "check", "partial_check", "raw_check", "predicate"]);

/**
 * Whether a message is the library's own, by the library's name. Standard Schema does not say. Another
 * library's messages all count as the author's, and are kept.
 */
const IS_STOCK_MESSAGE: Readonly<Record<string, (issue: StandardIssue) => boolean>> = {
  zod: (issue) =>
    issue.message ===
    defaultErrorMap(issue as ZodIssueOptionalMessage, { defaultError: "", data: undefined }).message,
  valibot: ({ message }) => /^Invalid [\w -]+: (?:Expected .+ but r|R)eceived /s.test(message),
  arktype: (issue) => {
    const configured = Object.keys(Reflect.get(issue, "meta") ?? {});
    return !["message", "problem", "expected"].some((name) => configured.includes(name));
  },
};

/** The validator of zod 3, valibot, arktype or any other Standard Schema. */
export function fromStandardSchema(schema: StandardSchema): Validator {
  const { vendor } = schema["~standard"];
  const isStock = Object.hasOwn(IS_STOCK_MESSAGE, vendor) ? IS_STOCK_MESSAGE[vendor] : undefined;

  function objectionOf(issue: StandardIssue, input: unknown): Objection {
    const path = Array.from(issue.path ?? [], (step) => {
      const key = typeof step === "object" ? step.key : step;
      return typeof key === "number" ? key : String(key);
    });
    const kind: unknown = Reflect.get(issue, "code") ?? Reflect.get(issue, "type");
    const isRefinement = REFINEMENTS.has(kind);
    // The MCP SDK's `fromJsonSchema` joins all that it found in one issue with no path.
    const isSummary = kind === "unrecognized_keys" || (kind === undefined && issue.path === undefined);
    const authored = !isSummary && !isStock?.(issue) ? (phraseOf(issue) ?? issue.message) : undefined;
    const isMissing = !authored && !isRefinement && path.length > 0 && valueAt(input, path) === undefined;
    const describe: Objection["describe"] = (shown) => {
      if (isMissing) return inputIssues.missing([]);
      if (vendor === "valibot" && !authored) return describeValibot(issue, shown);
      return inputIssues.refined(authored ?? issue.message);
    };
    return { path, describe, authored, isRefinement, isSummary };
  }

  return {
    isDescribedInFull: false,
    isClosedWhereItDrops: false,
    mayChangeInput: true,
    *run(input, { async }) {
      const result = check(schema, input, async);
      const { value, issues } = (result instanceof Promise ? yield result : result) as Result;
      const told = issues?.length === 0 ? [{ message: "" }] : (issues ?? []);
      return { value, objections: Array.from(told, (issue) => objectionOf(issue, input)) };
    },
  };
}

function check(schema: StandardSchema, input: unknown, async: boolean): Result | Promise<Result> {
  // zod 3's Standard Schema tries a synchronous pass first, and would run an async refinement twice.
  if (!async || schema["~standard"].vendor !== "zod" || !("safeParseAsync" in schema))
    return schema["~standard"].validate(input);
  return (schema as unknown as ZodType)
    .safeParseAsync(input)
    .then(({ data, error }) => ({ value: data, issues: error?.issues }));
}
