import { standardErrors } from "@recourse/contracts";
import { findTokenCaller } from "../oauth/access-tokens.ts";
import type { Store } from "../store/schema.ts";
import { findKeyCaller, looksLikeApiKey } from "./api-keys.ts";
import type { Caller } from "./caller.ts";

export interface Credentials {
  bearer?: string;
  apiKey?: string;
}

/** Who holds these credentials. A key may come as a bearer token; one sent as a key wins over a bearer token. */
export async function authenticate(
  db: Store,
  { bearer, apiKey }: Credentials,
  publicUrl: string,
  now: number,
): Promise<Caller> {
  const key = apiKey ?? (bearer && looksLikeApiKey(bearer) ? bearer : undefined);
  if (key !== undefined) {
    const caller = await findKeyCaller(db, key, now);
    if (!caller) throw standardErrors.invalid_api_key();
    return caller;
  }
  const caller = bearer && (await findTokenCaller(db, bearer, publicUrl, now));
  if (!caller) throw standardErrors.invalid_token();
  return caller;
}
