import { expect, test } from "vitest";
import { largestAssets } from "./embedded-assets.ts";

test("names the three largest assets, and an embedded font rather than the style around it", () => {
  const image = `data:image/png;base64,${"A".repeat(5000)}`;
  const font = `data:font/woff2;base64,${"A".repeat(9000)}`;
  const script = `<SCRIPT>${"é".repeat(2000)}</SCRIPT>`;
  const page = `<style>@font-face{src:url(${font})}</style><img src='${image}'>${script}<svg>${" ".repeat(1500)}</svg>`;
  expect(largestAssets(page)).toEqual([
    { kind: "data:font/woff2", offset: page.indexOf(font), bytes: font.length },
    { kind: "data:image/png", offset: page.indexOf(image), bytes: image.length },
    { kind: "<script>", offset: page.indexOf(script), bytes: 4017 },
  ]);
});

test("names nothing on a page that is only long", () => {
  expect(largestAssets("<p>data: none</p><style></style>".repeat(1000))).toEqual([]);
});
