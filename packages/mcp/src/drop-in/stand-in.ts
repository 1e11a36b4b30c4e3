import { z } from "zod";

/**
 * A schema that an SDK lists exactly as it would the real one, but that lets any input through. The SDKs
 * refuse bad arguments before a callback runs, in words that cannot be changed, so we check them after.
 */
export function standIn(schema: object): object {
  const members: PropertyDescriptorMap = {
    // 2.x validates through Standard Schema, and 1.x calls a zod 3 schema's own method.
    "~standard": {
      value: { ...Reflect.get(schema, "~standard"), validate: (value: unknown) => ({ value }) },
    },
    safeParseAsync: { value: async (data: unknown) => ({ success: true, data }) },
  };
  if ("_zod" in schema) {
    // 1.x hands a zod 4 schema to zod's own functions.
    const real = schema as z.core.$ZodType;
    const toJSONSchema = (): object => z.toJSONSchema(real, { target: "draft-7", io: "input" });
    members._zod = {
      value: Object.create(real._zod, {
        run: { value: (payload: unknown) => payload },
        parent: { value: undefined },
        toJSONSchema: { value: toJSONSchema },
      }),
    };
  }
  return Object.create(schema, members);
}
