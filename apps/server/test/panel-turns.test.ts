import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { PassThrough } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { panelErrors } from "@recourse/contracts/service/internal";
import { setPassword } from "@recourse/service";
import { expect, onTestFinished, test } from "vitest";
import { formOn, signedIn } from "./support/panel.ts";
import { startServer } from "./support/server.ts";

test("past six requests under way, a person's next waits, but not another's nor one from another address", async () => {
  const server = await startServer({ env: { TRUST_PROXY: "1" } });
  onTestFinished(() => server.stop());
  const [editor, manager] = [await signedIn(server, "editor"), await signedIn(server, "manager")];
  const hangUp = new AbortController();
  const unfinishedForm = () =>
    editor.open("/panel/account", {
      method: "POST",
      headers: { "content-type": "application/x-www-form-urlencoded" },
      body: new ReadableStream({ start: (body) => body.enqueue(Buffer.from("do=")) }),
      duplex: "half",
      signal: hangUp.signal,
    });
  // Six of these are still waiting when they hang up, and must give up their turns too.
  const forms = Promise.allSettled(Array.from({ length: 12 }, unfinishedForm));

  let waiting;
  // Until the forms have arrived, the editor's page is answered.
  async function statuses() {
    waiting = editor.open("/panel/account").then(({ status }) => status);
    const others = [
      await manager.open("/panel/account"),
      await editor.open("/panel/account", { headers: { "x-forwarded-for": "192.0.2.7" } }),
    ];
    return [await Promise.race([waiting, sleep(200, "waits")]), ...others.map(({ status }) => status)];
  }
  await expect.poll(statuses, { timeout: 8000 }).toEqual(["waits", 200, 200]);

  hangUp.abort();
  await forms;
  expect(await waiting).toBe(200);
});

test("a form whose session ends before its last byte comes does nothing", async () => {
  const server = await startServer();
  onTestFinished(() => server.stop());
  const manager = await signedIn(server, "manager");
  const { url, values } = formOn(
    await manager.open(`/panel/projects/${server.demo.project.id}/keys`),
    "create",
  );
  values.set("name", "Too late");
  let received;
  const onRequest = ({ request }) => (received = request);
  subscribe("http.server.request.start", onRequest);
  onTestFinished(() => void unsubscribe("http.server.request.start", onRequest));
  const form = new PassThrough();
  form.write(`${values}&`);
  const answer = manager.open(url, {
    method: "POST",
    headers: { "content-type": "application/x-www-form-urlencoded" },
    body: form,
    duplex: "half",
  });
  // The server begins to read a form once it has found the session.
  await expect.poll(() => received?.readableDidRead).toBe(true);
  const { store } = server.service;
  const people = store
    .selectFrom("people")
    .select("id")
    .where("email", "=", server.demo.people.manager.email);
  await setPassword(store, (await people.executeTakeFirst()).id, "correct horse battery");
  form.end();
  expect((await answer).status).toBe(panelErrors.signed_out.wire.status);
  const keys = store.selectFrom("api_keys").select("id").where("name", "=", "Too late");
  expect(await keys.execute()).toEqual([]);
});
