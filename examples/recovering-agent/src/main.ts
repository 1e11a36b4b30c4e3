import { randomUUID } from "node:crypto";
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { createClient, overRest } from "@recourse/client";
import { contract } from "./contract.ts";
import { roomServer } from "./server.ts";

const token = randomUUID();
const server = roomServer(new Map([[token, "agent"]])).listen(0, "127.0.0.1");
await once(server, "listening");
const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

const client = createClient(contract, overRest(url, { token }), {
  // Another hour is not what was asked for, so the client asks. This agent takes any before noon.
  approve: ({ fault }) => fault.code === "room_taken" && fault.free_hour < 12,
});

// Calls as a model might write them.
const calls = [
  { room: "Garden", hour: "9", guests: '["design","sales"]' },
  { room: "garden", hour: 9, guests: ["support"] },
  { room: "boardroom", hour: 9, guests: ["finance"] },
];

for (const input of calls) {
  console.log(`book-room ${JSON.stringify(input)}`);
  const result = await client.relay("book-room", input);
  for (const { fault, remedy, approved } of result.steps)
    console.log(`  ${fault.code}: ${remedy.kind}, ${approved ? "approved" : "automatic"}`);
  if (result.ok) console.log(`  booked ${JSON.stringify(result.output)}`);
  else console.log(`  ${result.stopped}: ${result.fault.message} ${result.link ?? ""}`);
}

server.close();
