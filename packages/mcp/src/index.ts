export { type FaultOptions, withFaults } from "./drop-in/with-faults.ts";
