import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { obtainToken } from "./support/oauth.ts";
import { formOn, joined, PASSWORD, panelUser, secretOn, signedIn, wordsOn } from "./support/panel.ts";
import { withPasswordChanging } from "./support/password-race.ts";
import { rest } from "./support/requests.ts";
import { startServer } from "./support/server.ts";

let server;
let manager;
let base;
beforeAll(async () => {
  server = await startServer();
  manager = await signedIn(server, "manager");
  base = `/panel/projects/${server.demo.project.id}`;
});
afterAll(() => server.stop());
afterEach(() => vi.useRealTimers());

const invite = async (email, access) =>
  secretOn(await manager.send(`${base}/members`, "invite", { email, ...access }));
const newMember = async (email, access) => joined(server, await invite(email, access), email);
const isSignedIn = async (user) => (await user.open("/panel")).url.pathname === "/panel";

describe("sessions", () => {
  test("a wrong password and an unknown email get the same answer", async () => {
    const answers = [];
    for (const email of [server.demo.people.viewer.email, "nobody@casa-demo.test"]) {
      const page = await panelUser(server).send("/panel", "sign-in", { email, password: "not the password" });
      answers.push([page.status, wordsOn(page)]);
    }
    expect(answers[0]).toEqual(answers[1]);
    expect(answers[0][1]).toContain("The email or the password is wrong.");
  });

  test.each([
    "https://elsewhere.test/",
    "//elsewhere.test",
    "/panel/../oauth/authorize",
    "/\\elsewhere.test",
  ])("the sign-in does not lead on to %s", async (next) => {
    const page = await manager.open(`/panel/sign-in?next=${encodeURIComponent(next)}`);
    expect([page.url.href, page.leftFor]).toEqual([`${server.url}/panel`, undefined]);
  });

  test("signing out ends the session in the store, not only in the browser", async () => {
    const user = await signedIn(server, "viewer");
    const copy = panelUser(server);
    for (const [key, cookie] of user.cookies) copy.cookies.set(key, cookie);
    expect(await isSignedIn(copy)).toBe(true);
    await user.send("/panel", "sign-out");
    expect(await isSignedIn(copy)).toBe(false);
  });

  test("a form that is sent after the session ended can be sent again after signing in", async () => {
    const user = await signedIn(server, "editor");
    const page = await user.open(base);
    await user.send(page, "sign-out");
    const refused = await user.send(page, "theme", { accent_color: "#123456" });
    expect([refused.status, refused.url.pathname]).toEqual([403, base]);
    await user.send("/panel", "sign-in", server.demo.people.editor);
    expect(wordsOn(await user.send(page, "theme", { accent_color: "#123456" }))).toContain(
      "saved as a draft",
    );
  });

  test("guessing at a password is stopped, with the time to wait", async () => {
    const user = panelUser(server);
    let page = await user.open("/panel");
    for (let tries = 0; tries < 30 && page.status !== 429; tries++)
      page = await user.send(page, "sign-in", { email: "guessed@casa-demo.test", password: "a guess" });
    expect(wordsOn(page)).toMatch(/Too many attempts\. Try again in \d+ minutes/);
    expect(Number(page.headers["retry-after"])).toBeGreaterThan(0);
  });

  test("a session ends after 14 days", async () => {
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 14 * 86_400_000 });
    expect(await isSignedIn(manager)).toBe(false);
  });

  test("changing a password needs the current one, and ends every other session", async () => {
    const here = await newMember("ana@casa-demo.test");
    const there = await signedIn(server, { email: " Ana@Casa-Demo.test ", password: PASSWORD });
    const change = { current: PASSWORD, password: "a new passphrase", again: "a new passphrase" };
    for (const [mistake, says] of [
      [{ current: "wrong" }, "not your current password"],
      [{ again: "a new passphrase!" }, "differ"],
      [{ password: "tiny-secret", again: "tiny-secret" }, "New password: Has 11"],
    ]) {
      const page = await here.send("/panel/account", "password", { ...change, ...mistake });
      expect(wordsOn(page)).toContain(says);
      expect(page.text).not.toMatch(/passphrase|tiny-secret|correct horse/);
    }
    expect(await isSignedIn(there)).toBe(true);
    await here.send("/panel/account", "password", change);
    expect([await isSignedIn(here), await isSignedIn(there)]).toEqual([true, false]);
  });

  test("changing a password disconnects the person's agents, unless they choose to keep them", async () => {
    const login = { email: "flor@casa-demo.test", password: PASSWORD };
    const flor = await newMember(login.email);
    const { access_token: secret } = await obtainToken(server, { login });
    const status = async () => (await rest(server, "list-my-projects", {}, { secret })).status;
    const change = { current: PASSWORD, password: PASSWORD, again: PASSWORD };
    await flor.send("/panel/account", "password", { ...change, keep_agents: "1" });
    expect(await status()).toBe(200);
    await flor.send("/panel/account", "password", change);
    expect(await status()).toBe(401);
  });

  test("another site's post, which comes without cookies, cannot void the forms that are open", async () => {
    const page = await manager.open(`${base}/ceilings`);
    await manager.open(base, { method: "POST", headers: { cookie: "", "sec-fetch-site": "cross-site" } });
    expect((await manager.send(page, "save")).status).toBe(200);
  });

  test("a sign-in that is under way when the password changes gives no lasting session", async () => {
    const { id } = await newMember("raced@casa-demo.test");
    const user = panelUser(server);
    const page = await user.open("/panel");
    await withPasswordChanging(server, id, () =>
      user.send(page, "sign-in", { email: "raced@casa-demo.test", password: PASSWORD }),
    );
    expect(await isSignedIn(user)).toBe(false);
  });

  test("the store holds no session, invitation or key that could be used", async () => {
    const secrets = [
      manager.cookies.get("/ recourse_session").value,
      (await invite("stored@casa-demo.test")).split("/").at(-1),
      secretOn(await manager.send(`${base}/keys`, "create", { name: "Stored" })),
    ];
    const tables = ["sessions", "invitations", "api_keys"];
    const rows = await Promise.all(
      tables.map((name) => server.service.store.selectFrom(name).selectAll().execute()),
    );
    for (const secret of secrets)
      expect(JSON.stringify([rows, server.logs])).not.toContain(secret.slice(-30));
  });

  test.each([
    ["without its token", { csrf: "" }, {}],
    ["with another's token", { csrf: "a".repeat(43) }, {}],
    ["from another site", {}, { "sec-fetch-site": "cross-site" }],
    ["from a sandbox", {}, { origin: "null" }],
  ])("a form %s changes nothing", async (_, fields, headers) => {
    const page = await manager.send(
      `${base}/ceilings`,
      "save",
      { price_ceiling_percent: 99, ...fields },
      { headers },
    );
    expect(page.status).toBe(403);
    expect(formOn(await manager.open(`${base}/ceilings`), "save").values.get("price_ceiling_percent")).toBe(
      "20",
    );
  });
});
