import { Misuse } from "../misuse.ts";
import { BROKEN_JSON, createProber, type SurfaceResult, unknownName } from "./probe.ts";
import type { ProbeRequest, Target } from "./target.ts";

/** Only paths that do not exist are asked for, so none of the server's own handlers has anything to do. */
export async function checkRest(target: Target, base: URL): Promise<SurfaceResult> {
  const { result, probe, record } = createProber(target, "rest", base);
  const under = (name: string): URL => new URL(`${base.origin}${base.pathname.replace(/\/$/, "")}/${name}`);
  const url = under(unknownName());
  const missing = { form: "http" as const, statuses: [404] };
  const refused = { form: "http" as const, statuses: [400, 404, 405] };

  const first: ProbeRequest = { method: "GET", url, headers: { accept: "application/json" } };
  const answer = await target.send(first);
  if (answer.status === 0) throw new Misuse(`${base.origin} cannot be reached: ${answer.text}.`);
  await record("unknown path", first, answer, missing);
  await probe(
    "unknown path, asking for HTML",
    { method: "GET", url, headers: { accept: "text/html" } },
    missing,
  );
  await probe("broken percent-escape", { method: "GET", url: under(`${unknownName()}%E0%A4%A`) }, refused);
  const headers = { "content-type": "application/json" };
  await probe("broken JSON", { method: "POST", url, headers, body: BROKEN_JSON }, refused);
  return result;
}
