import { z } from "zod";
import { ROLES } from "./roles.ts";
import { securedOperation } from "./secured-operation.ts";

export const accessOperations = [
  securedOperation({
    name: "list-my-projects",
    title: "List my projects",
    description: "Lists the projects that you can work on, with your role in each. Start here.",
    route: "GET /v1/projects",
    scope: "read",
    effect: "read",
    input: z.object({}),
    output: z.object({
      projects: z.array(
        z.object({ project_id: z.string(), project_name: z.string(), slug: z.string(), role: z.enum(ROLES) }),
      ),
    }),
  }),
] as const;
