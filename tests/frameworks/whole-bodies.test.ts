import { once } from "node:events";
import http2 from "node:http2";
import { connect } from "node:net";
import { buffer, json, text } from "node:stream/consumers";
import { getRequestListener } from "@hono/node-server";
import { defineContract, defineOperation } from "@recourse/contracts";
import { restRouter } from "@recourse/express";
import * as onFetch from "@recourse/http/fetch";
import * as onNode from "@recourse/http/node";
import { createDispatcher } from "@recourse/validate";
import express from "express";
import express4 from "express-4";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";

// Without its body, this call would be valid and do harm.
const purge = defineOperation({
  name: "purge",
  description: "",
  route: "POST /",
  input: z.object({ dryRun: z.boolean().default(false) }),
  output: z.object({ dryRun: z.boolean() }),
  effect: "destructive",
});
const contract = defineContract({ name: "acme", operations: [purge] });
const dispatch = createDispatcher(contract, { authorize() {}, handlers: { purge: (input) => input } });
const options = { authenticate: () => "anyone", dispatch, onError() {} };
const DRY_RUN = '{"dryRun":true}';
const JSON_TYPE = { "content-type": "application/json" };

async function urlOf(app) {
  const server = app.listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.close();
    server.closeAllConnections?.();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

async function post(app, body) {
  return (await fetch(await urlOf(app), { method: "POST", headers: JSON_TYPE, body, duplex: "half" })).json();
}

describe.each([
  [4, express4],
  [5, express],
])("on Express %i", (_version, create) => {
  const behind = (...before) => create().use(...before, restRouter(contract, options));

  test("a body that a parser skipped and other code read runs no call", async () => {
    const read = (request, _response, next) => buffer(request).then(() => next());
    const app = behind(create.urlencoded({ extended: false }), read);
    expect((await post(app, DRY_RUN)).code).toBe("internal_error");
  });

  test("a parsed body may be empty, whoever parsed it", async () => {
    expect(await post(behind(create.json()), new Blob(["{", "}"]).stream())).toEqual({ dryRun: false });
    async function parse(request, _response, next) {
      request.body = await json(request);
      next();
    }
    expect(await post(behind(parse), "{}\r\n")).toEqual({ dryRun: false });
  });

  test("a request that other code has paused is read", async () => {
    const pause = (request, _response, next) => request.pause() && next();
    expect(await post(behind(pause), new Blob([DRY_RUN]).stream())).toEqual({ dryRun: true });
  });

  test("a fetch handler runs no call whose body a parser has taken", async () => {
    const listener = getRequestListener(onFetch.restRouter(contract, options));
    expect((await post(create().use(create.json(), listener), DRY_RUN)).code).toBe("internal_error");
    const inChunks = new Blob([DRY_RUN]).stream();
    expect((await post(create().use(create.json(), listener), inChunks)).code).toBe("invalid_json");
    expect(await post(create().use(listener), DRY_RUN)).toEqual({ dryRun: true });
  });
});

test("on HTTP/2, a body needs no Content-Length", async () => {
  const client = http2.connect(await urlOf(http2.createServer(onNode.restRouter(contract, options))));
  onTestFinished(() => client.destroy());
  const send = (headers, body) => json(client.request({ ":method": "POST", ...headers }).end(body));
  expect(await send(JSON_TYPE, DRY_RUN)).toEqual({ dryRun: true });
  expect(await send({})).toEqual({ dryRun: false });
  expect(await json(client.request({ ":method": "POST" }, { endStream: true }))).toEqual({ dryRun: false });
});

test("an HTTP/1 request that calls itself HTTP/2 has no body", async () => {
  const { port } = new URL(await urlOf(express().use(restRouter(contract, options))));
  const socket = connect(port, "127.0.0.1");
  socket.write("POST / HTTP/2.0\r\nhost: a\r\nconnection: close\r\n\r\n");
  expect(await text(socket)).toContain('{"dryRun":false}');
});

test("on HTTP/2, a fetch handler runs no call whose body was lost when its caller hung up", async () => {
  let hungUp;
  const dispatched = vi.fn(dispatch);
  const router = onFetch.restRouter(contract, {
    ...options,
    dispatch: dispatched,
    authenticate: () => hungUp,
  });
  const answered = vi.fn();
  const server = http2.createServer(getRequestListener((request) => router(request).finally(answered)));
  server.prependListener("request", (request) => {
    hungUp = new Promise((resolve) => request.on("close", () => resolve("anyone")));
  });
  const client = http2.connect(await urlOf(server));
  onTestFinished(() => client.destroy());
  const call = client.request({ ":method": "POST", ...JSON_TYPE }).end(DRY_RUN);
  await Promise.all([once(server, "request"), once(call, "finish")]);
  call.close(http2.constants.NGHTTP2_CANCEL);
  await expect.poll(() => answered).toHaveBeenCalled();
  expect(dispatched.mock.calls.filter(([{ input }]) => !input?.dryRun)).toEqual([]);
});
