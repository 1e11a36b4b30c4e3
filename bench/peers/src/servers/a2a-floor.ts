// A floor for an A2A error: it parses the request, checks nothing, and gives an answer that is written already.
import { randomUUID } from "node:crypto";
import { createServer, type RequestListener } from "node:http";
import * as onExpress from "@recourse/express";
import express from "express";
import { contract } from "./contract.ts";
import { announce, chosen } from "./job.ts";
import { sendWithId } from "./json-server.ts";

const ERROR = JSON.stringify({
  code: -32001,
  message: "Task not found",
  data: [{ reason: "TASK_NOT_FOUND" }],
});

const refuse: RequestListener = (request, response) => {
  let body = "";
  request.on("data", (chunk) => {
    body += chunk;
  });
  request.on("end", () => {
    const id = JSON.stringify(JSON.parse(body).id);
    sendWithId(response, 200, `{"jsonrpc":"2.0","id":${id},"error":${ERROR}}`, randomUUID());
  });
};

announce(
  chosen({
    node: () => createServer(refuse),
    express: () => onExpress.createServer(express().disable("x-powered-by").all("/a2a", refuse), contract),
  })(),
);
