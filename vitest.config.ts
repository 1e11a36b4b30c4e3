import { availableParallelism } from "node:os";
import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";

const testsIn = (folders: string): string => `${folders}/**/*.test.ts`;

/** Each of these changes its process for good, as Hono's Node server does by replacing `Response`. */
const ISOLATED = testsIn(
  "{tests/frameworks,examples/hono-api/test,packages/http/src/fetch,packages/client/test/frameworks}",
);

/** A project whose files share processes, since importing their modules anew would take longer than their tests. */
function sharing(name: string, include: string[]): TestProjectInlineConfiguration {
  return { extends: true, test: { name, include, exclude: [ISOLATED], isolate: false } };
}

export default defineConfig({
  // Workspace packages resolve to their source, so one test file runs without a build.
  ssr: { resolve: { conditions: ["recourse-source", "node"] } },
  test: {
    // Much of the suite waits on sockets and processes. A percentage would be cut to 100.
    maxWorkers: availableParallelism() + 2,
    setupFiles: ["tests/setup.ts"],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // The default of one second is too short on a busy machine. `vi.waitFor` has the same, and no such setting.
    expect: { poll: { timeout: 30_000 } },
    projects: [
      sharing("apps", [testsIn("apps/*/{src,test}")]),
      sharing("packages", [testsIn("{packages,examples,bench}/*/{src,test}"), testsIn("tests")]),
      {
        extends: true,
        test: {
          name: "isolated",
          include: [ISOLATED],
          typecheck: {
            enabled: true,
            include: ["packages/*/src/**/*.test-d.ts"],
            tsconfig: "tsconfig.type-tests.json",
          },
        },
      },
    ],
  },
});
