import { createSocket } from "node:dgram";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { newCluster } from "./support/cluster.ts";
import { freePort, runProgram } from "./support/programs.ts";
import { read, rest } from "./support/requests.ts";
import { newPage } from "./support/server.ts";

const { TEST_CADDY } = process.env;
const compose = parse(readFileSync(new URL("../../../compose.yaml", import.meta.url), "utf8"));
const HOSTS = ["127.0.0.2", "127.0.0.3"];

/** In place of Docker's DNS, which gives every replica's address for the service's name. RFC 1035 §4.1. */
async function startDns() {
  const socket = createSocket("udp4", (query, { port, address }) => {
    const question = query.subarray(12, query.indexOf(0, 12) + 5);
    const asksForA = question.readUInt16BE(question.length - 4) === 1;
    const records = (asksForA ? HOSTS : []).map((host) => [
      0xc0,
      12,
      0,
      1,
      0,
      1,
      0,
      0,
      0,
      0,
      0,
      4,
      ...host.split("."),
    ]);
    const header = [query[0], query[1], 0x85, 0x80, 0, 1, 0, records.length, 0, 0, 0, 0];
    socket.send(Buffer.from([...header, ...question, ...records.flat()]), port, address);
  });
  await once(socket.bind(0, "127.0.0.1"), "listening");
  onTestFinished(() => void socket.close());
  return socket.address().port;
}

/** Caddy with the Caddyfile in compose.yaml. Only where it listens and looks for replicas differs. */
async function startCaddy(replicaPort) {
  const port = await freePort();
  const caddyfile = compose.configs.caddy.content
    .replace(":4000 {", `{\nadmin off\n}\n:${port} {\nbind 127.0.0.1`)
    .replace("recourse 4000 {", `recourse ${replicaPort} {\nresolvers 127.0.0.1:${await startDns()}`);
  expect(caddyfile).toMatch(/bind 127.*resolvers 127/s);
  await runProgram(TEST_CADDY, ["run", "--adapter", "caddyfile", "--config", "-"], {
    input: caddyfile,
    ready: "serving initial configuration",
  });
  return `http://127.0.0.1:${port}`;
}

test.runIf(TEST_CADDY)(
  "Caddy, set up as in compose.yaml, loses no request to a replica that is down",
  async () => {
    const PORT = String(await freePort());
    const { TRUST_PROXY } = compose.services.recourse.environment;
    const cluster = await newCluster({ PORT, TRUST_PROXY });
    onTestFinished(cluster.stop);
    const startReplica = (HOST) => cluster.start("api", { HOST });
    const [first, second] = await Promise.all(HOSTS.map(startReplica));
    const proxied = { ...first, url: await startCaddy(PORT) };

    const write = () => rest(proxied, "create-page", newPage(proxied));
    const list = () => rest(proxied, "list-my-projects");
    async function expectAllServed() {
      // Until Caddy sees that a kept connection has closed, it may send a write there, and must not repeat it.
      const reads = await Promise.all(Array.from({ length: 20 }, list));
      expect(reads.map(({ status }) => status)).toEqual(Array(20).fill(200));
      const answers = await Promise.all(Array.from({ length: 10 }, () => [write(), list()]).flat());
      expect(answers.map(({ status }) => status)).toEqual(Array(10).fill([201, 200]).flat());
    }

    const refuse = () =>
      read(fetch(`${proxied.url}/nothing`, { headers: { "x-request-id": "chosen-by-caller" } }));
    for (const { body } of [await refuse(), await refuse()])
      expect(body.requestId).not.toBe("chosen-by-caller");
    for (const { output } of [first, second])
      await expect.poll(() => output.stdout, { timeout: 10_000 }).toContain("route_not_found");
    await expectAllServed();

    await first.stop("SIGKILL");
    await expectAllServed();

    // A rolling restart: the one that was down must be used again as soon as it is the only one.
    await startReplica(HOSTS[0]);
    await second.stop();
    await expectAllServed();
  },
);
