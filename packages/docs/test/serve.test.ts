import { once } from "node:events";
import { defineContract } from "@recourse/contracts";
import express from "express";
import { expect, onTestFinished, test } from "vitest";
import { serveDocs } from "../src/index.ts";

test("under any mount path, the links hold and the app keeps its own OpenAPI document", async () => {
  const server = express()
    .use("/help", serveDocs(defineContract({ name: "acme" })))
    .get("/help/openapi.json", (_request, response) => response.send("ours"))
    .listen(0, "127.0.0.1");
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, "listening");
  const page = `http://127.0.0.1:${server.address().port}/help/errors/invalid_json?from=log`;
  const links = [...(await (await fetch(page)).text()).matchAll(/<a href="([^"]+)/g)];
  expect(links).toHaveLength(5);
  for (const [, href] of links) expect((await fetch(new URL(href, page))).status, href).toBe(200);
  expect(await (await fetch(new URL("../openapi.json", page))).text()).toBe("ours");
});
