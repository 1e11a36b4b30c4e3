// The floor: no framework, no validation, and no error object.
import { randomUUID } from "node:crypto";
import { createServer } from "node:http";
import { announce, GUIDES, missing } from "./job.ts";
import { sendWithId } from "./json-server.ts";

announce(
  createServer(({ url = "" }, response) => {
    const requestId = randomUUID();
    const id = decodeURIComponent(url.slice("/guides/".length));
    const guide = GUIDES.get(id);
    const body = JSON.stringify(guide ?? { code: "guide_not_found", message: missing(id), requestId });
    sendWithId(response, guide ? 200 : 404, body, requestId);
  }),
);
