// Fills each code block that follows `<!-- snippet: FILE#REGION -->` from that region of a file that CI runs.
// Without a region, it takes the whole file. Paths are relative to the repository.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { regenerate } from "./generated.ts";

const SNIPPET = /^(<!-- snippet: ([^#\s]+)(?:#(\S+))? -->\n+```\w*\n).*?^```$/gms;

function regionOf(path: string, name: string | undefined): string {
  const source = readFileSync(path, "utf8").replaceAll("\r\n", "\n");
  if (!name) return source;
  const region = new RegExp(`^( *)// #region ${name}\\n(.*?)^ *// #endregion`, "ms");
  const [, indent, body] = region.exec(source) ?? [];
  if (body === undefined) throw new Error(`${path} has no "// #region ${name}".`);
  return body.replace(new RegExp(`^${indent}`, "gm"), "");
}

const listed = execFileSync("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard", "*.md"]);
for (const page of String(listed).split("\0").filter(existsSync)) {
  regenerate(page, (text) =>
    text.replace(SNIPPET, (_block, opening, path, name) => `${opening}${regionOf(path, name)}\`\`\``),
  );
}
