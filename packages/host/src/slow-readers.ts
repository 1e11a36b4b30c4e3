import type { IncomingMessage, ServerResponse } from "node:http";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import type { Middleware } from "@recourse/express/internal";

export interface ReaderLimits {
  /** How long a caller may take nothing of an answer. Node checks this often, so it can be up to twice as long. */
  stallMs: number;
  /** The process is crowded while the answers that wait for their callers hold more than this in all. */
  crowdedBytes: number;
  crowdedStallMs: number;
  /** While crowded, the time between two requests from an address that has unread answers. */
  crowdedPauseMs: number;
  /** The most that waits for one address. Its requests may all have begun before the process was crowded. */
  addressBytes: number;
}

const LIMITS: ReaderLimits = {
  stallMs: 30_000,
  crowdedBytes: 64 * 1024 * 1024,
  crowdedStallMs: 1000,
  crowdedPauseMs: 50,
  addressBytes: 96 * 1024 * 1024,
};

/**
 * Bounds the memory of answers that nobody reads. A connection that has stopped reading is closed, and its address
 * cannot have new answers made faster than that frees them. Below `addressBytes`, a slow reader is never cut off.
 */
export function limitUnreadAnswers(
  addressOf: (request: IncomingMessage) => string,
  limits: ReaderLimits = LIMITS,
): Middleware {
  const readers = new Map<string, { bytes: number; lastTurn: Promise<void> }>();
  let unreadBytes = 0;
  const isCrowded = (): boolean => unreadBytes > limits.crowdedBytes;

  function watch(this: ServerResponse): void {
    const { socket } = this;
    const bytes = socket?.writableLength;
    if (!socket || !bytes || socket.destroyed) return;
    const address = addressOf(this.req);
    const reader = readers.get(address) ?? { bytes: 0, lastTurn: Promise.resolve() };
    if (reader.bytes > limits.addressBytes) return void socket.destroy();
    readers.set(address, reader);
    reader.bytes += bytes;
    unreadBytes += bytes;
    // A socket's timeout does not fire while a write makes progress. When it fires, the server closes the socket.
    socket.setTimeout(isCrowded() ? limits.crowdedStallMs : limits.stallMs);
    // Ahead of Node's own listener, which sets the keep-alive timeout.
    this.prependOnceListener("finish", () => socket.setTimeout(0));
    this.once("close", () => {
      unreadBytes -= bytes;
      reader.bytes -= bytes;
      if (reader.bytes === 0) readers.delete(address);
    });
  }

  return (request, response, next) => {
    // "prefinish" comes when the whole answer has been handed to the socket.
    response.on("prefinish", watch);
    const reader = isCrowded() && readers.get(addressOf(request));
    if (!reader) return next();
    reader.lastTurn = reader.lastTurn.then(async () => {
      if (request.socket.destroyed) return;
      // A closed socket frees its answer only at the end of a turn of the event loop.
      await sleep(limits.crowdedPauseMs).then(nextTurn);
      next();
    });
  };
}
