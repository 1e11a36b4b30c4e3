// npm runs `prepare` before it packs this package, and when it installs it from git. pnpm runs it after each
// install of the workspace, which needs no bundle, and which the bundle's own build would start again.
// This file is JavaScript because it must run before anything is installed.
import { execSync } from "node:child_process";
import { basename } from "node:path";

if (!basename(process.env.npm_execpath ?? "").startsWith("pnpm") && !process.env.RECOURSE_BUNDLING) {
  // The outer command's settings must not make the build's own install global or dry, or skip it.
  const inherited = /^p?npm_config_(?:global|location|prefix|dry_run|json|omit|verify_deps_before_run)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)));
  // Stdout belongs to the outer command: `npm pack` prints the tarball's name there.
  execSync("npm run -s bundle", { stdio: ["ignore", 2, 2], env: { ...env, RECOURSE_BUNDLING: "1" } });
}
