import { strict as assert } from "node:assert";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { figure } from "@recourse/bench-harness";
import { toFiles } from "@recourse/docs";
import { timed } from "../callers.ts";

const PER_CATALOG = 10;
const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

/** An outside team's contract: catalogs of ten errors with data, an operation for each, and a typed client call. */
function sourceOf(errors: number): string {
  const catalogs = range(errors / PER_CATALOG);
  const error = (code: string): string => `${code}: {
    type: "conflict", when: "The limit is reached.", data: z.object({ ${code}_limit: z.int() }),
    message: (data) => \`The limit is \${data.${code}_limit}.\`, fix: "Ask an owner to raise it.",
    remedies: () => [remedy.escalate({ to: "owner" })], example: { ${code}_limit: 5 },
  }`;
  const declarations = catalogs.map(
    (n) => `const errors${n} = defineErrors({ ${range(PER_CATALOG).map((m) => error(`code_${n}_${m}`))} });
const operation${n} = defineOperation({
  name: "change-${n}", title: "Change", description: "Changes it.", route: "POST /things-${n}", effect: "write",
  input: z.object({ id: z.string() }), output: z.object({ size: z.int() }), errors: Object.values(errors${n}),
});
export const call${n} = async () => {
  const result = await client.call("change-${n}", { id: "a" });
  if (result.ok) return result.output.size;
  if (result.fault.code === "code_${n}_0") return result.fault.code_${n}_0_limit.toFixed();
  throw errors${n}.code_${n}_1({ code_${n}_1_limit: 1 });
};`,
  );
  return `import { createClient, overRest } from "@recourse/client";
import { defineContract, defineErrors, defineOperation, remedy } from "@recourse/contracts";
import { z } from "zod";
${declarations.join("\n")}
export const contract = defineContract({
  name: "acme", docs: "https://acme.test/errors",
  errors: [${catalogs.map((n) => `errors${n}`)}], operations: [${catalogs.map((n) => `operation${n}`)}],
});
const client = createClient(contract, overRest("https://acme.test"));`;
}

export async function largeContracts(): Promise<string[][]> {
  const rows = [["errors", "type-check and emit, ms", "import, ms", "all docs, ms", "docs, MB"]];
  const tsc = join(import.meta.dirname, "../../../../node_modules/typescript/bin/tsc");
  for (const errors of [10, 100, 1000]) {
    // Inside this package, where the imports resolve.
    const folder = mkdtempSync(join(import.meta.dirname, "contract-"));
    try {
      writeFileSync(join(folder, "contract.ts"), sourceOf(errors));
      const compilerOptions = { strict: true, module: "nodenext", skipLibCheck: true, types: ["node"] };
      writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions }));
      const [checking] = await timed(() =>
        execFileSync(process.execPath, [tsc, "-p", folder], { stdio: "inherit" }),
      );
      const [loading, { contract }] = await timed(
        () => import(pathToFileURL(join(folder, "contract.js")).href),
      );
      const [writing, files] = await timed(() => toFiles(contract).map(({ content }) => content()));
      assert.ok(files.length > errors && files.some((file) => file.includes("code_0_9")));
      const size = files.reduce((sum, file) => sum + file.length, 0) / 1e6;
      rows.push([errors.toLocaleString("en"), ...[checking, loading, writing, size].map(figure)]);
    } finally {
      rmSync(folder, { recursive: true });
    }
  }
  return rows;
}
