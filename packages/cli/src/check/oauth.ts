import { createProber, notFound, type SurfaceResult, unknownName } from "./probe.ts";
import type { ProbeRequest, Target } from "./target.ts";

const METADATA = "/.well-known/oauth-authorization-server";

export async function checkOAuth(target: Target, given: URL | undefined): Promise<SurfaceResult> {
  const named =
    given?.href ??
    (await target.send({ method: "GET", url: new URL(METADATA, target.url) })).json?.token_endpoint;
  if (named === undefined)
    return notFound("oauth", `Nothing is at ${METADATA}. Name the token endpoint with --oauth.`);
  const url = target.own(named);
  if (!url) return notFound("oauth", "The token endpoint is on another origin, which is not contacted.");

  const { result, probe } = createProber(target, "oauth", url);
  const form = (members: Record<string, string>): ProbeRequest => ({
    method: "POST",
    url,
    headers: { "content-type": "application/x-www-form-urlencoded" },
    body: new URLSearchParams(members).toString(),
  });
  // RFC 6749 does not say whether the client or the grant is looked at first.
  const either = (error: string) => ({
    form: "oauth" as const,
    errors: [error, "invalid_client", "invalid_request"],
  });
  await probe("unknown grant type", form({ grant_type: unknownName() }), either("unsupported_grant_type"));
  const unknownClient = form({
    grant_type: "authorization_code",
    client_id: unknownName(),
    code: unknownName(),
  });
  await probe("unknown client and code", unknownClient, either("invalid_grant"));
  return result;
}
