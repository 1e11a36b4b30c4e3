import type { Operation } from "@recourse/contracts";
import { projectNameRule, withLanguages } from "@recourse/contracts/service";
import type { Checks } from "@recourse/validate";
import { LRUCache } from "lru-cache";
import type { z } from "zod";
import { customPageRules, withinMarkdownLimits } from "./pages/parsing/rules.ts";
import type { Project } from "./projects.ts";

/** Rules that need a parser, which `contracts` does not load. */
const PARSING_RULES: Record<string, Checks["rules"]> = {
  "create-page": [withinMarkdownLimits],
  "update-page": [withinMarkdownLimits],
  "upload-custom-page": customPageRules,
};

// One schema per operation and set of languages, which few projects differ in.
const narrowed = new LRUCache<string, z.ZodObject>({ max: 1000 });

/** An operation's checks within a project: its languages and its name are checked in the same pass as the rest. */
export function checksFor(operation: Operation, project: Project | undefined): Checks {
  const rules = [...operation.rules, ...(PARSING_RULES[operation.name] ?? [])];
  if (!project) return { schema: operation.input, rules };
  const key = `${operation.name} ${project.languages}`;
  let schema = narrowed.get(key);
  if (!schema) {
    schema = withLanguages(operation.input, project.languages);
    narrowed.set(key, schema);
  }
  const safeguards = "project_name" in operation.input.shape ? [projectNameRule(project.name)] : [];
  return { schema, rules: [...safeguards, ...rules] };
}
