import type { z } from "zod";
import { isPlainObject, type JsonObject } from "./json.ts";

/** An issue as a Standard Schema reports it. */
export interface StandardIssue {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
}

type StandardResult = { readonly value?: unknown; readonly issues?: readonly StandardIssue[] | undefined };

/** What zod, valibot, arktype and others have in common: https://standardschema.dev. */
export interface StandardSchema {
  readonly "~standard": {
    readonly vendor: string;
    readonly validate: (value: unknown) => StandardResult | Promise<StandardResult>;
  };
}

type JsonSchemaKeyword =
  | "$schema"
  | "$id"
  | "$ref"
  | "type"
  | "properties"
  | "items"
  | "enum"
  | "const"
  | "allOf"
  | "anyOf"
  | "oneOf"
  | "not";

/**
 * A JSON Schema, as a literal or as another library types it. An interface is not assignable to `JsonObject`, so
 * it is recognised by having one of the keywords. A `Date`, a `Map` or an array has none.
 */
type JsonSchemaLike = JsonObject | { readonly [Keyword in JsonSchemaKeyword]?: unknown };

/** Any Standard Schema, or a JSON Schema (draft-07 or 2020-12). */
export type Schema = StandardSchema | JsonSchemaLike;

type Side<S, Name extends "input" | "output", Otherwise> = S extends {
  readonly "~standard": { readonly types?: infer Types };
}
  ? NonNullable<Types> extends { readonly [Key in Name]: infer Value }
    ? Value
    : Otherwise
  : Otherwise;

/** A schema's input type. A JSON Schema has no static type, and gives `Otherwise`. */
export type InputOfSchema<S, Otherwise = unknown> = Side<S, "input", Otherwise>;
/** A schema's output type, after defaults and transforms. */
export type OutputOfSchema<S, Otherwise = unknown> = Side<S, "output", Otherwise>;

export function isStandardSchema(value: unknown): value is StandardSchema {
  if (typeof (value as Partial<StandardSchema> | undefined)?.["~standard"]?.validate !== "function")
    return false;
  // The result of `z.toJSONSchema` has a non-enumerable `~standard`, but is meant as a JSON Schema.
  return !isPlainObject(value) || Object.prototype.propertyIsEnumerable.call(value, "~standard");
}

/** Goes by a member, not by the class: zod/mini and other installed copies of zod have other classes. */
export function isZod4Schema(schema: Schema): schema is z.core.$ZodType {
  return "_zod" in schema;
}

/** A run-time check for JavaScript callers. Any other object would be read as a JSON Schema that accepts everything. */
export function requireSchema(schema: unknown, name: string): void {
  if (isStandardSchema(schema)) return;
  if (!isPlainObject(schema))
    throw new TypeError(
      `${name} must be a Standard Schema (zod 3.24 or later, valibot, arktype) or a JSON Schema.`,
    );
  if (Object.values(schema as object).some(isStandardSchema))
    throw new TypeError(`${name} is an object of schemas. Wrap it, as in z.object({ … }).`);
}
