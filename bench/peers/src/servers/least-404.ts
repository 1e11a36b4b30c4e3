// The least that any library adds to bare node:http, if its use cases take checked input and throw their errors.
// There is no router, no credential and no log, and the Error has no stack.
import { randomUUID } from "node:crypto";
import { createServer } from "node:http";
import { z } from "zod";
import { announce, GUIDES, missing, shapes } from "./job.ts";
import { sendWithId } from "./json-server.ts";

Error.stackTraceLimit = 0;

const input = z.object(shapes.read());

function read({ id }: z.output<typeof input>): object {
  const guide = GUIDES.get(id);
  if (!guide) throw new Error(missing(id));
  return guide;
}

announce(
  createServer(({ url = "" }, response) => {
    const requestId = randomUUID();
    try {
      const guide = read(input.parse({ id: decodeURIComponent(url.slice("/guides/".length)) }));
      sendWithId(response, 200, JSON.stringify(guide), requestId);
    } catch (error) {
      const { message } = error as Error;
      sendWithId(response, 404, JSON.stringify({ code: "guide_not_found", message, requestId }), requestId);
    }
  }),
);
