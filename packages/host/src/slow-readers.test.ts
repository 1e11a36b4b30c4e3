import { once } from "node:events";
import { createServer, get } from "node:http";
import { buffer } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { limitUnreadAnswers } from "./slow-readers.ts";

// More than the kernel's buffers take.
const ANSWER = Buffer.alloc(32 * 1024 * 1024);
const NEVER = 600_000;
const LENIENT = {
  stallMs: NEVER,
  crowdedBytes: 1.5 * ANSWER.length,
  crowdedStallMs: NEVER,
  crowdedPauseMs: 0,
  addressBytes: 10 * ANSWER.length,
};

/** `ask` makes a request, reads nothing yet, and gives the answer and the server's socket. */
async function serve(limits) {
  const started = [];
  const limit = limitUnreadAnswers(({ url }) => url.slice(1), { ...LENIENT, ...limits });
  const server = createServer((request, response) =>
    limit(request, response, () => started.push(request.url) && response.end(ANSWER)),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  async function ask(address = "") {
    const asking = get(`http://127.0.0.1:${server.address().port}/${address}`).on("error", () => {});
    const answer = new Promise((resolve) =>
      asking.on("response", (each) => resolve(each.on("error", () => {}))),
    );
    const [{ socket }] = await once(server, "request");
    return { answer, socket };
  }
  return { ask, started };
}

test("a caller who has stopped reading is cut off", async () => {
  const { socket } = await (await serve({ stallMs: 50 })).ask();
  await expect.poll(() => socket.destroyed, { timeout: 10_000 }).toBe(true);
});

test("that happens sooner while unread answers hold much memory, and not once they are gone", async () => {
  const { ask } = await serve({ crowdedStallMs: 50 });
  const first = await ask();
  await once((await ask()).socket, "close");
  expect((await buffer(await first.answer)).length).toBe(ANSWER.length);
  expect((await ask()).socket.timeout).toBe(NEVER);
});

test("meanwhile the address that does not read waits its turn, and other addresses go ahead", async () => {
  const { ask, started } = await serve({ crowdedPauseMs: 50 });
  await ask("stalled");
  await ask("stalled");
  const waiting = await ask("stalled");
  expect(started).toHaveLength(2);
  await waiting.answer;
  await ask("other");
  expect(started).toEqual(["/stalled", "/stalled", "/stalled", "/other"]);
});

test("past what one address may leave unread, its next answer is dropped, and nobody else's", async () => {
  const { ask } = await serve({ crowdedBytes: Number.POSITIVE_INFINITY, addressBytes: 1.5 * ANSWER.length });
  const asked = [await ask("stalled"), await ask("stalled"), await ask("stalled"), await ask("other")];
  expect(asked.map(({ socket }) => socket.destroyed)).toEqual([false, false, true, false]);
  for (const { answer } of asked.slice(0, 2)) await buffer(await answer);
  expect((await buffer(await (await ask("stalled")).answer)).length).toBe(ANSWER.length);
});
