import { type Finding, isJsonObject, type Rule, valueAt } from "@recourse/contracts";
import { customPageErrors, MAX_BODY_SIZE, customPageIssues as word } from "@recourse/contracts/service";
import { PastLimit } from "../past-limit.ts";
import { findBlockedLinks } from "./blocked-links.ts";
import { largestAssets } from "./embedded-assets.ts";
import { markerFindings } from "./marker-findings.ts";
import { markersOf } from "./render.ts";
import { resolveMarkers, type Strings } from "./resolve.ts";

/** A page a little over the cap is still read, so that one answer has all its issues. */
const MAX_READ_BYTES = MAX_BODY_SIZE * 1.5;

const path = ["body_source"];

const notAnFaq: Rule = ({ metadata }) => {
  if (valueAt(metadata, ["is_faq"]) !== true) return [];
  return [
    {
      path: ["metadata", "is_faq"],
      ...word.isFaq(),
      repair: { patch: [{ op: "remove", path: "/metadata/is_faq" }], lossless: false },
      raise: customPageErrors.is_faq_forbidden,
    },
  ];
};

const withinCap: Rule = ({ body_source: source }) => {
  if (typeof source !== "string") return [];
  const bytes = Buffer.byteLength(source);
  if (bytes <= MAX_BODY_SIZE) return [];
  const raise: Finding["raise"] = (found) =>
    customPageErrors.body_source_too_large({ ...found, bytes, largest_assets: largestAssets(source) });
  return [{ path, ...word.tooLarge(bytes), raise }];
};

/** Markers, then hrefs. Those are read from the page as it will be served, which is what a browser gets. */
const soundMarkup: Rule = ({ body_source: source, strings: sent }) => {
  if (typeof source !== "string") return [];
  const bytes = Buffer.byteLength(source);
  if (bytes > MAX_READ_BYTES) return [];
  const strings = stringsIn(sent);
  let findings: Finding[] = [];
  let sourceOffset = (offset: number): number => offset;
  try {
    const markers = markersOf(source);
    findings = markerFindings(source, markers, strings);
    const served = resolveMarkers(source, markers, strings);
    sourceOffset = served.sourceOffset;
    for (const link of findBlockedLinks(served.html)) {
      const details = word.blockedHref({ ...link, offset: sourceOffset(link.offset) });
      findings.push({ path, ...details, raise: customPageErrors.blocked_href_scheme });
    }
  } catch (error) {
    if (!(error instanceof PastLimit)) throw error;
    // The limits are set for pages within the cap. One above it is refused for its size.
    if (bytes <= MAX_BODY_SIZE)
      findings.push({ path, ...word.pastLimit(error.limit, sourceOffset(error.offset)) });
  }
  return findings;
};

/** The schema reports a value that is no text. Its key still counts here. */
function stringsIn(sent: unknown): Strings {
  const entries = isJsonObject(sent) ? Object.entries(sent) : [];
  return new Map(entries.map(([key, text]) => [key, typeof text === "string" ? text : ""]));
}

/** The checks of an upload, in the order that decides its error's code. */
export const customPageRules: readonly Rule[] = [notAnFaq, withinCap, soundMarkup];
