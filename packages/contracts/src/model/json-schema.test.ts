import { expect, test } from "vitest";
import { z } from "zod";
import { resolveRef, toJsonSchema } from "./json-schema.ts";

test("a root with an id keeps its properties in place", () => {
  const schema = z.object({ name: z.string().describe("Its name.") }).meta({ id: "Team" });
  expect(toJsonSchema(schema, "input")).toEqual({
    type: "object",
    properties: { name: { type: "string", description: "Its name." } },
    required: ["name"],
    additionalProperties: false,
  });
});

test("a recursive root with an id keeps the definition that it refers to", () => {
  const folder = z
    .object({
      get parent() {
        return folder.optional();
      },
    })
    .meta({ id: "Files/Folder" });
  const json = toJsonSchema(folder, "output");
  expect(resolveRef(json, json.properties.parent.$ref).properties).toEqual(json.properties);
});
