export type { AgentProfile } from "./endpoint/card.ts";
