import { randomUUID } from "node:crypto";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { announce } from "./job.ts";

/** The least that a tuned peer needs around it: node:http, a request id, and a body that is read with no check. */
export function serveJson<Body>(
  serve: (body: Body, request: IncomingMessage, response: ServerResponse) => unknown,
): void {
  announce(
    createServer((request, response) => {
      const chunks: Buffer[] = [];
      response.setHeader("x-request-id", randomUUID());
      request.on("data", (chunk) => chunks.push(chunk));
      request.on("end", () => serve(JSON.parse(Buffer.concat(chunks).toString()), request, response));
    }),
  );
}

export function sendJson(response: ServerResponse, status: number, json: string): void {
  const headers = { "content-type": "application/json", "content-length": Buffer.byteLength(json) };
  response.writeHead(status, headers).end(json);
}

/** For a floor. With no `setHeader` before it, Node writes the headers as they are given, which is its quickest way. */
export function sendWithId(response: ServerResponse, status: number, json: string, requestId: string): void {
  response.writeHead(status, {
    "content-type": "application/json; charset=utf-8",
    "content-length": Buffer.byteLength(json),
    "x-request-id": requestId,
  });
  response.end(json);
}
