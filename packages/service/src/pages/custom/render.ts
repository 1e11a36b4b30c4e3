import { LRUCache } from "lru-cache";
import type { Page } from "../page.ts";
import { type Marker, readMarkers } from "./markers.ts";
import { ownText, resolveMarkers, type Strings } from "./resolve.ts";

type Overrides = Page["strings"];

// Sizes are rough bytes. Both caches hold only what their keys determine, so replicas cannot disagree.
const BYTES_PER_MARKER = 300;
const readings = new LRUCache<string, Marker[]>({
  max: 16,
  maxSize: 80_000_000,
  sizeCalculation: (markers, source) => 1 + source.length * 2 + markers.length * BYTES_PER_MARKER,
  memoMethod: readMarkers,
});
const served = new LRUCache<string, string>({
  maxSize: 64_000_000,
  sizeCalculation: (html) => 1000 + html.length * 2,
});

/** An upload's rules, the trial of their patch and the use case all share one reading of its markers. */
export function markersOf(source: string): readonly Marker[] {
  return readings.memo(source);
}

function toStrings(overrides: Overrides): Strings {
  return new Map(Object.entries(overrides ?? {}));
}

/** The text that each key shows. */
export function translatableStrings(source: string, overrides: Overrides): Record<string, string> {
  const strings = toStrings(overrides);
  const texts = new Map<string, string>();
  for (const marker of markersOf(source)) {
    const key = marker.key?.value;
    if (key) texts.set(key, strings.get(key) ?? ownText(marker) ?? "");
  }
  return Object.fromEntries(texts);
}

/** HTML with its markers resolved, `overrides` as text, and everything else as written. */
export function withMarkersResolved(source: string, overrides: Overrides): string {
  return resolveMarkers(source, readMarkers(source), toStrings(overrides)).html;
}

/** A custom page as it is served. Each revision is parsed once. */
export function renderCustomPage({ page_id, revision, body, strings }: Page): string {
  const key = `${page_id} ${revision}`;
  const html = served.get(key) ?? withMarkersResolved(body, strings);
  served.set(key, html);
  return html;
}
