import { once } from "node:events";
import type { Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { StartError } from "./start-error.ts";

export interface Address {
  host: string;
  port: number;
}

export function urlOf({ host, port }: Address): string {
  const reachable = host === "0.0.0.0" || host === "::" ? "127.0.0.1" : host;
  return new URL(`http://${isIPv6(reachable) ? `[${reachable}]` : reachable}:${port}`).origin;
}

/** Gives the URL that the server then listens on. `setting` is the name of the port's setting. */
export async function listen(server: Server, { host, port }: Address, setting: string): Promise<string> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    const busy = `Port ${port} on ${host} is already in use. Stop what holds it, or set ${setting}.`;
    throw new StartError(
      code === "EADDRINUSE" ? busy : `Cannot listen on ${host}, ${setting} ${port}: ${message}`,
      { cause },
    );
  }
  return urlOf({ host, port: (server.address() as AddressInfo).port });
}
