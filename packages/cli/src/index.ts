export type { Bump, Change, ChangeKind } from "./diff/change.ts";
export { type Diff, diffManifests } from "./diff/manifests.ts";
export { type LintFinding, lintContract } from "./lint.ts";
