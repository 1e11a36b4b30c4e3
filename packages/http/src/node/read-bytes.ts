import type { IncomingMessage } from "node:http";
import { promisify } from "node:util";
import zlib, { type ZlibOptions } from "node:zlib";
import { standardErrors as errors, isFaultError } from "@recourse/contracts";
import getRawBody from "raw-body";
import { STALL_MS } from "../body/read.ts";

interface Decompressor {
  sync(bytes: Buffer, options: ZlibOptions): Buffer;
  inThread(bytes: Buffer, options: ZlibOptions): Promise<Buffer>;
}

const DECOMPRESSORS = new Map<string, Decompressor>([
  ["gzip", { sync: zlib.gunzipSync, inThread: promisify(zlib.gunzip) }],
  ["deflate", { sync: zlib.inflateSync, inThread: promisify(zlib.inflate) }],
  ["br", { sync: zlib.brotliDecompressSync, inThread: promisify(zlib.brotliDecompress) }],
]);

/** A body that decompresses to no more than this is done at once. A larger one is queued. */
const SMALL_BYTES = 256 * 1024;

/** The body's bytes, decompressed. `limit` holds both before and after decompression. */
export async function readBytes(request: IncomingMessage, limit: number): Promise<Buffer> {
  const encoding = request.headers["content-encoding"]?.toLowerCase() ?? "identity";
  const decompressor = DECOMPRESSORS.get(encoding);
  if (!decompressor && encoding !== "identity") {
    throw errors.unsupported_media_type({
      header: "Content-Encoding",
      supported: [...DECOMPRESSORS.keys(), "identity"],
    });
  }
  const length = Number(request.headers["content-length"]);
  if (length > limit) throw errors.payload_too_large({ limit_bytes: limit });
  try {
    // Other code may have paused the request. It flows from the next tick on, when raw-body is listening.
    const bytes =
      takeIfArrived(request, length) ??
      (await unlessStalled(getRawBody(request.resume(), { limit }), request));
    return decompressor ? await decompress(bytes, decompressor, limit) : bytes;
  } catch (cause) {
    // Discard the rest of the body. Closing the socket would reset the connection before the caller read the error.
    request.resume();
    if (isFaultError(cause)) throw cause;
    throw isTooLarge(cause) ? errors.payload_too_large({ limit_bytes: limit }) : errors.malformed_request();
  }
}

/** A small body comes with its headers, and is then taken from the stream's buffer with no wait. */
function takeIfArrived(request: IncomingMessage, length: number): Buffer | undefined {
  if (length === 0 || request.readableLength !== length || request.readableEncoding) return undefined;
  const bytes: Buffer = request.read(length);
  // So that the stream ends.
  request.resume();
  return bytes;
}

function unlessStalled(bytes: Promise<Buffer>, request: IncomingMessage): Promise<Buffer> {
  if (request.complete) return bytes;
  const { socket } = request;
  const before = socket.timeout ?? 0;
  return new Promise<Buffer>((resolve, reject) => {
    request.setTimeout(STALL_MS, () => reject(errors.request_timeout()));
    bytes.then(resolve, reject);
  }).finally(() => socket.setTimeout(before));
}

/** Settles when the last large body in the queue has been decompressed. */
let queue: Promise<unknown> = Promise.resolve();

/** 15 KB can decompress to 15 MB. Large bodies go one at a time, so that a hundred of them need no more memory than one. */
async function decompress(bytes: Buffer, { sync, inThread }: Decompressor, limit: number): Promise<Buffer> {
  try {
    if (bytes.length <= SMALL_BYTES) return sync(bytes, { maxOutputLength: Math.min(limit, SMALL_BYTES) });
  } catch (error) {
    // If it only proved larger than `SMALL_BYTES`, it joins the queue.
    if (!isTooLarge(error) || limit <= SMALL_BYTES) throw error;
  }
  const turn = queue.then(() => inThread(bytes, { maxOutputLength: limit, chunkSize: SMALL_BYTES }));
  const forget = (): void => {};
  queue = turn.then(forget, forget);
  return turn;
}

/** Whether raw-body or zlib stopped at the limit. */
function isTooLarge(error: unknown): boolean {
  const { type, code } = error as { type?: string; code?: string };
  return type === "entity.too.large" || code === "ERR_BUFFER_TOO_LARGE";
}
