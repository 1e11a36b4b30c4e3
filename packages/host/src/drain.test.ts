import { once } from "node:events";
import { Agent, createServer, get } from "node:http";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { createDrain } from "./drain.ts";
import { listen } from "./listen.ts";

const FOREVER = 600_000;
const REQUEST = "GET / HTTP/1.1\r\nhost: a\r\n\r\n";

async function serve(answer) {
  const server = createServer({ headersTimeout: 0 }, (_request, response) => response.end(answer));
  const drain = createDrain(server);
  const url = await listen(server, { host: "127.0.0.1", port: 0 }, "PORT");
  async function openConnection() {
    const client = connect(server.address().port, "127.0.0.1");
    const [accepted] = await once(server, "connection");
    return { client, accepted };
  }
  return { url, drain, openConnection };
}

test("a stopping server answers one more request on an open connection, and takes no new connection", async () => {
  const { url, drain } = await serve();
  const agent = new Agent({ keepAlive: true });
  async function ask() {
    const [response] = await once(get(url, { agent }), "response");
    await once(response.resume(), "close");
    return response.headers.connection;
  }
  expect(await ask()).toBe("keep-alive");
  const drained = drain(FOREVER, FOREVER);
  expect(await ask()).toBe("close");
  await expect(ask()).rejects.toMatchObject({ code: "ECONNREFUSED" });
  await drained;
});

test("a stopping server closes a connection that has sent nothing, and waits for half a request", async () => {
  const { drain, openConnection } = await serve();
  const [silent, begun] = [await openConnection(), await openConnection()];
  begun.client.write("GET / HTTP/1.1\r\n");
  await expect.poll(() => begun.accepted.bytesRead).toBeGreaterThan(0);
  const drained = drain(FOREVER);
  expect(await text(silent.client)).toBe("");
  begun.client.write("host: a\r\n\r\n");
  expect(await text(begun.client)).toContain("200 OK");
  await drained;
});

test("a stopping server answers a request that has arrived and is not read yet", async () => {
  const { drain, openConnection } = await serve();
  const { client } = await openConnection();
  client.write(REQUEST);
  const drained = drain(FOREVER);
  expect(await text(client)).toContain("200 OK");
  await drained;
});

test("a stopping server sends all of an answer to a slow reader", async () => {
  // More than the kernel's buffers take.
  const answer = Buffer.alloc(32 * 1024 * 1024, ".");
  const { drain, openConnection } = await serve(answer);
  const [slow, silent] = [await openConnection(), await openConnection()];
  slow.client.write(REQUEST);
  await once(slow.client, "readable");
  const drained = drain(FOREVER);
  // The idle connections have now been closed once.
  await text(silent.client);
  expect((await text(slow.client)).length).toBeGreaterThan(answer.length);
  await drained;
});
