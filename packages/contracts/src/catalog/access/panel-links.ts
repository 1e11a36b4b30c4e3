import type { FailedCall } from "../../model/define-errors.ts";

/** The parts of a project's panel that an `escalate` remedy opens. */
export type PanelSection = "members" | "keys" | "ceilings";

/** The members of an input that say what was to change. Content never goes into a link. */
const TARGET = ["location_id", "item_id", "price_cents", "available", "path", "slug"];
const SHORT_AND_PLAIN = /^[\w/-]{1,200}$/;

/**
 * The path of a section of the panel, for the project that a call named. Its query says what was refused,
 * and to which member or key, so that the page can offer to lift the refusal or to make the change by hand.
 */
export function panelLink(
  { operation, input }: FailedCall,
  section: PanelSection,
  holderId?: string,
): string {
  if (typeof input.project_id !== "string") return "/panel";
  const facts = [["refused", operation], ["holder", holderId], ...TARGET.map((name) => [name, input[name]])];
  const query = facts
    .filter(
      ([, value]) => value !== undefined && typeof value !== "object" && SHORT_AND_PLAIN.test(String(value)),
    )
    .map(([name, value]) => `${name}=${value}`)
    .join("&");
  return `/panel/projects/${encodeURIComponent(input.project_id)}/${section}${query && `?${query}`}`;
}
