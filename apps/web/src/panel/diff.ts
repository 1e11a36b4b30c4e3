import { clip } from "@recourse/contracts";
import { type Html, html } from "@recourse/ui";
import { diffWordsWithSpace, structuredPatch } from "diff";

// Comparing is quadratic at worst, and a page may be megabytes of anyone's text.
const LINES = { stripTrailingCr: true, timeout: 250 };
const WORDS = { maxEditLength: 40 };
const MAX_LINES = 2000;
const MAX_LINE_LENGTH = 4000;
const LEAD_IN = 200;

/** The lines that differ, with a little around them. Where a line was reworded, its changed words stand out. */
export function renderDiff(before: string, after: string, { context = 2 } = {}): Html {
  const patch = structuredPatch("", "", `${before}\n`.replace(/^\n$/, ""), `${after}\n`, "", "", {
    ...LINES,
    context,
  });
  if (!patch)
    return html`<p class="muted">Too much has changed to compare line by line. Use the preview.</p>`;
  if (patch.hunks.length === 0) return html`<p class="muted">No change.</p>`;
  const lines = patch.hunks.flatMap((hunk) => [
    ...(context > 0 && hunk.newStart > 1 ? [`@Line ${hunk.newStart}`] : []),
    ...hunk.lines,
  ]);
  const shown = lines.slice(0, MAX_LINES);
  const rest = lines.length - shown.length;
  return html`<pre class="diff">${shown.map(renderLine)}${rest > 0 && html`<small>${rest} more lines</small>`}</pre>`;
}

/** Minified HTML is one long line, whose start says nothing of a change near its end. */
function excerpt(line: string, other: string): string {
  if (line.length <= MAX_LINE_LENGTH) return line.slice(1);
  let same = 1;
  while (same < line.length && line[same] === other[same]) same++;
  return clip(same > LEAD_IN ? `…${line.slice(same - LEAD_IN)}` : line.slice(1), MAX_LINE_LENGTH);
}

function renderLine(line: string, index: number, lines: string[]): Html {
  const sign = line[0];
  if (sign === "@") return html`<small>${line.slice(1)}</small>`;
  if (sign === " ") return html`<span>${excerpt(line, "")}</span>`;
  const neighbour = lines[sign === "-" ? index + 1 : index - 1] ?? "";
  const other = neighbour[0] === (sign === "-" ? "+" : "-") ? neighbour : "";
  const text = excerpt(line, other);
  const words = other && diffWordsWithSpace(excerpt(other, line), text, WORDS);
  const shared = words
    ? words.reduce((sum, part) => sum + (part.added || part.removed ? 0 : part.value.length), 0)
    : 0;
  const content =
    words && shared > text.length / 2
      ? words.map(({ added, removed, value }) => !removed && (added ? html`<mark>${value}</mark>` : value))
      : text;
  return sign === "-" ? html`<del>${content}</del>` : html`<ins>${content}</ins>`;
}
