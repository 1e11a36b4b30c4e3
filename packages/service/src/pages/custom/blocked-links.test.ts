import { expect, test } from "vitest";
import { findBlockedLinks } from "./blocked-links.ts";

// apps/server/test/custom-pages.browser.ts checks the same reading against Chromium.
test.for([
  ["an entity without its semicolon", '<a ^href="&#106avascript:x">'],
  ["a padded hex entity", '<a ^href="&#x0000006A;avascript&colon;x">'],
  ["named tabs and newlines", '<a ^href="java&Tab;scr&NewLine;ipt:x">'],
  ["capitals", "<A ^HREF='JaVaScRiPt:x'>"],
  ["controls in front", '<a ^href="\u0001\u001f \tvbscript:x">'],
  ["CRLF in the scheme", '<a ^href="da\r\nta:text/html,x">'],
  ["no quotes", "<a/^href=javascript:x>"],
  ["the first of two hrefs", '<a ^href="javascript:x" href="/">'],
  ["SVG", '<svg><a ^xlink:href="javascript:x" ^href="data:,x"><use ^href="data:,x"/></a></svg>'],
  ["an SVG animation", '<svg><a><animate attributeName="href" ^values="/;javascript:x"/></a></svg>'],
  ["a template", '<template><template><a ^href="javascript:x">'],
  ["noscript with scripts off", '<noscript><a ^href="javascript:x"></a></noscript>'],
  ["noscript with scripts on", '<noscript><p title="</noscript><a ^href=javascript:x>">'],
  ["a style in SVG, which holds tags", '<svg><style><a ^href="javascript:x"></style>'],
  ["today's select", '<select><xmp><!--</xmp><a ^href="javascript:x">-->'],
  ["the old select", '<select><style></select><a ^href="javascript:x"></style>'],
  ["CDATA read as a section", '<svg><desc><![CDATA[><!--]]><a ^href="javascript:x">-->'],
  ["CDATA read as a comment", '<svg><desc><![CDATA[><a ^href="javascript:x">]]>'],
  ["a second body tag", '<body><body ^href="javascript:x">'],
  ["srcdoc", `<iframe ^srcdoc="&lt;a href='&amp;#106;avascript:x'>"></iframe>`],
  ["a BOM, CRLF and astral characters in front", '\ufeff<p>🌮\r\n\r\n𝒳</p><a title="🌮"\r\n^href="data:,x">'],
  ["a long page in front", `${"<p>🌮\r\n".repeat(20_000)}<a ^href="data:,x">`],
])("finds a blocked scheme behind %s, at its offset", ([, marked]) => {
  const offsets = [...marked.matchAll(/\^/g)].map(({ index }, before) => index - before);
  expect(findBlockedLinks(marked.replaceAll("^", "")).map(({ offset }) => offset)).toEqual(offsets);
});

test.for([
  '<a href="https://example.test/?next=javascript:x">javascript:x</a>',
  '<a href="/" href="javascript:x">',
  '<a href="java script:x"><a href="java%73cript:x"><a href="&amp;#106;avascript:x"><a href="\u00a0data:x">',
  '<img src="data:image/png;base64,AAAA" data-href="javascript:x">',
  '<!-- <a href="javascript:x"> -->&lt;a href="javascript:x">',
  `<svg><path/></svg><select><option>a</select><script>'<a href="javascript:x">'</script>`,
  '<textarea><a href="javascript:x"></textarea><style>a[href="data:x"]{}</style>',
  '<svg><![CDATA[><a href="javascript:x">]]><set attributeName="fill" to="data:x"/></svg>',
])("lets %s pass", (page) => {
  expect(findBlockedLinks(page)).toEqual([]);
});

test("names a link once, however many times a browser reopens it", () => {
  expect(findBlockedLinks('<p><a href="data:,x">1<p>2<p>3')).toHaveLength(1);
});
