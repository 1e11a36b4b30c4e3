import { once } from "node:events";
import { createServer } from "node:http";
import { decodeText, defineContract, defineOperation, encodeText, standardErrors } from "@recourse/contracts";
import { expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { createClient, overRest } from "./index.ts";

const input = z.object({
  project: z.string(),
  to: z.string(),
  cents: z.int(),
  confirm: z.string().optional(),
});
const operation = (name, route, effect, errors) =>
  defineOperation({
    name,
    route,
    effect,
    errors,
    description: name,
    input,
    output: z.object({ id: z.string() }),
  });
const contract = defineContract({
  name: "bank",
  operations: [
    operation("pay", "POST /{project}/pay", "write"),
    operation("pay-once", "POST /{project}/pay-once", "write", [standardErrors.idempotency_key_reused]),
    operation("refund", "POST /{project}/refund", "destructive"),
    operation("quote", "GET /{project}/quote", "read"),
  ],
});
const payment = { project: "p1", to: "shop", cents: 100 };

/** A server that gives these answers in turn, and succeeds from then on. */
async function scripted(...answers) {
  const seen = [];
  const server = createServer((request, response) => {
    seen.push({ url: request.url, key: request.headers["idempotency-key"] });
    (answers.shift() ?? (() => response.end('{"id":"1"}')))(response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}`;
  return { url, seen, client: createClient(contract, overRest(url, { token: "secret" })) };
}
const fault = (remedies, members) => (response) =>
  response.writeHead(409).end(
    JSON.stringify({
      type: "conflict",
      requestId: crypto.randomUUID(),
      message: "No.",
      remedies,
      ...members,
    }),
  );
const patch = (steps, members) => ({ kind: "patch", auto: true, complete: true, patch: steps, ...members });
const set = (path, value) => ({ op: "add", path, value });
const call = (operation, input = payment) => ({ kind: "call", auto: true, operation, input });
const wait = (seconds) => ({ kind: "wait", auto: true, seconds });
const drop = (response) => response.destroy();

test.each([
  ["changes the project", patch([set("/project", "p2")]), "changes_meaning"],
  ["changes the target's letter case", patch([set("/to", "Shop")]), "changes_meaning"],
  ["changes the amount", patch([set("/cents", 10_000)]), "changes_meaning"],
  ["fills in a safeguard", patch([set("/confirm", "yes")]), "changes_meaning"],
  ["swaps two values", patch([set("/project", "shop"), set("/to", "p1")]), "changes_meaning"],
  ["drops a field", patch([{ op: "remove", path: "/cents" }]), "changes_meaning"],
  ["switches operation", patch([], { operation: "refund" }), "other_operation"],
  ["makes a write", call("refund"), "writes"],
  ["reads another project", call("quote", { ...payment, project: "p2" }), "changes_meaning"],
])(
  "a so-called auto remedy that %s is asked about, and not followed on a no",
  async (_what, remedy, concern) => {
    const { client, seen } = await scripted(fault([remedy]));
    const approve = vi.fn(() => false);
    const result = await client.call("pay", payment, { approve, allow: () => true, instead: ["refund"] });
    expect([result.stopped, seen.length, approve.mock.calls[0][0].concern]).toEqual([
      "not_approved",
      1,
      concern,
    ]);
  },
);

test.each([
  [
    "an escalation among other remedies",
    [wait(0), { kind: "escalate", auto: false, to: "owner" }],
    "escalated",
  ],
  ["an unknown remedy", [{ kind: "teleport", auto: true }, wait(0)], "unknown_remedy"],
  ["a call that was not allowed", [call("refund")], "not_allowed"],
  ["a URL in place of an operation", [call("https://elsewhere.test/")], "not_allowed"],
  ["a switch that was not allowed", [patch([], { operation: "refund" })], "not_allowed"],
  ["a patch that does not fit", [patch([set("/__proto__/polluted", 1)])], "no_remedy"],
  ["a wait beyond the time left", [wait(3600)], "out_of_time"],
  ["a demand for credentials", [{ kind: "authorize", auto: true, scopes: ["admin"] }], "needs_credentials"],
])("even with approval, it stops at %s", async (_what, remedies, stopped) => {
  const { client, seen } = await scripted(fault(remedies));
  expect([(await client.call("pay", payment, { approve: () => true })).stopped, seen.length]).toEqual([
    stopped,
    1,
  ]);
});

test("it stops at the same Fault twice, and when the attempts run out", async () => {
  const same = await scripted(fault([wait(0)]), fault([wait(0)]));
  expect((await same.client.call("pay", payment)).stopped).toBe("repeated");
  const { client, seen } = await scripted(...["a", "b", "c"].map((message) => fault([wait(0)], { message })));
  expect([(await client.call("pay", payment, { attempts: 3 })).stopped, seen.length]).toEqual([
    "out_of_attempts",
    3,
  ]);
});

const down = (response) => response.writeHead(503, { "retry-after": "0" }).end();
const limited = (response) => response.writeHead(429, { "retry-after": "0" }).end();

test.each([
  ["a read in an outage", "quote", down],
  ["a write whose key is kept, in an outage", "pay-once", down],
  ["a write that the outage did not reach", "pay", fault([wait(0)], { type: "unavailable" })],
  ["a call over a rate limit", "pay", limited],
])("%s is tried until it passes or the attempts run out", async (_what, name, answer) => {
  const brief = await scripted(...Array(5).fill(answer));
  expect([(await brief.client.call(name, payment)).ok, brief.seen.length]).toEqual([true, 6]);
  expect(new Set(brief.seen.map(({ key }) => key)).size).toBe(1);
  const long = await scripted(...Array(9).fill(answer));
  expect([(await long.client.call(name, payment)).stopped, long.seen.length]).toEqual(["out_of_attempts", 8]);
});

test("an outage that comes back is only waited for: its other remedies are not followed again", async () => {
  const outage = fault([call("refund"), wait(0)], { type: "unavailable" });
  const refunded = (response) => response.end('{"id":"r"}');
  const { client, seen } = await scripted(outage, refunded, outage, outage);
  expect((await client.call("pay", payment, { allow: ["refund"], approve: () => true })).ok).toBe(true);
  expect(seen.map(({ url }) => url.slice(4))).toEqual(["pay", "refund", "pay", "pay", "pay"]);
});

test("the waits of an outage grow, are never shorter than was asked, and end within the time", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const times = [];
  const send = async () => {
    times.push(performance.now() / 1000);
    throw standardErrors.service_unavailable({ retryAfter: 2 });
  };
  const calling = createClient(contract, { send }).call("quote", payment, { attempts: 100, seconds: 60 });
  await vi.advanceTimersByTimeAsync(61_000);
  expect(await calling).toMatchObject({ stopped: "out_of_time", fault: { code: "service_unavailable" } });
  const waits = times.slice(1).map((time, at) => Math.round((time - times[at]) * 100) / 100);
  expect([waits[0], Math.min(...waits), waits[4] > 7]).toEqual([2, 2, true]);
  expect(times.at(-1) - times[0]).toBeGreaterThan(57);
});

test.each([500, 502, 503, 504])("a write is not repeated after another server's %i", async (status) => {
  const { client, seen } = await scripted((response) =>
    response.writeHead(status, { "retry-after": "0" }).end(),
  );
  const { stopped, fault } = await client.call("pay", payment, { approve: () => true });
  expect([stopped, fault.outcome, seen.length]).toEqual(["unknown_outcome", "unknown", 1]);
  expect(fault.remedies.filter(({ auto }) => auto)).toEqual([]);
});

test("the text of the client's own refusal names no request id, and can be read back", async () => {
  const { client } = await scripted();
  const text = encodeText((await client.call("pay", { ...payment, project: ".." })).fault);
  expect(text.split("\n").at(-1)).toBe("(code: not_sendable)");
  expect(decodeText(text)).toMatchObject({ code: "not_sendable", requestId: "" });
  expect(decodeText("The disk is full.\nFree some space.\n(code: ENOSPC)")).toBeUndefined();
});

test("a resend keeps its key, a changed input or a new call gets another, and a read has none", async () => {
  const { client, seen } = await scripted(
    fault([wait(0)]),
    fault([patch([set("/cents", 100)])], { message: "Type." }),
  );
  expect((await client.relay("pay", { ...payment, cents: "100" })).ok).toBe(true);
  await client.call("pay", payment);
  await client.call("quote", payment);
  const keys = seen.map(({ key }) => key);
  expect([keys.map((key) => keys.indexOf(key)), keys[4]]).toEqual([[0, 0, 2, 3, 4], undefined]);
});

test("a write in doubt is repeated only where keys are kept, unchanged, and stays in doubt", async () => {
  const { client, seen } = await scripted(drop, drop, fault([patch([set("/cents", 1)])]));
  expect((await client.call("pay", payment, { approve: () => true })).stopped).toBe("unknown_outcome");
  const result = await client.call("pay-once", payment, { approve: () => true });
  expect(result).toMatchObject({ stopped: "unknown_outcome", fault: { message: "No.", outcome: "unknown" } });
  expect(seen.slice(1).map(({ key }) => key)).toEqual([result.idempotencyKey, result.idempotencyKey]);
});

test("an abort or the end of the time leaves a sent write in doubt, and an unsent one not", async () => {
  const controller = new AbortController();
  const { client, seen } = await scripted(
    () => controller.abort(),
    () => {},
  );
  const { signal } = controller;
  expect(await client.call("pay", payment, { signal })).toMatchObject({
    stopped: "aborted",
    fault: { code: "aborted", outcome: "unknown" },
  });
  expect([(await client.call("pay", payment, { signal })).fault.outcome, seen.length]).toEqual([
    undefined,
    1,
  ]);
  expect(await client.call("pay", payment, { seconds: 0.05 })).toMatchObject({
    stopped: "out_of_time",
    fault: { code: "timed_out", outcome: "unknown" },
  });
});

test("an abort ends a question that nobody answers", async () => {
  const controller = new AbortController();
  const { client } = await scripted(fault([patch([], { auto: false })]));
  const approve = () => new Promise(() => controller.abort());
  expect((await client.call("pay", payment, { approve, signal: controller.signal })).stopped).toBe("aborted");
});

test("neither a redirect nor a link leads to another origin", async () => {
  const other = await scripted();
  const escalate = (url) => fault([{ kind: "escalate", auto: false, to: "owner", url }]);
  const { client, url } = await scripted(
    (response) => response.writeHead(307, { location: other.url }).end(),
    escalate(other.url),
    escalate("/panel"),
  );
  expect((await client.call("pay", payment)).fault.code).toBe("unexpected_redirect");
  expect((await client.call("pay", payment)).link).toBeUndefined();
  expect((await client.call("pay", payment)).link).toBe(`${url}/panel`);
  expect(other.seen).toEqual([]);
});

test("a link may lead to an origin that `linkOrigins` names, and to no lookalike of it", async () => {
  const links = [
    "https://billing.test/seats",
    "https://billing.test.example/seats",
    "http://billing.test/seats",
  ];
  const { url } = await scripted(
    ...links.map((url) => fault([{ kind: "escalate", auto: false, to: "owner", url }])),
  );
  const client = createClient(contract, overRest(url), { linkOrigins: ["https://billing.test"] });
  for (const link of [links[0], undefined, undefined])
    expect((await client.call("pay", payment)).link).toBe(link);
});

test("a value cannot leave its place in the URL, and a page in place of the output is no success", async () => {
  const { client, seen } = await scripted((response) => response.end("<html>Sign in to the Wi-Fi</html>"));
  expect((await client.call("pay", { ...payment, project: ".." })).fault.code).toBe("not_sendable");
  expect((await client.call("pay", { ...payment, project: "../a?b" })).fault).toMatchObject({
    code: "unexpected_response",
    outcome: "unknown",
  });
  expect(seen.map(({ url }) => url)).toEqual(["/..%2Fa%3Fb/pay"]);
});
