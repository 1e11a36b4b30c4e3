export { type SignInAttempt, signIn } from "../access/sign-in.ts";
export { digest as digestSecret } from "../ids.ts";
export { resourceOf } from "./access-tokens.ts";
export * from "./connected-agents.ts";
export * from "./records.ts";
export * from "./secrets.ts";
