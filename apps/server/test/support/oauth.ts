import { hash, randomBytes } from "node:crypto";
import { MCP_LINES, mcpClient } from "./clients.ts";
import { post, read } from "./requests.ts";
import { newVisitor } from "./visitor.ts";

/** Nothing listens here: a visitor stops at the redirect. */
export const REDIRECT_URI = "http://127.0.0.1:8976/callback";

const form = (values) =>
  new URLSearchParams(Object.entries(values).filter(([, value]) => value !== undefined));

export function postForm(server, path, values, headers = {}) {
  return read(fetch(server.url + path, { method: "POST", headers, body: form(values) }));
}

export function register(server, metadata = {}) {
  return post(`${server.url}/oauth/register`, {
    client_name: "Test agent",
    redirect_uris: [REDIRECT_URI],
    token_endpoint_auth_method: "none",
    ...metadata,
  });
}

/** A valid authorization request, for a new client unless `client_id` is given. `undefined` leaves a parameter out. */
export async function authorizationRequest(server, { metadata, ...parameters } = {}) {
  const client_id = parameters.client_id ?? (await register(server, metadata)).body.client_id;
  const code_verifier = randomBytes(32).toString("base64url");
  const query = form({
    response_type: "code",
    redirect_uri: REDIRECT_URI,
    code_challenge: hash("sha256", code_verifier, "base64url"),
    code_challenge_method: "S256",
    state: "a state",
    ...parameters,
    client_id,
  });
  return { url: `${server.service.publicUrl}/oauth/authorize?${query}`, client_id, code_verifier };
}

/** Opens an authorization URL, signs in if asked to, and gives the consent page. */
export async function reachConsent(server, url, { role = "manager", login, visitor }) {
  const page = await visitor.open(url);
  return page.text.includes('name="password"')
    ? visitor.submit(page, login ?? server.demo.people[role])
    : page;
}

/** Walks the forms, and gives the URL at which the person comes back. `allow` ticks only some scopes. */
export async function approve(
  server,
  url,
  { visitor = newVisitor(server), allow, decision = "allow", ...who } = {},
) {
  const consent = await reachConsent(server, url, { ...who, visitor });
  const end = await visitor.submit(consent, { decision, ...(allow && { scope: allow }) });
  if (!end.leftFor) throw new Error(`The person was not sent back: ${end.status} ${end.text}`);
  return end.leftFor;
}

/** The body of a token request that will succeed. */
export async function obtainCode(server, { scopes, role, login, visitor, allow, ...parameters } = {}) {
  const scope = scopes?.join(" ");
  const { url, client_id, code_verifier } = await authorizationRequest(server, { scope, ...parameters });
  const code = (await approve(server, url, { role, login, visitor, allow })).searchParams.get("code");
  const redirect_uri = parameters.redirect_uri ?? REDIRECT_URI;
  return { grant_type: "authorization_code", client_id, code, code_verifier, redirect_uri };
}

/** A token response and its `client_id`. By default: the manager, a new client, every scope. */
export async function obtainToken(server, options = {}) {
  const request = await obtainCode(server, options);
  const { status, body, text } = await postForm(server, "/oauth/token", request);
  if (status !== 200) throw new Error(`No token: ${text}`);
  return { ...body, client_id: request.client_id };
}

export function refresh(server, { client_id, refresh_token }, more = {}) {
  return postForm(server, "/oauth/token", { grant_type: "refresh_token", client_id, refresh_token, ...more });
}

/**
 * An OAuthClientProvider for either line of the official MCP client. `visit` takes the authorization URL and
 * gives the URL at which the person came back, which is kept as `returned`. By default it walks the forms.
 */
export function oauthProvider(server, { metadata, redirectUrl = REDIRECT_URI, visit, ...person } = {}) {
  const saved = {};
  const visitor = newVisitor(server);
  const provider = {
    saved,
    /** Every authorization URL that the client has opened. */
    visits: [],
    redirectUrl,
    clientMetadata: {
      client_name: "Test agent",
      redirect_uris: [redirectUrl],
      grant_types: ["authorization_code", "refresh_token"],
      response_types: ["code"],
      token_endpoint_auth_method: "none",
      ...metadata,
    },
    async redirectToAuthorization(url) {
      provider.visits.push(url);
      // `allow` is the person's first answer. Asked again, they allow all.
      const allow = provider.visits.length === 1 ? person.allow : undefined;
      provider.returned = await (visit ? visit(url) : approve(server, url, { visitor, ...person, allow }));
    },
    invalidateCredentials(what) {
      if (what === "all" || what === "tokens") delete saved.tokens;
      if (what === "all" || what === "client") delete saved.clientInformation;
    },
  };
  for (const name of ["clientInformation", "tokens", "codeVerifier", "discoveryState"]) {
    provider[name] = () => saved[name];
    provider[`save${name[0].toUpperCase()}${name.slice(1)}`] = (value) => {
      saved[name] = value;
    };
  }
  return provider;
}

/**
 * An official MCP client that was told only the URL, and got its token through OAuth. A later call that sends
 * the person through the forms again throws UnauthorizedError: then call `finishAuth()` and repeat it.
 */
export async function oauthMcpClient(server, { line = "1.x", path = "/mcp", ...options } = {}) {
  const url = server.url + path;
  const authProvider = options.provider ?? oauthProvider(server, options);
  const finishAuth = () => {
    const { searchParams } = new URL(authProvider.returned);
    const transport = new MCP_LINES[line].Transport(new URL(url), { authProvider });
    return transport.finishAuth(line === "1.x" ? searchParams.get("code") : searchParams);
  };
  const connect = () => mcpClient(url, { line, authProvider });
  const client = await connect().catch(async (error) => {
    if (!authProvider.returned) throw error;
    await finishAuth();
    return connect();
  });
  return { client, provider: authProvider, finishAuth };
}

const token = async (server, values, metadata) =>
  postForm(server, "/oauth/token", {
    client_id: (await register(server, metadata)).body.client_id,
    ...values,
  });

const authorize = async (server, parameters) =>
  newVisitor(server).open((await authorizationRequest(server, parameters)).url);

async function deny(server) {
  const visitor = newVisitor(server);
  await approve(server, (await authorizationRequest(server)).url, { visitor, decision: "deny" });
  return visitor.seen.at(-1);
}

/**
 * One real request for each code of `oauthErrors`, giving `{ status, headers, body }`. Where the answer is a
 * redirect (RFC 6749 §4.1.2.1), `status` is 303 and `body` holds its query.
 */
export const OAUTH_TRIGGERS = Object.fromEntries(
  Object.entries({
    invalid_request: (server) => token(server, { grant_type: "authorization_code" }),
    invalid_client: (server) => refresh(server, { client_id: "nobody", refresh_token: "none" }),
    unknown_client: (server) => authorize(server, { client_id: "nobody" }),
    authorization_expired: (server) => newVisitor(server).open("/oauth/authorize/long-gone"),
    interaction_required: (server) => authorize(server, { prompt: "none" }),
    invalid_grant: (server) => token(server, { grant_type: "refresh_token", refresh_token: "wrong" }),
    unauthorized_client: (server) =>
      token(
        server,
        { grant_type: "refresh_token", refresh_token: "any" },
        { grant_types: ["authorization_code"] },
      ),
    unsupported_grant_type: (server) => token(server, { grant_type: "client_credentials" }),
    unsupported_response_type: (server) => authorize(server, { response_type: "token" }),
    unsupported_token_type: async (server) => {
      const { client_id, id_token } = await obtainToken(server, { scopes: ["openid", "read"] });
      return postForm(server, "/oauth/revoke", { client_id, token: id_token });
    },
    invalid_scope: (server) => authorize(server, { scope: "read everything" }),
    invalid_target: (server) => authorize(server, { resource: "https://elsewhere.test/mcp" }),
    access_denied: deny,
    invalid_redirect_uri: (server) => authorize(server, { redirect_uri: "https://elsewhere.test/callback" }),
    invalid_client_metadata: (server) => register(server, { grant_types: ["client_credentials"] }),
  }).map(([code, trigger]) => [code, async (server) => withRedirectRead(await trigger(server))]),
);

function withRedirectRead({ status, headers, body }) {
  return { status, headers, body: body ?? Object.fromEntries(new URL(headers.location).searchParams) };
}
