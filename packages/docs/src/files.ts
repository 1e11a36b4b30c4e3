import type { Contract } from "@recourse/contracts";
import type { DocsOptions } from "./options.ts";
import { HTML_TYPE, siteOf, upFrom } from "./site.ts";

export interface DocsFile {
  /** Relative, with forward slashes. */
  path: string;
  content(): string;
}

/**
 * A contract's docs as static files. A code's page is `errors/{code}/index.html`, which any static host
 * serves at the Fault's `docs` link. Links are relative, so the pages also open straight from a disk.
 *
 * @example for (const { path, content } of toFiles(contract)) await save(path, content());
 */
export function toFiles(contract: Contract, options: DocsOptions = {}): DocsFile[] {
  const site = siteOf(contract, options);
  const fileOf = (path: string): string =>
    site.get(path)?.mediaType === HTML_TYPE ? `${path}/index.html` : path;
  return Array.from(site, ([path, { render }]) => ({
    path: fileOf(path),
    content: () => render((target) => upFrom(fileOf(path)) + fileOf(target)),
  }));
}
