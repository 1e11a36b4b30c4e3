export { type FaultOptions, withFaults } from "./drop-in/with-faults.ts";
export * from "./error-resources.ts";
export * from "./tools.ts";
