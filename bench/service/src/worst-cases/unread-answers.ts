import { strict as assert } from "node:assert";
import { connect, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { type Call, encodeCall } from "@recourse/bench-harness";
import { mcpCall, publishAll, restCall, succeed, timed, visit } from "../callers.ts";
import type { Installation } from "../installation.ts";
import { BODIES, newPage } from "../pages.ts";
import { signIn } from "../panel.ts";
import type { WorstCase } from "./worst-case.ts";

const QUIET_MS = 500;

type Way = "site" | "REST" | "public MCP" | "panel";

/** Publishes a 2 MB page, and gives the ways to ask for it. */
async function largePage(installation: Installation): Promise<Record<Way, Call>> {
  const { demo, project } = installation;
  const content = `${BODIES["Markdown prose"](2_000_000)}The end.`;
  const { slug, page_id } = await succeed(installation, "create-page", newPage(installation, content));
  await publishAll(installation);
  await visit(installation, `/en/${slug}`, "The end.");
  return {
    site: { path: `/sites/${demo.project.slug}/en/${slug}` },
    REST: restCall("get-page-content", { project_id: project.project_id, slug }, demo.keys.viewer),
    "public MCP": mcpCall("get-public-page", { slug: demo.project.slug, page: slug }, ""),
    panel: {
      path: `/panel/projects/${project.project_id}/pages/${page_id}/edit`,
      headers: { cookie: (await signIn(installation)).cookie },
    },
  };
}

function sendWithoutReading({ server }: Installation, call: Call, times: number): Socket {
  const { hostname, port } = new URL(server.url);
  const socket = connect(Number(port), hostname).on("error", () => {});
  socket.write(Buffer.concat(Array(times).fill(encodeCall(server.url, call))));
  return socket;
}

/** Waits until the server has done all the work that it is going to do, and gives how long that took. */
async function untilQuiet({ server }: Installation): Promise<number> {
  const [ms] = await timed(async () => {
    for (let used = Number.POSITIVE_INFINITY; used > (QUIET_MS * 1000) / 5; ) {
      const before = await server.cpuMicros();
      await sleep(QUIET_MS);
      used = (await server.cpuMicros()) - before;
    }
  });
  return ms - QUIET_MS;
}

async function assertFirstAnswerIsOk(socket: Socket): Promise<void> {
  const { value } = await socket[Symbol.asyncIterator]().next();
  assert.match(String(value), /^HTTP\/1.1 200/);
}

/** Ten times the size means more GETs on a lone socket, and otherwise more sockets. */
function neverReading(input: string, way: Way, sockets: number): WorstCase {
  return {
    input,
    goal: sockets === 1 ? { mb: 100 } : {},
    async prepare(installation, scale) {
      const call = (await largePage(installation))[way];
      // The server trusts one proxy, so this header sets the caller apart from the one that watches for stalls.
      const headers = { ...call.headers, "x-forwarded-for": "10.0.0.1" };
      const [length, gets] = sockets === 1 ? [1, 120 * scale] : [sockets * scale, 120];
      return async () => {
        const open = Array.from({ length }, () =>
          sendWithoutReading(installation, { ...call, headers }, gets),
        );
        try {
          const ms = await untilQuiet(installation);
          await assertFirstAnswerIsOk(open[0] as Socket);
          return { result: "serves on", ms };
        } finally {
          for (const socket of open) socket.destroy();
        }
      };
    },
  };
}

export const UNREAD_ANSWERS: readonly WorstCase[] = [
  neverReading("One socket pipelines 120 GETs of a 2 MB page, and never reads", "site", 1),
  neverReading("The same GETs on REST", "REST", 1),
  neverReading("The same GETs on REST, from 15 sockets", "REST", 15),
  neverReading("The same GETs on the site, from 15 sockets", "site", 15),
  neverReading("The same page on the public MCP, from 15 sockets", "public MCP", 15),
  neverReading("The same page in the panel's editor, from 15 sockets", "panel", 15),
];
