export { assertFault, type FaultWith } from "./assert-fault.ts";
export { assertRemedy, type RemedyCase } from "./assert-remedy.ts";
