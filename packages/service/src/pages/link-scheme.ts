const BLOCKED = new Set(["javascript", "data", "vbscript"]);

// URL Standard §4.4: controls and spaces in front are dropped, and tabs and newlines anywhere.
const SCHEME = /^[\0- ]*([a-z][a-z\t\n\r]*):/i;

/** The scheme that a browser reads in a URL, if links may not have it. The URL's entities are already decoded. */
export function blockedScheme(url: string): string | undefined {
  const scheme = SCHEME.exec(url)?.[1]
    ?.replace(/[\t\n\r]/g, "")
    .toLowerCase();
  return scheme && BLOCKED.has(scheme) ? scheme : undefined;
}
