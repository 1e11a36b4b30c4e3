import { inputIssues, type Path, valueAt } from "@recourse/contracts/internal";
import type { SecretValues } from "../secret-values.ts";
import type { Secrets } from "../secrets.ts";
import type { RepairLog } from "./repair-log.ts";

/** Takes the secrets out of each issue's words and path. A library, a schema's author or a rule may have quoted one. */
export function hideSecrets(
  log: RepairLog,
  sent: unknown,
  repaired: unknown,
  secrets: Secrets,
  values: SecretValues,
): void {
  for (const { finding, at } of log.notes()) {
    const quotations = quotationsOf(sent, finding.path, secrets);
    quotations.push(...quotationsOf(repaired, at, secrets));
    finding.path = values.shownPath(finding.path);
    if (quotations.length === 0 && values.isEmpty) continue;
    const leaks = (text: string): boolean =>
      values.isIn(text) || quotations.some((each) => text.includes(each));
    if (leaks(String(finding.problem))) finding.problem = inputIssues.refined().problem;
    if (leaks(String(finding.fix))) finding.fix = inputIssues.refined().fix;
  }
}

/** How a library would quote the value at a path, if it is a secret: "Expected string but received 123". */
function quotationsOf(root: unknown, path: Path, secrets: Secrets): string[] {
  const value = valueAt(root, path);
  if ((typeof value !== "string" && typeof value !== "number") || value === "") return [];
  const isCovered = secrets.covers(path);
  if (!isCovered && !secrets.mayBeIn(value)) return [];
  const start = String(value).slice(0, 12);
  // A value of one or two characters would turn up in any text by chance, so it counts only where it is quoted.
  return isCovered && start.length > 2
    ? [start]
    : [`"${start}`, `'${start}`, `received ${start}`, `was ${start}`];
}
