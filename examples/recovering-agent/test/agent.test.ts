import { expect, test, vi } from "vitest";

test("the agent mends a mangled booking, accepts another hour, and stops at the boardroom", async () => {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  await import("../src/main.ts");
  expect(log.mock.calls.flat().filter((line) => line.startsWith(" "))).toEqual([
    "  invalid_arguments: patch, automatic",
    '  booked {"room":"garden","hour":9,"guests":["design","sales"]}',
    "  room_taken: patch, approved",
    '  booked {"room":"garden","hour":10,"guests":["support"]}',
    "  escalated: Only reception can book the boardroom. https://rooms.example/reception",
  ]);
});
