// Loaded before a built server, it does what tests/setup.ts does for one in the test's own process.
import { PASSWORD_COST } from "../../../../packages/service/dist/access/password-cost.js";

Object.assign(PASSWORD_COST, { N: 2, r: 1, p: 1 });
