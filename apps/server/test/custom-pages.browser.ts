import { afterAll, beforeAll, expect, test } from "vitest";
import { launchBrowser } from "./support/browser.ts";
import { publishAll, rest, succeed } from "./support/requests.ts";
import { newPage, startServer } from "./support/server.ts";

let server;
let browser;
let tab;
beforeAll(async () => {
  [server, browser] = await Promise.all([startServer(), launchBrowser()]);
  tab = await browser.newPage();
});
afterAll(() => Promise.all([browser.close(), server.stop()]));

const upload = (body_source, strings) => ({
  ...server.project,
  metadata: newPage(server).metadata,
  body_source,
  strings,
});

/** Whether Chromium finds an href with a blocked scheme in each page, with scripts on or off. */
function chromiumFinds(pages) {
  return tab.evaluate((pages) => {
    const frame = document.body.appendChild(document.createElement("iframe"));
    const isBlocked = ({ name, value }) =>
      /^(xlink:)?href$/.test(name) && /^(javascript|data|vbscript):$/.test(URL.parse(value)?.protocol);
    const withoutScripts = (page) => new DOMParser().parseFromString(page, "text/html");
    const hasBlocked = (root) =>
      [...root.querySelectorAll("*")].some(
        (element) =>
          [...element.attributes].some(isBlocked) ||
          (element instanceof element.ownerDocument.createElement("template").constructor &&
            hasBlocked(element.content)) ||
          (element.srcdoc && hasBlocked(withoutScripts(element.srcdoc))),
      );
    return pages.map((page) => {
      frame.contentDocument.open();
      frame.contentDocument.write(page);
      frame.contentDocument.close();
      return Boolean(hasBlocked(frame.contentDocument) || hasBlocked(withoutScripts(page)));
    });
  }, pages);
}

async function refusals(pages) {
  const refused = [];
  for (const page of pages) {
    const { body } = await rest(server, "upload-custom-page", upload(page));
    refused.push(body.code === "blocked_href_scheme");
  }
  return refused;
}

test("an upload is refused exactly when Chromium reads a blocked scheme in its href", async () => {
  const controls = Array.from({ length: 33 }, (_, code) => String.fromCharCode(code + 1));
  const values = [
    ...[...controls, "\u007f", "\u00a0", "\u200b", "\ufeff"].flatMap((char) => [
      `${char}data:x`,
      `da${char}ta:x`,
    ]),
    ...["&#106", "&#106;", "&#x6A", "&#X006a;", "&#0;j", "&amp;#106;", "%6a", "J", "ｊ"].map(
      (j) => `${j}avascript:x`,
    ),
    ...["&colon;", "&colon", "&#58", "&Tab;:", "&NewLine;:", " :", "%3a"].map((colon) => `vbscript${colon}x`),
    ...["/javascript:x", "#data:x", "javaſcript:x", "https://example.test/data:x"],
  ];
  const link = "<a href=javascript:x>";
  const around =
    "template noscript textarea title style script xmp iframe noembed select table svg math".split(" ");
  const pages = [
    ...values.map((value) => `<a href="${value}">x</a>`),
    ...around.flatMap((name) => [
      `<${name}>${link}`,
      `<svg><${name}>${link}`,
      `<${name}><!--</${name}>${link}-->`,
    ]),
    `<svg><a xlink:href="data:,x">`,
    `<a href=/ href=data:,x>`,
    `<a href=data:,x href=/>`,
    `<select><svg><style>${link}`,
    `<select><xmp><!--</xmp>${link}-->`,
    `<iframe srcdoc="${link}"></iframe>`,
    `<img src="data:image/png;base64,AAAA">`,
  ];
  const [found, refused] = [await chromiumFinds(pages), await refusals(pages)];
  expect(pages.filter((_, index) => found[index] !== refused[index])).toEqual([]);
  expect(new Set(found)).toEqual(new Set([true, false]));
});

test("no generated page in which Chromium finds a blocked href is accepted", async () => {
  const names =
    "svg math mi desc foreignObject select option table td template noscript style title xmp b p input".split(
      " ",
    );
  const pieces = [
    ...names.flatMap((name) => [`<${name}>`, `<${name}>`, `</${name}>`]),
    "<!--",
    "-->",
    "<![CDATA[",
    "]]>",
    '<i title="',
    '">',
    "x",
  ];
  let seed = 1;
  const pick = () => {
    seed = (seed * 48271) % 2147483647;
    return pieces[seed % pieces.length];
  };
  const pages = Array.from(
    { length: 600 },
    () => `${Array.from({ length: 7 }, pick).join("")}<a href=data:,x>">-->`,
  );
  const found = await chromiumFinds(pages);
  const blocked = pages.filter((_, index) => found[index]);
  const refused = await refusals(blocked);
  expect(blocked.filter((_, index) => !refused[index])).toEqual([]);
  expect(blocked.length).toBeGreaterThan(100);
});

test("a published page shows its strings as text, wherever they land", async () => {
  const text = '</title><a href="javascript:x">&amp; é';
  const source =
    "\ufeff<!doctype html><title><T key=aa>x</T></title><p><<T key=bb>x</T>></p><textarea data-t-key=aa></textarea>";
  const { slug } = await succeed(
    server,
    "upload-custom-page",
    upload(source, { aa: text, bb: "a href=data:,x" }),
  );
  await tab.goto((await publishAll(server)).find((page) => page.slug === slug).url);
  expect(await tab.title()).toBe(text);
  expect(await tab.locator("textarea").inputValue()).toBe(text);
  expect(await tab.locator("p").textContent()).toBe("<a href=data:,x>");
  expect(await tab.locator("[href]").count()).toBe(0);
});
