// The floor: no framework, no validation, and no error object.
import { randomUUID } from "node:crypto";
import { createServer } from "node:http";
import { announce, GUIDES, missing } from "./job.ts";

announce(
  createServer(({ url = "" }, response) => {
    const requestId = randomUUID();
    const id = decodeURIComponent(url.slice("/guides/".length));
    const guide = GUIDES.get(id);
    const body = JSON.stringify(guide ?? { code: "guide_not_found", message: missing(id), requestId });
    response.writeHead(guide ? 200 : 404, {
      "content-type": "application/json; charset=utf-8",
      "content-length": Buffer.byteLength(body),
      "x-request-id": requestId,
    });
    response.end(body);
  }),
);
