import { z } from "zod";
import type { FailedCall } from "../../model/define-errors.ts";
import { type EscalateRemedy, remedy } from "../../model/remedy.ts";

/** Whose role or locations fell short. It decides where in the panel the refusal is lifted. */
export const holder: z.ZodEnum<{ person: "person"; key: "key" }> = z.enum(["person", "key"]);

/** The members of an input that say what was to change. Content never goes into a link. */
const TARGET = ["location_id", "item_id", "price_cents", "available", "path", "slug"];
const SHORT_AND_PLAIN = /^[\w/-]{1,200}$/;

/** Sends a manager to the member or the key that was refused. */
export function escalateAccess(
  refused: { holder: z.output<typeof holder>; holder_id: string },
  call: FailedCall,
): EscalateRemedy[] {
  const section = refused.holder === "key" ? "keys" : "members";
  return toManager(call, `/${section}${refusalQuery(call, refused.holder_id)}`);
}

export function escalateCeiling(call: FailedCall): EscalateRemedy[] {
  return toManager(call, `/ceilings${refusalQuery(call)}`);
}

/** Sends a manager to the panel of the project that the call named, or to a `place` within it. */
export function toManager({ input: { project_id } }: FailedCall, place: string = ""): EscalateRemedy[] {
  const url =
    typeof project_id === "string" ? `/panel/projects/${encodeURIComponent(project_id)}${place}` : "/panel";
  return [remedy.escalate({ to: "manager", url })];
}

/** What was refused, and to whom, so that the page can offer to lift the refusal or to make the change by hand. */
function refusalQuery({ operation, input }: FailedCall, holderId?: string): string {
  const facts = [["refused", operation], ["holder", holderId], ...TARGET.map((name) => [name, input[name]])];
  const query = facts
    .filter(
      ([, value]) => value !== undefined && typeof value !== "object" && SHORT_AND_PLAIN.test(String(value)),
    )
    .map(([name, value]) => `${name}=${value}`)
    .join("&");
  return query && `?${query}`;
}
