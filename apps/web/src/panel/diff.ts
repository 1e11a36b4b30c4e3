import { clip } from "@recourse/contracts";
import { type Html, html } from "@recourse/ui";
import { diffWordsWithSpace, structuredPatch } from "diff";

// Comparing is quadratic at worst, and a page may be megabytes of anyone's text.
const LINES = { context: 2, stripTrailingCr: true, timeout: 250 };
const WORDS = { maxEditLength: 40 };
const MAX_LINES = 2000;
const MAX_LINE_LENGTH = 4000;

/** The lines that differ, with a little around them. Where a line was reworded, its changed words stand out. */
export function renderDiff(before: string, after: string): Html {
  const patch = structuredPatch("", "", `${before}\n`.replace(/^\n$/, ""), `${after}\n`, "", "", LINES);
  if (!patch)
    return html`<p class="muted">Too much has changed to compare line by line. Use the preview.</p>`;
  if (patch.hunks.length === 0) return html`<p class="muted">No change.</p>`;
  const lines = patch.hunks.flatMap((hunk) => [
    ...(hunk.newStart > 1 ? [`@Line ${hunk.newStart}`] : []),
    ...hunk.lines,
  ]);
  const shown = lines.slice(0, MAX_LINES);
  const rest = lines.length - shown.length;
  return html`<pre class="diff">${shown.map(renderLine)}${rest > 0 && html`<small>${rest} more lines</small>`}</pre>`;
}

function renderLine(line: string, index: number, lines: string[]): Html {
  const sign = line[0];
  const text = clip(line.slice(1), MAX_LINE_LENGTH);
  if (sign === "@") return html`<small>${text}</small>`;
  if (sign === " ") return html`<span>${text}</span>`;
  const other = lines[sign === "-" ? index + 1 : index - 1] ?? "";
  const words =
    other[0] === (sign === "-" ? "+" : "-") &&
    diffWordsWithSpace(clip(other.slice(1), MAX_LINE_LENGTH), text, WORDS);
  const shared = words
    ? words.reduce((sum, part) => sum + (part.added || part.removed ? 0 : part.value.length), 0)
    : 0;
  const content =
    words && shared > text.length / 2
      ? words.map(({ added, removed, value }) => !removed && (added ? html`<mark>${value}</mark>` : value))
      : text;
  return sign === "-" ? html`<del>${content}</del>` : html`<ins>${content}</ins>`;
}
