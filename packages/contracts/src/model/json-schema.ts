import { z } from "zod";

export type JsonSchema = z.core.JSONSchema.JSONSchema;

const converted = {
  input: new WeakMap<z.ZodType, JsonSchema>(),
  output: new WeakMap<z.ZodType, JsonSchema>(),
};

/** A schema as JSON Schema 2020-12, without `$schema`. The result is shared, so do not change it. */
export function toJsonSchema(schema: z.ZodType, io: "input" | "output"): JsonSchema {
  let json = converted[io].get(schema);
  if (!json) {
    const { $schema: _dialect, ...rest } = z.toJSONSchema(schema, {
      io,
      unrepresentable: "any",
      override: (node) => tidy(node, io),
    });
    json = rest;
    converted[io].set(schema, json);
  }
  return json;
}

function tidy(
  { zodSchema, jsonSchema }: { zodSchema: z.core.$ZodTypes; jsonSchema: JsonSchema },
  io: "input" | "output",
): void {
  // zod bounds every integer by the safe range, which tells a reader nothing.
  if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
  // A plain z.object() drops unknown keys. In an input they are issues; an output may gain members.
  const { def } = zodSchema._zod;
  if (def.type !== "object" || def.catchall) return;
  if (io === "input") jsonSchema.additionalProperties = false;
  else delete jsonSchema.additionalProperties;
}
