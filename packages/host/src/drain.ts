import type { Server } from "node:http";
import { Server as NetServer, type Socket } from "node:net";

/**
 * Takes no more connections, lets the requests under way finish for up to `graceMs`, then cuts the rest. Idle
 * connections stay open for `lingerMs`: a proxy may be sending on one just now, and cannot repeat a POST.
 */
export type Drain = (graceMs: number, lingerMs?: number) => Promise<void>;

/** Call it before the server takes its first connection. */
export function createDrain(server: Server): Drain {
  const sockets = new Set<Socket>();
  server.on("connection", (socket) => sockets.add(socket.once("close", () => sockets.delete(socket))));

  function closeIdle(): void {
    // Node counts a connection as idle once its answer has ended, even if most of it is still to be sent.
    if (![...sockets].some(({ writableLength }) => writableLength > 0)) server.closeIdleConnections();
    // Node does not count a connection as idle before its first request. Browsers open such ones ahead of need.
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
  }

  return async (graceMs, lingerMs = 0) => {
    server.prependListener("request", (_request, response) => response.setHeader("connection", "close"));
    const began = performance.now();
    const deadline = setTimeout(() => server.closeAllConnections(), graceMs);
    // Timers run before the event loop reads its sockets, so a request that has just arrived would not show yet.
    const idle = setInterval(() => performance.now() - began >= lingerMs && setImmediate(closeIdle), 10);
    // An HTTP server's own `close` would end the idle connections at once.
    await new Promise((resolve) => NetServer.prototype.close.call(server, resolve));
    server.close();
    clearTimeout(deadline);
    clearInterval(idle);
  };
}
