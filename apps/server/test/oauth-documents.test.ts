import { once } from "node:events";
import { createServer } from "node:http";
import * as openid from "openid-client";
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { MCP_LINES } from "./support/clients.ts";
import {
  approve,
  authorizationRequest,
  oauthMcpClient,
  oauthProvider,
  obtainToken,
  REDIRECT_URI,
  reachConsent,
  refresh,
  register,
} from "./support/oauth.ts";
import { startServer } from "./support/server.ts";
import { newVisitor } from "./support/visitor.ts";

// Every fetch by the server ends at this mock, whatever its URL names.
const documents = new Map();
const fetched = [];
const mock = createServer((request, response) => {
  fetched.push(request.url);
  const { status = 200, headers, body } = documents.get(request.url) ?? { status: 404 };
  response.writeHead(status, headers).end(JSON.stringify(body));
});

const realFetch = fetch;

function fetchLocally(url, { dispatcher, ...options } = {}) {
  const { origin, hostname, pathname } = new URL(url);
  if (origin === server.url) return realFetch(url, options);
  // This name stands for one that resolves to a private address, so the server's guard stays on for it.
  const guard = hostname === "private.test" && { dispatcher };
  return realFetch(`http://127.0.0.1:${mock.address().port}${pathname}`, { ...options, ...guard });
}

let server;
let visitor;
beforeAll(async () => {
  await once(mock.listen(0, "127.0.0.1"), "listening");
  vi.stubGlobal("fetch", fetchLocally);
  server = await startServer();
  visitor = newVisitor(server);
});
afterAll(async () => {
  await server.stop();
  vi.unstubAllGlobals();
  mock.close().closeAllConnections();
});
afterEach(() => vi.useRealTimers());

const pass = (seconds) => vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + seconds * 1000 });
const authorize = async (parameters) =>
  newVisitor(server).open((await authorizationRequest(server, parameters)).url);

describe("a client ID metadata document", () => {
  function publish(members = {}, { host = "agent.test", ...answer } = {}) {
    const path = `/clients/${documents.size}.json`;
    const client_id = `https://${host}${path}`;
    const body = {
      client_id,
      client_name: "Published agent",
      redirect_uris: [REDIRECT_URI],
      scope: "read",
      ...members,
    };
    documents.set(path, { body, ...answer });
    return { client_id, path };
  }

  test.each(Object.keys(MCP_LINES))(
    "connects the official MCP client, %s, without registration",
    async (line) => {
      const { client_id } = publish();
      const provider = Object.assign(oauthProvider(server, { visitor }), { clientMetadataUrl: client_id });
      await oauthMcpClient(server, { line, provider });
      const caller = await server.service.authenticate({ bearer: provider.saved.tokens.access_token });
      expect(caller).toMatchObject({ clientId: client_id, scopes: expect.arrayContaining(["publish"]) });
    },
  );

  test("has its host named on the consent page", async () => {
    const { url } = await authorizationRequest(server, { client_id: publish().client_id });
    expect((await reachConsent(server, url, { visitor })).text).toMatch(
      /Published agent[\s\S]*comes from <b>agent\.test</,
    );
  });

  test("may name keys, with which its client then signs", async () => {
    const keys = await crypto.subtle.generateKey({ name: "ECDSA", namedCurve: "P-256" }, true, ["sign"]);
    const { key_ops: _, ...jwk } = await crypto.subtle.exportKey("jwk", keys.publicKey);
    documents.set("/keys", { body: { keys: [jwk] } });
    const { client_id } = publish({
      token_endpoint_auth_method: "private_key_jwt",
      jwks_uri: "https://agent.test/keys",
    });
    const config = await openid.discovery(
      new URL(server.url),
      client_id,
      {},
      openid.PrivateKeyJwt(keys.privateKey),
      { execute: [openid.allowInsecureRequests] },
    );
    const { url, code_verifier } = await authorizationRequest(server, { client_id });
    const tokens = await openid.authorizationCodeGrant(config, await approve(server, url, { visitor }), {
      pkceCodeVerifier: code_verifier,
      expectedState: "a state",
    });
    expect((await refresh(server, { client_id, ...tokens })).body.error).toBe("invalid_client");

    documents.set("/keys", { status: 502 });
    pass(3600);
    await expect(openid.refreshTokenGrant(config, tokens.refresh_token)).rejects.toMatchObject({
      cause: { status: 503 },
    });
  });

  test.each([
    ["names another id", { client_id: "https://agent.test/other.json" }],
    ["wants a shared secret", { token_endpoint_auth_method: "client_secret_basic" }],
    ["wants only client_credentials", { grant_types: ["client_credentials"] }],
    ["breaks a rule of registration", { redirect_uris: [REDIRECT_URI, "http://agent.test/"] }],
    ["is over 16,384 bytes", { padding: "a".repeat(16_384) }],
    ["is behind a redirect", {}, { status: 302, headers: { location: "/clients/0.json" } }],
    ["is missing", {}, { status: 404 }],
  ])("is refused, with no redirect, when it %s", async (_name, members, answer) => {
    const { client_id } = publish(members, answer);
    expect(await authorize({ client_id })).toMatchObject({ status: 400, body: { error: "invalid_client" } });
    expect(await refresh(server, { client_id, refresh_token: "any" })).toMatchObject({
      status: 401,
      body: { error: "invalid_client" },
    });
  });

  test.each(["127.0.0.1", "[::1]", "localhost", "app.localhost.", "agent.test:8443", "private.test"])(
    "is not requested from %s",
    async (host) => {
      const { client_id, path } = publish({}, { host });
      expect((await authorize({ client_id })).body.error).toBe("invalid_client");
      expect(fetched).not.toContain(path);
    },
  );

  test("that is out of reach for a moment does not cost its client the connection", async () => {
    const { client_id, path } = publish();
    const tokens = await obtainToken(server, { visitor, client_id });
    documents.get(path).status = 503;
    pass(3600);
    expect(await refresh(server, tokens)).toMatchObject({
      status: 503,
      body: { error: "temporarily_unavailable" },
    });
    documents.get(path).status = 200;
    expect((await refresh(server, tokens)).status).toBe(200);
  });
});

test("registration fetches nothing that its metadata names", async () => {
  const before = fetched.length;
  const named = { sector_identifier_uri: "https://agent.test/sector", jwks_uri: "https://agent.test/keys" };
  expect((await register(server, named)).status).toBe(201);
  expect(fetched).toHaveLength(before);
});
