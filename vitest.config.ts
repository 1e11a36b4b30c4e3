import { defineConfig } from "vitest/config";

export default defineConfig({
  // Workspace packages resolve to their source, so one test file runs without a build.
  ssr: { resolve: { conditions: ["recourse-source", "node"] } },
  test: {
    include: ["{packages,apps,examples,bench}/*/{src,test}/**/*.test.ts", "tests/**/*.test.ts"],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    typecheck: {
      enabled: true,
      include: ["packages/*/src/**/*.test-d.ts"],
      tsconfig: "tsconfig.type-tests.json",
    },
  },
});
