// The real OpenTelemetry SDK and its HTTP instrumentation, for a test file that imports this.
import { createRequire } from "node:module";
import { HttpInstrumentation } from "@opentelemetry/instrumentation-http";
import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-node";
import { beforeEach, expect, vi } from "vitest";

const exporter = new InMemorySpanExporter();
new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).register();
new HttpInstrumentation();
// The instrumentation patches the module when it is next required.
createRequire(import.meta.url)("node:http");
beforeEach(() => exporter.reset());

export const spans = () => exporter.getFinishedSpans();

/** The one finished span with this name, and of this kind if one is given. */
export function spanNamed(name, kind) {
  return vi.waitFor(
    () => {
      const found = spans().filter((span) => span.name === name && span.kind === (kind ?? span.kind));
      expect(found.length, `${name} among ${spans().map((span) => span.name)}`).toBe(1);
      return found[0];
    },
    { interval: 2, timeout: 30_000 },
  );
}

/** Every text that the finished spans hold. */
export const exported = () =>
  JSON.stringify(spans().map(({ name, attributes, events, status }) => [name, attributes, events, status]));

export const repairsOn = ({ events }) =>
  events
    .filter(({ name }) => name === "recourse.repair")
    .map((event) => event.attributes["recourse.repair.steps"]);

export const REMOTE = { traceId: "4bf92f3577b34da6a3ce929d0e0e4736", spanId: "00f067aa0ba902b7" };
export const traceparent = `00-${REMOTE.traceId}-${REMOTE.spanId}-01`;
