import type { Operation } from "@recourse/contracts";
import { projectNameRule, withLanguages } from "@recourse/contracts/service";
import type { Checks } from "@recourse/validate";
import type { z } from "zod";
import type { Project } from "./projects.ts";

// One schema per operation and set of languages, which few projects differ in.
const narrowed = new Map<string, z.ZodObject>();

/** An operation's checks within a project: its languages and its name are checked in the same pass as the rest. */
export function checksFor(operation: Operation, project: Project | undefined): Checks {
  if (!project) return { schema: operation.input, rules: operation.rules };
  const key = `${operation.name} ${project.languages}`;
  const schema = narrowed.get(key) ?? withLanguages(operation.input, project.languages);
  narrowed.set(key, schema);
  const safeguards = "project_name" in operation.input.shape ? [projectNameRule(project.name)] : [];
  return { schema, rules: [...safeguards, ...operation.rules] };
}
