import { setPassword } from "@recourse/service";
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { obtainToken } from "./support/oauth.ts";
import { formOn, panelUser, secretOn, signedIn, wordsOn } from "./support/panel.ts";
import { rest } from "./support/requests.ts";
import { startServer } from "./support/server.ts";

const PASSWORD = "correct horse battery";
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

const invite = async (email, access = {}, by = manager, at = base) =>
  secretOn(await by.send(`${at}/members`, "invite", { email, ...access }));

async function newMember(email, access, at) {
  const user = panelUser(server);
  const link = await invite(email, access, manager, at);
  await user.send(link, "join", { name: email.split("@")[0], password: PASSWORD, again: PASSWORD });
  const people = server.service.store.selectFrom("people").select("id");
  return { ...user, ...(await people.where("email", "=", email).executeTakeFirst()) };
}

const newProject = async (name) =>
  (await manager.send("/panel/new-project", "create", { name })).url.pathname;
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
      [{ password: "tiny-secret", again: "tiny-secret" }, "Password:"],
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
    const changed = setPassword(server.service.store, id, "the password after");
    await Promise.all([
      changed,
      user.send(page, "sign-in", { email: "raced@casa-demo.test", password: PASSWORD }),
    ]);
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

describe("members", () => {
  test("an invitation gives its role and locations, once", async () => {
    const link = await invite("Ben@Casa-Demo.test", {
      role: "editor",
      location_ids: server.demo.locations.unassigned,
    });
    const ben = panelUser(server);
    await ben.send(link, "join", { name: "Ben", password: PASSWORD, again: PASSWORD });
    const locations = wordsOn(await ben.open(`${base}/locations`));
    expect(locations).toMatch(/Casa Demo editor.*Harbour/);
    expect(locations).not.toContain("Old Town");
    expect((await panelUser(server).open(link)).status).toBe(404);
  });

  test("an invitation ends when it is withdrawn, replaced or a week old", async () => {
    const at = await newProject("Invitations");
    const status = async (link) => (await panelUser(server).open(link)).status;
    const first = await invite("cleo@casa-demo.test", {}, manager, at);
    const second = await invite("cleo@casa-demo.test", {}, manager, at);
    expect([await status(first), await status(second)]).toEqual([404, 200]);
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 7 * 86_400_000 });
    expect(await status(second)).toBe(404);
    vi.useRealTimers();
    await manager.send(`${at}/members`, "withdraw");
    expect(await status(second)).toBe(404);
  });

  test("inviting someone neither shows that they have an account nor gives a way into it", async () => {
    const at = await newProject("Curious");
    const { email } = server.demo.people.editor;
    const link = await invite(email, {}, manager, at);
    const other = await invite("stranger@casa-demo.test", {}, manager, at);
    const seen = async (address, name) => wordsOn(await panelUser(server).open(address)).replace(name, "");
    expect(await seen(link, email)).toBe(await seen(other, "stranger@casa-demo.test"));
    expect(wordsOn(await manager.open(`${at}/members`))).not.toContain("Demo editor");

    const impostor = panelUser(server);
    await impostor.send(link, "join", { name: "Impostor", password: PASSWORD, again: PASSWORD });
    expect(await isSignedIn(impostor)).toBe(false);
    expect((await manager.send(link, "switch", { do: "join" })).status).toBe(403);

    const owner = await signedIn(server, "editor");
    expect((await owner.send(link, "join")).url.pathname).toBe(at);
  });

  test("the last manager can neither step down nor leave", async () => {
    const { personId: id } = await server.person("manager");
    for (const page of [
      await manager.send(`${base}/members`, "change", { id, role: "editor" }),
      await manager.send(`${base}/members/${id}/remove`, "confirm"),
    ])
      expect([page.status, wordsOn(page)]).toEqual([409, expect.stringContaining("at least one manager")]);
  });

  test("two managers who remove each other at once leave one", async () => {
    const at = await newProject("Rivals");
    const rival = await newMember("dana@casa-demo.test", { role: "manager" }, at);
    const mine = await manager.open(`${at}/members/${rival.id}/remove`);
    const theirs = await rival.open(`${at}/members/${(await server.person("manager")).personId}/remove`);
    await Promise.all([manager.send(mine, "confirm"), rival.send(theirs, "confirm")]);
    const statuses = [(await manager.open(at)).status, (await rival.open(at)).status];
    expect(statuses.sort()).toEqual([200, 404]);
  });

  test("a removed manager loses their agents' access and the invitations that they made", async () => {
    const eli = await newMember("eli@casa-demo.test", { role: "manager" });
    const { access_token: secret } = await obtainToken(server, {
      login: { email: "eli@casa-demo.test", password: PASSWORD },
    });
    const backDoor = await invite("eli.again@casa-demo.test", { role: "manager" }, eli);
    await manager.send(`${base}/members/${eli.id}/remove`, "confirm");
    const call = await rest(server, "list-locations", { project_id: server.demo.project.id }, { secret });
    expect(call.body.code).toBe("project_not_found");
    expect((await panelUser(server).open(backDoor)).status).toBe(404);
  });

  test.each([
    ["removed", (id) => [`${base}/members/${id}/remove`, "confirm", {}]],
    ["demoted", (id) => [`${base}/members`, "change", { id, role: "viewer" }]],
  ])("a %s manager's keys end, but for those that are ticked", async (how, formOf) => {
    const gil = await newMember(`${how}@casa-demo.test`, { role: "manager" });
    const secrets = [];
    for (const name of [`Own ${how}`, `Till ${how}`])
      secrets.push(secretOn(await gil.send(`${base}/keys`, "create", { name, role: "manager" })));
    const { keyId } = await server.service.authenticate({ apiKey: secrets[1] });
    const [at, action, fields] = formOf(gil.id);
    const page = await manager.open(at);
    await manager.send(page, action, { ...fields, kept_key_ids: keyId });
    const answers = [...secrets, server.demo.keys.manager].map((secret) =>
      rest(server, "list-my-projects", {}, { secret }),
    );
    expect((await Promise.all(answers)).map(({ status }) => status)).toEqual([401, 200, 200]);
    expect(wordsOn(page)).toContain(`Keep Till ${how}`);
  });

  test("two invitations for one email that are accepted at once make one account", async () => {
    const email = "twice@casa-demo.test";
    const links = [await invite(email), await invite(email, {}, manager, await newProject("Twice"))];
    const fields = { name: "Twice", password: PASSWORD, again: PASSWORD };
    const pages = await Promise.all(links.map((link) => panelUser(server).send(link, "join", fields)));
    expect(pages.map(({ status }) => status).sort()).toEqual([200, 403]);
  });

  test("a change in one project leaves a member's locations in another alone, and cannot name them", async () => {
    const at = await newProject("Second home");
    const editor = await signedIn(server, "editor");
    await editor.send(await invite(server.demo.people.editor.email, {}, manager, at), "join");
    const { personId: id } = await server.person("editor");
    const location_ids = server.demo.locations.unassigned;
    expect((await manager.send(`${at}/members`, "change", { id, location_ids })).status).toBe(404);
    await manager.send(`${at}/members/${id}/remove`, "confirm");
    expect(wordsOn(await editor.open(`${base}/locations`))).toMatch(/Old Town(?!.*Harbour)/);
  });
});

describe("projects", () => {
  test("another's project looks like one that does not exist", async () => {
    for (const id of [server.demo.otherProject.id, "prj_none"]) {
      const page = await manager.open(`/panel/projects/${id}/keys`);
      expect([page.status, wordsOn(page)]).toEqual([
        404,
        expect.stringContaining(`Project not found: '${id}'`),
      ]);
    }
  });

  test("only a manager creates a project, from names and codes as people type them", async () => {
    const typed = { name: " Café d'Été ", languages: "FR; pt_br, fr", currency: "chf" };
    const viewer = await signedIn(server, "viewer");
    expect((await viewer.send("/panel/new-project", "create", typed)).status).toBe(403);
    const at = (await manager.send("/panel/new-project", "create", typed)).url.pathname;
    const settings = await manager.open(`${at}/settings`);
    expect(Object.fromEntries(formOn(settings, "save").values)).toMatchObject({
      name: "Café d'Été",
      languages: "fr, pt-BR",
      currency: "CHF",
    });
    expect(wordsOn(settings)).toContain("/sites/cafe-dete");
    expect((await manager.send("/panel/new-project", "create", typed)).status).toBe(409);
  });

  test("a form that is sent several times at once creates one project, and deletes it once", async () => {
    const sendAll = (page, ...form) => Promise.all([1, 2, 3, 4].map(() => manager.send(page, ...form)));
    const statuses = (pages) => pages.map(({ status }) => status).sort();
    const made = await sendAll(await manager.open("/panel/new-project"), "create", { name: "Clicked" });
    expect(statuses(made)).toEqual([200, 409, 409, 409]);
    const question = await manager.open(`${made.find(({ status }) => status === 200).url}/settings/delete`);
    const deleted = await sendAll(question, "confirm", { project_name: "Clicked" });
    expect(statuses(deleted)).toEqual([200, 404, 404, 404]);
  });

  test("a language with pages in it cannot be dropped", async () => {
    const page = await manager.send(`${base}/settings`, "save", { languages: "en" });
    expect(wordsOn(page)).toContain("still has pages in 'es'");
  });

  test("deleting a project takes its name, and ends its keys", async () => {
    const at = await newProject("Short lived");
    const secret = secretOn(await manager.send(`${at}/keys`, "create", { name: "Till" }));
    const status = async () => (await rest(server, "list-my-projects", {}, { secret })).status;
    await manager.send(`${at}/settings/delete`, "confirm", { project_name: "Casa Demo" });
    expect(await status()).toBe(200);
    await manager.send(`${at}/settings/delete`, "confirm", { project_name: "short lived " });
    expect([await status(), (await manager.open(at)).status]).toEqual([401, 404]);
  });
});
