import { type Row, server } from "./contenders.ts";
import * as jobs from "./jobs.ts";

const CHECKED_PATCH = /"kind":"patch","auto":true,"patch":\[(?:{"op"[^}]*},?){5}\],"complete":true/;

/** The goal for work that should add nothing. Two starts of one server differ by about as much. */
const WITHIN_5_PERCENT = 1 / 1.05;
const SMALL_GAP = { starts: 3, roundMs: 250 };

function encodeRow(name: string, job: jobs.Job, language: string): Row {
  const peers = { "@fastify/error": "fastify", Boom: "boom", "http-errors": "http-errors", oRPC: "orpc" };
  return {
    name,
    job,
    roundMs: 200,
    ours: server("Recourse", `encode recourse ${language}`),
    peers: Object.entries(peers).map(([label, peer]) =>
      server(label, `encode ${peer} ${language}`, { goal: 2 }),
    ),
  };
}

function issuesRow(name: string, job: jobs.Job, valid: jobs.Job): Row {
  const withPatch = { job: jobs.saying(job, CHECKED_PATCH) };
  return {
    name,
    job,
    ours: server("Recourse, with its checked patch", "recourse node", withPatch),
    peers: [
      server("Fastify, ajv", "fastify own", { goal: 1 }),
      server("Fastify, ajv, with no stack traces", "fastify own stackless"),
      server("Recourse, for a body with no issue", "recourse node", { job: valid }),
    ],
  };
}

/** An app's own routes, with our binding and without it. */
function bindingRows(framework: string): Row[] {
  const row = (name: string, job: jobs.Job, goal?: number): Row => ({
    name: `${framework}-${name}`,
    job,
    ours: server("with our binding", `${framework} recourse`),
    peers: [server("its own", `${framework} own`, { goal })],
  });
  return [
    row("throw", jobs.notFound, 1),
    row("issues", jobs.fiveIssues),
    ...Object.entries({ get: jobs.found, post: jobs.posted, "post-70kb": jobs.postedMany }).map(
      ([name, job]) => ({ ...row(`success-${name}`, job, WITHIN_5_PERCENT), ...SMALL_GAP }),
    ),
  ];
}

export const REST_ROWS: readonly Row[] = [
  encodeRow("encode-english", jobs.encodeError, "en"),
  encodeRow("encode-spanish", jobs.encodeInSpanish, "es"),
  {
    name: "rest-404",
    job: jobs.notFound,
    ours: server("Recourse", "recourse node"),
    peers: [
      server("bare node:http", "node-http", { goal: 1 / 1.2 }),
      server("the same, with zod and a thrown Error", "least-404"),
      server("Fastify", "fastify own", { goal: 1 }),
      server("Fastify, with no stack traces", "fastify own stackless"),
      server("Recourse on Express", "recourse express"),
      server("Express, http-errors", "express stock"),
    ],
  },
  issuesRow("rest-5-issues", jobs.fiveIssues, jobs.posted),
  issuesRow("rest-70kb-issues", jobs.fiveIssuesAmongMany, jobs.postedMany),
  {
    name: "languages",
    job: jobs.notFound,
    ours: server("two languages, and none is asked for", "recourse node bilingual"),
    peers: [
      server("English alone", "recourse node", { goal: WITHIN_5_PERCENT }),
      server("Spanish is asked for", "recourse node bilingual", { job: jobs.notFoundInSpanish }),
    ],
    ...SMALL_GAP,
  },
  ...bindingRows("fastify"),
  ...bindingRows("hono"),
  {
    name: "express-success",
    job: jobs.found,
    ours: server("with our middleware", "existing-app after", {
      job: jobs.saying(jobs.found, /x-request-id/),
    }),
    peers: [server("without it", "existing-app before", { goal: WITHIN_5_PERCENT })],
    ...SMALL_GAP,
  },
];
