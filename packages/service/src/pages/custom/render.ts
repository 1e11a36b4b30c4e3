import type { Source } from "../page.ts";
import { type Marker, readMarkers } from "./markers.ts";
import { ownText, resolveMarkers, type Strings } from "./resolve.ts";

export function toStrings(overrides: Source["strings"]): Strings {
  return new Map(Object.entries(overrides ?? {}));
}

/** The text that each key shows. */
export function translatableStrings(markers: readonly Marker[], strings: Strings): Record<string, string> {
  const texts = new Map<string, string>();
  for (const marker of markers) {
    const key = marker.key?.value;
    if (key) texts.set(key, strings.get(key) ?? ownText(marker) ?? "");
  }
  return Object.fromEntries(texts);
}

/** HTML with its markers resolved, `overrides` as text, and everything else as written. */
export function withMarkersResolved(source: string, overrides: Source["strings"]): string {
  return resolveMarkers(source, readMarkers(source), toStrings(overrides)).html;
}
