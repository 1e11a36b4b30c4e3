import { SCOPES } from "@recourse/contracts/service/internal";
import { createPerson, installationSecret, setPassword } from "@recourse/service";
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { hashPassword } from "../../../packages/service/src/access/passwords.ts";
import { approve, authorizationRequest, obtainToken, reachConsent } from "./support/oauth.ts";
import { startOAuthReplica } from "./support/oauth-replica.ts";
import { withPasswordChanging } from "./support/password-race.ts";
import { read, rest } from "./support/requests.ts";
import { startServer } from "./support/server.ts";
import { newVisitor } from "./support/visitor.ts";

const PUBLIC_URL = "https://recourse.test";

// Behind a proxy that ends TLS: every request arrives as plain HTTP, under another Host.
let server;
let manager;
beforeAll(async () => {
  server = await startServer({ env: { PUBLIC_URL, TRUST_PROXY: "1" } });
  manager = newVisitor(server);
});
afterAll(() => server.stop());
afterEach(() => vi.useRealTimers());

const begin = async (visitor, parameters) =>
  visitor.open((await authorizationRequest(server, parameters)).url);
const consent = async (parameters, visitor = manager) =>
  reachConsent(server, (await authorizationRequest(server, parameters)).url, { visitor });
const isSignIn = ({ text }) => text.includes('name="password"');
const roleOf = async ({ access_token }) =>
  (await rest(server, "list-my-projects", {}, { secret: access_token })).body.projects[0].role;

async function newPerson(email) {
  const login = { email, password: "contraseña del café" };
  const row = {
    id: `usr_${email}`,
    email,
    name: "Test",
    password_hash: await hashPassword(login.password),
    created_at: 0,
  };
  await server.service.store.insertInto("people").values(row).execute();
  return { id: row.id, login };
}

describe("behind a proxy", () => {
  test("every URL comes from PUBLIC_URL, and every cookie is Secure and HttpOnly", async () => {
    const headers = { "x-forwarded-host": "elsewhere.test", "x-forwarded-proto": "http" };
    const { body } = await read(fetch(`${server.url}/.well-known/oauth-authorization-server`, { headers }));
    expect(body).toMatchObject({
      issuer: PUBLIC_URL,
      authorization_endpoint: `${PUBLIC_URL}/oauth/authorize`,
      token_endpoint: `${PUBLIC_URL}/oauth/token`,
      registration_endpoint: `${PUBLIC_URL}/oauth/register`,
      revocation_endpoint: `${PUBLIC_URL}/oauth/revoke`,
      code_challenge_methods_supported: ["S256"],
      grant_types_supported: ["authorization_code", "refresh_token"],
    });

    const visitor = newVisitor(server, { headers });
    expect(await roleOf(await obtainToken(server, { visitor }))).toBe("manager");
    expect(new URL(visitor.seen.at(-1).headers.location).searchParams.get("iss")).toBe(PUBLIC_URL);
    expect(JSON.stringify(visitor.seen.map((page) => [page.headers, page.text]))).not.toMatch(
      new RegExp(`elsewhere|${server.url}`),
    );
    for (const { line } of visitor.cookies.values())
      for (const flag of [/; secure/i, /; httponly/i, /; samesite=lax/i]) expect(line).toMatch(flag);
  });

  test("replicas share their keys, and each can go on with another's sign-in", async () => {
    const replica = await startOAuthReplica(server);
    const keysOf = async ({ url }) => (await read(fetch(`${url}/oauth/jwks`))).body.keys;
    expect(await keysOf(replica)).toEqual(await keysOf(server));
    expect(await keysOf(replica)).toEqual([expect.not.objectContaining({ d: expect.anything() })]);

    let turn = 0;
    const balanced = Object.defineProperty({ ...server }, "url", {
      get: () => (turn++ % 3 ? server : replica).url,
    });
    expect(await roleOf(await obtainToken(balanced))).toBe("manager");
    await replica.stop();
  });

  test("replicas that each make a key at once all end up with the same one", async () => {
    // A replica's first read finds nothing, as if it had come before every other replica's write.
    function storeOfReplica() {
      let queries = 0;
      return server.service.store.withPlugin({
        transformQuery: ({ node }) => node,
        transformResult: async ({ result }) => (queries++ === 0 ? { rows: [] } : result),
      });
    }
    let made = 0;
    const secrets = await Promise.all(
      Array.from({ length: 5 }, () => installationSecret(storeOfReplica(), "raced", () => `key ${made++}`)),
    );
    expect(made).toBe(5);
    expect(new Set(secrets).size).toBe(1);
  });
});

describe("the consent page", () => {
  test("says who asks, where the person goes next, and what each scope asked for allows", async () => {
    const redirect_uri = "https://agent.test/back";
    const { text } = await consent({
      scope: "publish read",
      redirect_uri,
      metadata: { client_name: "Menu bot", redirect_uris: [redirect_uri] },
    });
    for (const fact of [
      "Menu bot",
      "<bdi>agent.test</bdi>",
      SCOPES.read,
      SCOPES.publish,
      "manager@casa-demo.test",
    ])
      expect(text).toContain(fact);
    expect(text).not.toContain(SCOPES["pages:write"]);
  });

  test("keeps a client's name as text, and shows what would reorder it", async () => {
    const metadata = { client_name: '<img src=x>"\u202etob\n' };
    for (const { text } of [await begin(newVisitor(server), { metadata }), await consent({ metadata })]) {
      expect(text).toContain("&#60;img src=x&#62;&#34;\\u202etob");
      expect(text).not.toContain("<img");
    }
  });

  test("is shown for every request, though the person allowed this client before", async () => {
    const metadata = { application_type: "web" };
    const { client_id } = await obtainToken(server, { visitor: manager, metadata });
    expect((await begin(manager, { client_id })).text).toContain('value="allow"');
    expect((await begin(manager, { client_id, prompt: "none" })).leftFor.searchParams.get("error")).toBe(
      "interaction_required",
    );
  });

  test("marks what is new when a connected agent asks for more, and lists it first", async () => {
    const { client_id } = await obtainToken(server, { visitor: manager, scope: "read" });
    const { text } = await consent({ client_id, scope: "read publish" });
    const items = Array.from(text.matchAll(/<li>.*?value="(\w+)"><span>(<b class="badge new">)?/g));
    expect(items.map(([, scope, mark]) => [scope, Boolean(mark)])).toEqual([
      ["publish", true],
      ["read", false],
    ]);
  });

  test("grants what was both asked for and ticked, and takes no tick as a refusal", async () => {
    const tokens = await obtainToken(server, {
      visitor: manager,
      scopes: ["read", "publish"],
      allow: ["read", "menu:write"],
    });
    expect(tokens.scope).toBe("read");
    const back = await approve(server, (await authorizationRequest(server)).url, {
      visitor: manager,
      allow: [],
    });
    expect(back.searchParams.get("error")).toBe("access_denied");
  });

  test("lets another person take over the browser", async () => {
    const visitor = newVisitor(server);
    const first = await consent({}, visitor);
    const second = await visitor.submit(
      await visitor.open(`${first.url}/sign-in`),
      server.demo.people.viewer,
    );
    expect(second.text).toContain("viewer@casa-demo.test");
    expect(await roleOf(await obtainToken(server, { visitor }))).toBe("viewer");
  });

  test("works in two tabs at once, and once in each", async () => {
    const pages = [await consent(), await consent()];
    for (const page of pages)
      expect((await manager.submit(page, { decision: "allow" })).leftFor.search).toContain("code=");
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 25 * 3600_000 });
    const late = await manager.submit(pages[0], { decision: "allow" });
    expect([late.status, late.headers["content-type"]]).toEqual([400, "text/html; charset=utf-8"]);
    expect(late.text).toMatch(/has expired.*connect again/s);
    expect(late.text).toContain(late.headers["x-request-id"]);
  });

  test("cannot be posted before signing in, or opened in another browser", async () => {
    const visitor = newVisitor(server);
    const page = await begin(visitor);
    const skipped = await visitor.submit(
      { ...page, text: page.text.replace('/sign-in"', '"') },
      { decision: "allow", scope: "read" },
    );
    expect([skipped.status, (await newVisitor(server).open((await consent()).url)).status]).toEqual([
      400, 400,
    ]);
  });
});

test("both forms refuse a post without their token or from another site, and neither can be framed", async () => {
  const visitor = newVisitor(server);
  for (const values of [server.demo.people.editor, { decision: "allow" }]) {
    const page = visitor.seen.findLast(({ status }) => status === 200) ?? (await begin(visitor));
    expect(page.headers["content-security-policy"]).toContain("frame-ancestors 'none'");
    expect((await visitor.submit(page, { ...values, csrf: "w".repeat(43) })).status).toBe(403);
    expect(
      (await visitor.submit(page, values, { headers: { origin: "https://elsewhere.test" } })).status,
    ).toBe(403);
    expect((await visitor.submit(page, values, { headers: { origin: PUBLIC_URL } })).status).toBeLessThan(
      400,
    );
  }
});

describe("signing in", () => {
  async function attempt(address, login) {
    const visitor = newVisitor(server, { headers: { "x-forwarded-for": address } });
    return visitor.submit(await begin(visitor), login);
  }

  test("takes an email in any case and a password however its accents are composed", async () => {
    const { login } = await newPerson("josé@casa-demo.test");
    const typed = {
      email: " JOSÉ@Casa-Demo.test ".normalize("NFD"),
      password: login.password.normalize("NFD"),
    };
    expect((await attempt("198.51.100.1", typed)).text).toContain('value="allow"');
  });

  test("says the same of a wrong password and an unknown person, and keeps the email", async () => {
    for (const email of ["viewer@casa-demo.test", "nobody@casa-demo.test", "\0"]) {
      const { text } = await attempt("198.51.100.2", { email, password: "wrong" });
      expect(text).toContain("The email or the password is wrong.");
      expect(text).toContain(`value="${email}"`);
    }
  });

  test("is asked for again after a change of password, an idle hour, or prompt=login", async () => {
    const { id, login } = await newPerson("changing@casa-demo.test");
    const visitor = newVisitor(server);
    await obtainToken(server, { visitor, login });
    expect(isSignIn(await begin(visitor))).toBe(false);
    expect(isSignIn(await begin(visitor, { prompt: "login" }))).toBe(true);

    await setPassword(server.service.store, id, "a new long password");
    expect(isSignIn(await visitor.submit(await begin(visitor), login))).toBe(true);
    await obtainToken(server, { visitor, login: { ...login, password: "a new long password" } });
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 3601_000 });
    expect(isSignIn(await begin(visitor))).toBe(true);
  });

  test("counts for nothing if the password changed while it was being checked", async () => {
    const { store } = server.service;
    const login = { email: "raced@casa-demo.test", password: "the password before" };
    const { id } = await createPerson(store, { ...login, name: "Raced" }, 0);
    const visitor = newVisitor(server);
    const page = await begin(visitor);
    await withPasswordChanging(server, id, () => visitor.submit(page, login));
    expect(isSignIn(await begin(visitor))).toBe(true);
  });

  test("lasts twelve hours at most, however busy the browser is", async () => {
    const visitor = newVisitor(server);
    await obtainToken(server, { visitor, login: (await newPerson("busy@casa-demo.test")).login });
    vi.useFakeTimers({ toFake: ["Date"] });
    for (let minutes = 55; minutes <= 770; minutes += 55) {
      vi.setSystemTime(Date.now() + 55 * 60_000);
      expect(isSignIn(await begin(visitor))).toBe(minutes > 720);
    }
  });

  test("is limited for an address that tries many accounts, and a right password does not count", async () => {
    const visitor = newVisitor(server, { headers: { "x-forwarded-for": "203.0.113.50" } });
    const page = await begin(visitor);
    for (let n = 1; n <= 51; n++) {
      const { login } = await newPerson(`sprayed-${n}@casa-demo.test`);
      if (n === 50) expect(isSignIn(await attempt("203.0.113.50", login))).toBe(false);
      expect((await visitor.submit(page, { ...login, password: "a guess" })).status).toBe(n > 50 ? 429 : 200);
    }
  });

  test("is limited for strangers, who cannot keep the owner out", async () => {
    const { login } = await newPerson("guessed@casa-demo.test");
    const home = "203.0.113.1";
    const headers = { "x-forwarded-for": home };
    const laptop = newVisitor(server, { headers });
    await laptop.submit(await begin(laptop), login);
    for (const address of ["203.0.113.11", "203.0.113.12", "203.0.113.13"]) {
      const guesses = await Promise.all(
        Array.from({ length: 11 }, () => attempt(address, { ...login, password: "a guess" })),
      );
      expect(guesses.map(({ status }) => status).sort()).toEqual([...Array(10).fill(200), 429]);
    }

    const refused = await attempt("203.0.113.14", login);
    expect([refused.status, isSignIn(refused)]).toEqual([429, true]);
    expect(refused.text).toContain("Try again in 15 minutes");
    expect(isSignIn(await attempt(home, login))).toBe(false);
    for (const address of ["203.0.113.14", "203.0.113.11"]) {
      headers["x-forwarded-for"] = address;
      expect(isSignIn(await laptop.submit(await begin(laptop, { prompt: "login" }), login))).toBe(false);
    }
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + refused.headers["retry-after"] * 1000 });
    expect(isSignIn(await attempt("203.0.113.14", login))).toBe(false);
  });
});
