import { expect, test } from "vitest";
import { MAX_TEXT_LENGTH, pageText } from "./page-text.ts";

test("a knowledge page gives a line of plain text per block, each heading joined to the next", () => {
  const body =
    "\ufeff## Hours\r\n\r\nWe **open** at\r\n[noon][n] \\* ![a clock](c.png)\r\n\r\n## Dogs?\n- Cafe\u0301\n- Bar\n\n|Day|Time|\n|-|-|\n|Mon|12|\n\n```js\na\nb\n```\n\n[n]: /noon";
  expect(pageText({ type: "knowledge", body })).toEqual([
    "Hours: We open at noon * a clock",
    "Dogs? Café",
    "Bar",
    "Day Time",
    "Mon 12",
    "a b",
  ]);
});

test("a custom page gives what a visitor sees, with its strings", () => {
  const body = `<title>Tab</title><style>p{}</style><h1><T key="aa">Old</T></h1><script>code()</script>
    <p>Li<b>ve</b>\r\n music<br>&amp; <T key="bb" default="wine"/><!-- note --><p hidden>Secret</p>
    <template><p>Later</template><table><tr><td>Mon<td>12</table>`;
  expect(pageText({ type: "custom", body, strings: { aa: "Summer" } })).toEqual([
    "Summer: Live music & wine",
    "Mon 12",
  ]);
});

test.for([
  ["knowledge", "Some *words* here.\n\n"],
  ["custom", "<p>Some <T key=aa>words</T> here."],
])("a long %s page gives as much text as search reads, and no more", ([type, block]) => {
  const text = pageText({ type, body: block.repeat(30_000) }).join("\n");
  expect(text).toBe("Some words here.\n".repeat(30_000).slice(0, MAX_TEXT_LENGTH));
});
