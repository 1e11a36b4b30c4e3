export { resourceOf } from "./access-tokens.ts";
