import { defineContract, defineErrors, defineOperation, quote } from "@recourse/contracts";
import { z } from "zod";
import { newGuide, shapes, TOOLS } from "./job.ts";

export const errors = defineErrors({
  guide_not_found: {
    type: "not_found",
    when: "No guide has that id.",
    data: z.object({ id: z.string() }),
    message: ({ id }) => `No guide has the id ${quote(id)}.`,
    fix: "Take an id from the list of guides.",
    example: { id: "nope" },
  },
});

const reads = TOOLS.map((name, index) =>
  defineOperation({
    name,
    description: "Gives one guide.",
    route: index === 0 ? "GET /guides/{id}" : undefined,
    input: z.object(shapes.read()),
    output: z.object(shapes.guide()),
    effect: "read",
    errors: [errors.guide_not_found],
  }),
);

const add = defineOperation({
  name: "add-guide",
  description: "Adds a guide.",
  route: "POST /guides",
  input: newGuide,
  output: z.object({}),
  effect: "write",
});

export const contract = defineContract({
  name: "guides",
  docs: "https://guides.test/errors",
  errors: [errors],
  operations: [...reads, add],
});
