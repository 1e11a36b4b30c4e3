import { expect, test, vi } from "vitest";

test("with no terminal, the demo repairs a call, has a discard approved, and stops at the ceiling", async () => {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  await import("../src/main.ts");
  const [, repair, publish, price] = log.mock.calls.join("\n").split(/^\d\. /m);
  expect(repair).toMatch(/refused ValidationFailed.*patch .*done +The draft 'events-tasting' is saved/s);
  expect(publish).toMatch(
    /2 drafts target.*discard-draft on 'tasting-copy'.*Live at \S+\/sites\/casa-demo\/en\/tasting/s,
  );
  expect(price).toMatch(/escalated: .*\/panel\/projects\/\w+\/ceilings/s);
});
