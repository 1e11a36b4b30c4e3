export { type SignInAttempt, signIn } from "../access/sign-in.ts";
export { resourceOf } from "./access-tokens.ts";
export * from "./connected-agents.ts";
export * from "./records.ts";
