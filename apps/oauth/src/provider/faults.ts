import { isFaultError, oauthErrors, standardErrors } from "@recourse/contracts";
import type { errors } from "oidc-provider";

type Code = keyof typeof oauthErrors;
type LibraryError = errors.OIDCProviderError;

/** oidc-provider's names for what the catalog calls otherwise. */
const ALIASES: Readonly<Record<string, Code>> = {
  login_required: "interaction_required",
  consent_required: "interaction_required",
};

/** The catalog's Fault for a refusal by oidc-provider. Anything else stays as it is, to be masked and logged. */
export function toFault(thrown: unknown, inBrowser: boolean): unknown {
  if (isFaultError(thrown)) {
    // Our rules for a registration, met by a metadata document.
    const ofDocument = inBrowser && /^invalid_(?:client_metadata|redirect_uri)$/.test(thrown.code);
    return ofDocument ? oauthErrors.unknown_client(thrown.data) : thrown;
  }
  if (!isRefusal(thrown)) return thrown;
  if (thrown.name === "SessionNotFound") return oauthErrors.authorization_expired();
  if (thrown.error === "invalid_client") {
    if (inBrowser) return oauthErrors.unknown_client({ reason: reasonOf(thrown) });
    // On `invalid_client` a host throws its tokens away, which is too much for a moment's outage elsewhere.
    if (isOutage(thrown)) return standardErrors.service_unavailable({ retryAfter: 5 }, { cause: thrown });
  }
  const known = Object.hasOwn(oauthErrors, thrown.error) ? (thrown.error as Code) : ALIASES[thrown.error];
  return oauthErrors[known ?? "invalid_request"]({ reason: reasonOf(thrown) });
}

function isRefusal(thrown: unknown): thrown is LibraryError {
  return thrown instanceof Error && "allow_redirect" in thrown && (thrown as LibraryError).expose;
}

/** A detail that comes from a cause may describe our network, so only a grant's is passed on. */
function reasonOf({ error, error_description, error_detail, cause }: LibraryError): string | undefined {
  const reason = (error === "invalid_grant" || !cause ? error_detail : undefined) ?? error_description;
  return reason ?? (Object.hasOwn(oauthErrors, error) ? undefined : error);
}

/** Whether the client's metadata document or keys could not be fetched just now. */
function isOutage({ cause }: Error): boolean {
  if (cause instanceof Response) return cause.status >= 500 || cause.status === 429;
  if (!(cause instanceof Error)) return false;
  return cause.name === "TimeoutError" || cause.message === "fetch failed" || isOutage(cause);
}
