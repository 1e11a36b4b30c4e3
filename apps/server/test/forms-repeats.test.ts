import { answerOnce, sweep } from "@recourse/service";
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { newStage } from "./support/every-form.ts";
import { postForm, reachConsent } from "./support/oauth.ts";
import { formOn, PASSWORD, panelUser, secretOn, signedIn, wordsOn } from "./support/panel.ts";
import { rest } from "./support/requests.ts";
import { startServer } from "./support/server.ts";

let server;
let stage;
let manager;
beforeAll(async () => {
  server = await startServer();
  stage = await newStage(server);
  manager = stage.manager;
});
afterAll(() => server.stop());
afterEach(() => vi.useRealTimers());

const after = (minutes) => vi.setSystemTime(Date.now() + minutes * 60_000);
const answersKept = () => server.service.store.selectFrom("form_answers").selectAll().execute();

/** Sends a form, and gives its answer with a way to send the same again. */
async function sendOnce(user, at, ...form) {
  const page = await user.open(at);
  const again = (by = user) => by.send(page, ...form);
  return { page, first: await again(), again };
}

describe("a kept answer", () => {
  test("cannot be read from the store, which has no token either", async () => {
    const { page, first } = await sendOnce(manager, `${await stage.project()}/keys`, "create", {
      name: "Till",
    });
    const rows = await answersKept();
    const bytes = rows.map(({ answer }) => Buffer.from(answer ?? "", "base64url").toString("latin1"));
    const session = manager.cookies.get("/ recourse_session").value;
    expect(rows.length).toBeGreaterThan(0);
    for (const secret of [secretOn(first), session, formOn(page, "create").values.get("once"), "Key created"])
      expect(JSON.stringify([rows, bytes, server.logs])).not.toContain(secret);
  });

  test("is not given to another browser, even with the form's token and the same session", async () => {
    const { page, first } = await sendOnce(manager, `${await stage.project()}/keys`, "create", {
      name: "Till",
    });
    const other = panelUser(server);
    other.cookies.set("/ recourse_session", manager.cookies.get("/ recourse_session"));
    const csrf = formOn(await other.open(page.url), "create").values.get("csrf");
    const answer = await other.send(page, "create", { name: "Till", csrf });
    expect([answer.status, answer.text.includes(secretOn(first))]).toEqual([409, false]);
  });

  test("is not given to whoever uses the browser after a sign-out", async () => {
    const user = await signedIn(server, "manager");
    const { first, again } = await sendOnce(user, `${await stage.project()}/keys`, "create", {
      name: "Till",
    });
    await user.send("/panel", "sign-out");
    const signedOut = await again();
    await user.send("/panel", "sign-in", server.demo.people.manager);
    for (const page of [signedOut, await again()]) expect(page.text).not.toContain(secretOn(first));
  });

  test("does not stand in for a sign-in or a sign-out that is meant anew", async () => {
    const user = panelUser(server);
    const signIn = await sendOnce(user, "/panel", "sign-in", server.demo.people.viewer);
    const signOut = await sendOnce(user, "/panel", "sign-out");
    expect((await signIn.again()).url.pathname).toBe("/panel");
    const copy = panelUser(server);
    for (const [key, cookie] of user.cookies) copy.cookies.set(key, cookie);
    await signOut.again();
    expect((await copy.open("/panel")).url.pathname).toBe("/panel/sign-in");
  });

  test("is not given for the same form with other values", async () => {
    const page = await manager.open(`${await stage.project()}/keys`);
    const create = async (name) => secretOn(await manager.send(page, "create", { name }));
    expect(await create("Till")).not.toBe(await create("Kiosk"));
  });

  test("says that it is a repeat when it comes later than a double click", async () => {
    const { again } = await sendOnce(manager, `${await stage.project()}/ceilings`, "save");
    after(1);
    expect(wordsOn(await again())).toContain("nothing more was done. It answered: The ceilings are saved.");
  });

  test("is erased after five minutes, and a reload even days later leaves the invitation working", async () => {
    const at = `${await stage.project()}/members`;
    const { first, again } = await sendOnce(manager, at, "invite", { email: "noa@casa-demo.test" });
    for (const minutes of [5, 3 * 24 * 60]) {
      after(minutes);
      const late = await again();
      expect([late.status, wordsOn(late)]).toEqual([409, expect.stringContaining("already sent this form")]);
      expect((await panelUser(server).open(secretOn(first))).status).toBe(200);
      await sweep(server.service.store, Date.now());
      expect((await answersKept()).filter(({ answer }) => answer !== null)).toEqual([]);
    }
  });
});

test("a code that was redeemed is not sent again, and the agent stays connected", async () => {
  const { url, ...client } = await stage.agentRequest();
  const visitor = panelUser(server);
  const consent = await reachConsent(server, url, { visitor });
  const code = (await visitor.submit(consent)).leftFor.searchParams.get("code");
  const second = visitor.submit(consent);
  const request = { grant_type: "authorization_code", ...client, code, redirect_uri: stage.redirect_uri };
  const secret = (await postForm(server, "/oauth/token", request)).body.access_token;
  for (const page of [await second, await visitor.submit(consent, { decision: "deny" })])
    expect([page.status, wordsOn(page)]).toEqual([200, expect.stringContaining("You allowed Test agent")]);
  expect((await rest(server, "list-my-projects", {}, { secret })).status).toBe(200);
});

test.each(["one after the other", "at once"])(
  "a slow agent that gets its code from both clicks, and redeems it twice %s, stays connected",
  async (order) => {
    const { url, ...client } = await stage.agentRequest();
    const visitor = panelUser(server);
    const consent = await reachConsent(server, url, { visitor });
    const redeem = ({ leftFor }) =>
      postForm(server, "/oauth/token", {
        grant_type: "authorization_code",
        ...client,
        code: leftFor.searchParams.get("code"),
        redirect_uri: stage.redirect_uri,
      });
    const clicks = [await visitor.submit(consent), await visitor.submit(consent)];
    const answers =
      order === "at once"
        ? await Promise.all(clicks.map(redeem))
        : [await redeem(clicks[0]), await redeem(clicks[1])];
    const [won, lost] = answers.sort((one, other) => one.status - other.status);
    const call = await rest(server, "list-my-projects", {}, { secret: won.body.access_token });
    expect([call.status, lost.status, lost.body.error]).toEqual([200, 400, "invalid_request"]);
  },
);

test("a form that was refused is checked afresh when it is sent again", async () => {
  const { base, id } = await stage.key();
  const { first, again } = await sendOnce(manager, `${base}/keys`, "create", { name: "Till" });
  await stage.send(`${base}/keys/${id}/revoke`, "confirm");
  expect([first.status, (await again()).status]).toEqual([409, 200]);
});

test("a form whose process died runs again once its claim has lapsed", async () => {
  let now = Date.now();
  const service = { ...server.service, clock: () => now };
  const submission = { token: "t", browser: "b", url: "/", fields: "" };
  const send = (run) => answerOnce(service, submission, { run, mayReplay: async () => true });
  let finish;
  const stuck = send(() => new Promise((resolve) => (finish = resolve)));
  await expect.poll(() => finish).toBeDefined();
  const second = send(async () => "second");
  now += 10_000;
  expect(await second).toEqual({ answer: "second" });
  finish("first");
  await stuck;
  expect((await send(async () => "third")).answer).toBe("second");
});

test("forms from someone who is not signed in are limited by address", async () => {
  const limited = await startServer({ env: { OAUTH_CALLS_PER_MINUTE: "2" } });
  const user = panelUser(limited);
  const statuses = [];
  for (const email of ["a", "b", "c"])
    statuses.push((await user.send("/panel", "sign-in", { email, password: PASSWORD })).status);
  await limited.stop();
  expect(statuses).toEqual([403, 403, 429]);
});
