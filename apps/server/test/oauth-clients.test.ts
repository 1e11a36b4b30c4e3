import { listConnectedAgents, revokeAgents } from "@recourse/service";
import * as openid from "openid-client";
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { MCP_LINES } from "./support/clients.ts";
import { approve, oauthMcpClient, REDIRECT_URI } from "./support/oauth.ts";
import { rest } from "./support/requests.ts";
import { newPage, startServer } from "./support/server.ts";

let server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());
afterEach(() => vi.useRealTimers());

const listProjects = async (client) =>
  (await client.callTool({ name: "list-my-projects", arguments: {} })).structuredContent.projects;
const createPage = (client) => client.callTool({ name: "create-page", arguments: newPage(server) });
const askedScopes = (provider) => provider.visits.at(-1).searchParams.get("scope").split(" ");

describe.each(Object.keys(MCP_LINES))("the official MCP client, %s", (line) => {
  test("connects knowing only the URL, and refreshes an expired token without the person", async () => {
    const { client, provider } = await oauthMcpClient(server, { line, role: "editor" });
    expect(await listProjects(client)).toMatchObject([{ role: "editor" }]);
    const first = provider.saved.tokens;

    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 3601_000 });
    expect(await listProjects(client)).toHaveLength(1);
    expect(provider.saved.tokens.refresh_token).not.toBe(first.refresh_token);
    expect(provider.visits).toHaveLength(1);
  });

  test("stays connected when several calls meet the token's expiry at once", async () => {
    const { client, provider } = await oauthMcpClient(server, { line });
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 3601_000 });
    await Promise.allSettled([1, 2, 3].map(() => listProjects(client)));
    expect(await listProjects(client)).toHaveLength(1);
    expect(provider.visits).toHaveLength(1);
  });

  test("steps up after insufficient_scope, and keeps the scope that it had", async () => {
    const { client, provider, finishAuth } = await oauthMcpClient(server, { line, allow: ["read"] });
    expect(provider.saved.tokens.scope).toBe("read");

    await expect(createPage(client)).rejects.toThrow(/unauthorized/i);
    expect(askedScopes(provider)).toEqual(expect.arrayContaining(["read", "pages:write"]));
    await finishAuth();
    expect((await createPage(client)).isError).toBeFalsy();
    expect(await listProjects(client)).toHaveLength(1);
  });

  test("sends the person to sign in again once it is revoked", async () => {
    const { client, provider } = await oauthMcpClient(server, { line, role: "viewer" });
    const { store, authenticate } = server.service;
    const { personId, clientId } = await authenticate({ bearer: provider.saved.tokens.access_token });
    expect((await listConnectedAgents(store, personId, Date.now()))[0].clientId).toBe(clientId);

    await revokeAgents(store, personId);
    await expect(listProjects(client)).rejects.toThrow(/unauthorized/i);
    expect(provider.saved.tokens).toBeUndefined();
    expect(provider.visits).toHaveLength(2);
  });
});

test("a step-up that the person declines leaves the 1.x client connected, and able to refresh", async () => {
  const decisions = ["allow", "deny"];
  const visit = (url) => approve(server, url, { allow: ["read"], decision: decisions.shift() });
  const { client, provider } = await oauthMcpClient(server, { visit });
  await expect(createPage(client)).rejects.toThrow(/unauthorized/i);
  expect(await listProjects(client)).toHaveLength(1);

  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 3601_000 });
  expect(await listProjects(client)).toHaveLength(1);
  expect(provider.visits).toHaveLength(2);
});

test("an MCP client whose URL has a query connects too", async () => {
  const { client } = await oauthMcpClient(server, { path: "/mcp?errors=result" });
  expect(await listProjects(client)).toHaveLength(1);
});

test.each([
  ["oauth2", "none", "read"],
  ["oauth2", "client_secret_post", "read offline_access"],
  ["oidc", "client_secret_basic", "openid profile read"],
])("openid-client (%s, %s) registers, signs in, refreshes and revokes", async (algorithm, method, scope) => {
  const config = await openid.dynamicClientRegistration(
    new URL(server.url),
    { redirect_uris: [REDIRECT_URI], token_endpoint_auth_method: method },
    method === "client_secret_basic" ? openid.ClientSecretBasic() : undefined,
    { algorithm, execute: [openid.allowInsecureRequests, openid.enableNonRepudiationChecks] },
  );
  const pkceCodeVerifier = openid.randomPKCECodeVerifier();
  const nonce = algorithm === "oidc" ? openid.randomNonce() : undefined;
  const url = openid.buildAuthorizationUrl(config, {
    redirect_uri: REDIRECT_URI,
    scope,
    state: "é & state",
    ...(nonce && { nonce }),
    code_challenge: await openid.calculatePKCECodeChallenge(pkceCodeVerifier),
    code_challenge_method: "S256",
  });
  const first = await openid.authorizationCodeGrant(config, await approve(server, url), {
    pkceCodeVerifier,
    expectedState: "é & state",
    expectedNonce: nonce,
  });
  expect(first.scope).toBe("read");
  expect(first.claims()?.amr).toBeUndefined();
  expect(first.claims()?.sub).toEqual(nonce && expect.stringMatching(/^usr_/));

  const next = await openid.refreshTokenGrant(config, first.refresh_token, { scope });
  const call = () => rest(server, "list-my-projects", {}, { secret: next.access_token });
  expect((await call()).status).toBe(200);
  await openid.tokenRevocation(config, next.refresh_token);
  expect((await call()).status).toBe(401);
  await expect(openid.refreshTokenGrant(config, next.refresh_token)).rejects.toMatchObject({
    error: "invalid_grant",
  });
});
