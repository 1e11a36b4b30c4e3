export { type GuardOptions, guardExecutor } from "./guard-executor.ts";
