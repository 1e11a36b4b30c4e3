import { oauthErrors } from "@recourse/contracts";
import { type Service, takeStepUp } from "@recourse/service";
import type { KoaContextWithOIDC } from "oidc-provider";
import { LIFETIMES } from "../lifetimes.ts";

// Two refreshes that the official MCP clients make, and that must not get the usual answer.

/**
 * The 1.x client meets `insufficient_scope` with a refresh, which cannot add to what was granted. An `error` that it has
 * no class for sends it on to the person, and leaves it its tokens in case they decline. `invalid_grant` would not.
 */
export async function refuseInPlaceOfStepUp(
  { oidc }: KoaContextWithOIDC,
  { store, clock }: Service,
): Promise<void> {
  const { Grant, RefreshToken } = oidc.entities;
  const wanted = await takeStepUp(store, String(Grant?.jti), clock());
  if (wanted && !RefreshToken?.scopes.has(wanted))
    throw oauthErrors.interaction_required({ reason: "a call has just met insufficient_scope" });
}

const RACE_MS = 10_000;
/** Some clients refresh a little before the access token expires. */
const DUE_SECONDS = LIFETIMES.AccessToken - 5 * 60;

/**
 * When an access token expires, each call in flight refreshes for itself. The losers get no token, and are not
 * taken for thieves. Nor are they told `invalid_grant`, on which they would throw away the winner's tokens.
 */
export function refuseLostRace({ iat = 0 }: { iat?: number }, spentAt: number, now: number): void {
  if (spentAt / 1000 - iat >= DUE_SECONDS && now - spentAt <= RACE_MS)
    throw oauthErrors.invalid_request({
      reason: "another request has just exchanged this refresh token, so use the tokens that it got",
    });
}
