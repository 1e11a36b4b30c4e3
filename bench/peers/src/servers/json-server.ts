import { randomUUID } from "node:crypto";
import { createServer, type IncomingMessage, type RequestListener, type ServerResponse } from "node:http";
import { announce } from "./job.ts";

export type Serve<Body> = (body: Body, request: IncomingMessage, response: ServerResponse) => unknown;

/** The least that a tuned peer needs around it: node:http, a request id, and a body that is read with no check. */
export function serveJson<Body>(serve: Serve<Body>): void {
  announce(createServer(jsonListener(serve)));
}

export function jsonListener<Body>(serve: Serve<Body>): RequestListener {
  return (request, response) => {
    const chunks: Buffer[] = [];
    response.setHeader("x-request-id", randomUUID());
    request.on("data", (chunk) => chunks.push(chunk));
    request.on("end", () => serve(JSON.parse(Buffer.concat(chunks).toString()), request, response));
  };
}

export function sendJson(response: ServerResponse, status: number, json: string): void {
  const headers = { "content-type": "application/json", "content-length": Buffer.byteLength(json) };
  response.writeHead(status, headers).end(json);
}
