import { statSync } from "node:fs";
import { afterAll, vi } from "vitest";

// A real hash takes a quarter of a second, and the tests make a thousand. The commands and a first start pay it.
vi.mock("../packages/service/src/access/password-cost.ts", () => ({ PASSWORD_COST: { N: 2, r: 1, p: 1 } }));

// The next file may run in this process.
afterAll(() => {
  vi.useRealTimers().restoreAllMocks().unstubAllGlobals().unstubAllEnvs();
  // While Node's last `stat` was of a pipe or a socket, `realpathSync` follows no symlink. The next file's imports
  // would then load a second copy of a package, and `instanceof` would fail.
  statSync(".");
});
