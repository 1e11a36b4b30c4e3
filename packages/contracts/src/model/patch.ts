import { z } from "zod";

/** RFC 6902, plus `splice`, which edits long text without echoing it. Offsets count UTF-16 units. */
export type PatchStep =
  | { op: "add" | "replace"; path: string; value: unknown }
  | { op: "remove"; path: string }
  | { op: "move"; from: string; path: string }
  | { op: "splice"; path: string; offset: number; delete: number; insert: string };

export type Patch = PatchStep[];

const path = z.string();

export const patchSchema: z.ZodType<Patch> = z.array(
  z.discriminatedUnion("op", [
    z.object({ op: z.enum(["add", "replace"]), path, value: z.unknown() }),
    z.object({ op: z.literal("remove"), path }),
    z.object({ op: z.literal("move"), from: path, path }),
    z.object({
      op: z.literal("splice"),
      path,
      offset: z.int().min(0),
      delete: z.int().min(0),
      insert: z.string(),
    }),
  ]),
);
