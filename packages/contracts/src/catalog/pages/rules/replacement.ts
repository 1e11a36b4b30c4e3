import { type Path, toPointer } from "../../../model/pointer.ts";
import type { Finding } from "../../../model/rule.ts";

/** The repair that puts this text at a path. An empty text is no repair. */
export function replacement(path: Path, value: string, lossless: boolean): Finding["repair"] {
  return value ? { patch: [{ op: "replace", path: toPointer(path), value }], lossless } : undefined;
}
