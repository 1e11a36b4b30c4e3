// The least that an A2A error can cost: it parses the request, checks nothing, and gives a fixed answer.
import { createServer } from "@recourse/express";
import express from "express";
import { contract } from "./contract.ts";
import { announce, chosen } from "./job.ts";
import { jsonListener, type Serve, sendJson, serveJson } from "./json-server.ts";

const error = { code: -32001, message: "Task not found", data: [{ reason: "TASK_NOT_FOUND" }] };

const refuse: Serve<{ id: unknown }> = ({ id }, _request, response) =>
  sendJson(response, 200, JSON.stringify({ jsonrpc: "2.0", id, error }));

chosen({
  node: () => serveJson(refuse),
  express: () =>
    announce(createServer(express().disable("x-powered-by").all("/a2a", jsonListener(refuse)), contract)),
})();
