import { type Patch, type Path, toPointer } from "@recourse/contracts";
import { applyPatch } from "../apply-patch.ts";

/** A value waits under this key while a patch builds its new surroundings. */
export const HOLDING_KEY: string = "$moving";
export const HOLDING: string = `/${HOLDING_KEY}`;

/** Below this, spelling a document out is plainer, and fits in a Fault. */
const MIN_LENGTH = 8000;
/** More splices than this would not fit in a Fault either. */
const MAX_SPLICES = 400;
const ESCAPES = /(?:\\u[\da-f]{4}|\\.)+/g;

function longestText(value: unknown, path: Path): [text: string, path: Path] {
  let longest: [string, Path] = [typeof value === "string" ? value : "", path];
  if (typeof value !== "object" || value === null) return longest;
  for (const [key, member] of Object.entries(value)) {
    const found = longestText(member, [...path, key]);
    if (found[0].length > longest[0].length) longest = found;
  }
  return longest;
}

/**
 * The steps that turn JSON text into its value without echoing the document in it: the text is cut down to that
 * document, and unescaped where it stands. Nothing when there is no such document, or it has too many escapes.
 */
export function carving(source: unknown, value: unknown, at: Path): Patch | undefined {
  if (typeof source !== "string" || source.length < MIN_LENGTH) return undefined;
  const [text, inside] = longestText(value, []);
  if (text.length < MIN_LENGTH || inside.length === 0) return undefined;
  const written = JSON.stringify(text).slice(1, -1);
  const start = source.indexOf(written);
  if (start < 0) return undefined;
  const splice = (offset: number, length: number, insert = ""): Patch[number] => ({
    op: "splice",
    path: HOLDING,
    offset,
    delete: length,
    insert,
  });
  const splices = [splice(0, start)];
  let shrunk = 0;
  for (const { index, 0: escapes } of written.matchAll(ESCAPES)) {
    if (splices.length > MAX_SPLICES) return undefined;
    const plain: string = JSON.parse(`"${escapes}"`);
    splices.push(splice(index - shrunk, escapes.length, plain));
    shrunk += escapes.length - plain.length;
  }
  const [path, pointer] = [toPointer(at), toPointer(inside)];
  const steps: Patch = [
    { op: "move", from: path, path: HOLDING },
    ...splices,
    splice(text.length, source.length - start - written.length),
    { op: "add", path, value: applyPatch(value, [{ op: "remove", path: pointer }]) },
    { op: "move", from: HOLDING, path: path + pointer },
  ];
  return JSON.stringify(steps).length < source.length ? steps : undefined;
}
