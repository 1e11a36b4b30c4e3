import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { encodeText, type Fault } from "@recourse/contracts";
import { createApp } from "./app.ts";

const server = createApp(({ fault, cause }) => {
  if (fault.type === "internal") console.log(`(only in the server's log: ${cause})`);
}).listen(0, "127.0.0.1");
await once(server, "listening");

async function show(method: string, path: string, input?: object): Promise<void> {
  const body = JSON.stringify(input);
  console.log(`\n> ${method} ${path} ${body ?? ""}`);
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`;
  const response = await fetch(url, { method, body, headers: { "content-type": "application/json" } });
  const answer = await response.json();
  console.log(response.status, response.ok ? JSON.stringify(answer) : encodeText(answer as Fault));
}

await show("POST", "/loans", { book: "dune", member: "m1", days: "14" });
await show("POST", "/loans", { book: "dune", member: "m1", days: 14 });
await show("POST", "/loans", { book: "dune", member: "m2", days: 7 });
await show("POST", "/loans", { book: "beowulf", member: "m2", days: 7 });
await show("GET", "/overdue");
server.close();
