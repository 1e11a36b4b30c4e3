import { defineConfig } from "vitest/config";

export default defineConfig({
  // Workspace packages resolve to their source, so one test file runs without a build.
  ssr: { resolve: { conditions: ["recourse-source", "node"] } },
  test: {
    include: ["{packages,apps,examples,bench}/*/{src,test}/**/*.test.ts", "tests/**/*.test.ts"],
    // The default leaves a core idle, and much of the suite waits on sockets and processes.
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 60_000,
    typecheck: {
      enabled: true,
      include: ["packages/*/src/**/*.test-d.ts"],
      tsconfig: "tsconfig.type-tests.json",
    },
  },
});
