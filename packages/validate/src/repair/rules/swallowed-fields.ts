import { inputIssues, type Patch, setMember, toPointer } from "@recourse/contracts/internal";
import type { Confidence } from "../confidence.ts";
import { splice } from "../cut-out.ts";
import type { ObjectEditor } from "../object-editor.ts";
import { hasParameterTag, type Piece, swallowedIn } from "../text/tool-call-tags.ts";

/** Splits a text that ran on into the fields after it, because the model closed its tag wrongly. */
export function freeSwallowedFields(editor: ObjectEditor): void {
  const { object, shape, walk } = editor;
  const { log } = walk;
  for (const { name: holder } of shape.fieldsInOrder) {
    const pieces = swallowedIn(object, holder, shape);
    if (!pieces || log.full) continue;
    const text = object[holder] as string;
    const textOf = ({ start, end }: Piece): string => text.slice(start, end);
    const freed = pieces.slice(1).map(({ name }) => name);
    // With an optional field, the call is valid as it stands, and the text may be about such tags.
    let confidence: Confidence = freed.some((name) => shape.required.includes(name)) ? "certain" : "likely";
    if (pieces.some((piece) => hasParameterTag(textOf(piece)))) confidence = "guess";
    log.note(editor.pathTo([holder]), inputIssues.swallowedFields(freed, log.isAuto(confidence)), confidence);

    // One piece is cut out of the text where it stands, so that the patch need not repeat it.
    const weight = (piece: Piece): number =>
      walk.mayBeSecret(textOf(piece), [piece.name]) ? text.length + 1 : piece.end - piece.start;
    const kept = pieces.reduce((most, piece) => (weight(piece) > weight(most) ? piece : most));
    const pointerOf = (name: string): string => toPointer(editor.pathTo([name]));
    const steps: Patch = [];
    if (kept.name !== holder) steps.push({ op: "move", from: pointerOf(holder), path: pointerOf(kept.name) });
    if (kept.end < text.length) steps.push(splice(pointerOf(kept.name), kept.end, text.length - kept.end));
    if (kept.start > 0) steps.push(splice(pointerOf(kept.name), 0, kept.start));
    for (const piece of pieces) {
      if (piece !== kept) steps.push({ op: "add", path: pointerOf(piece.name), value: textOf(piece) });
      setMember(object, piece.name, textOf(piece));
      // Between tags every value is text, so "5" for 5 is not reported as another issue.
      if (piece.name !== holder) walk.created.push(editor.pathTo([piece.name]));
    }
    log.edit(
      steps,
      pieces.map(({ name }) => editor.pathTo([name])),
      confidence,
    );
  }
}
