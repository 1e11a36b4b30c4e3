import type { IncomingMessage } from "node:http";
import type { Readable, Transform } from "node:stream";
import { MIMEType, TextDecoder } from "node:util";
import { createBrotliDecompress, createGunzip, createInflate } from "node:zlib";
import { standardErrors as errors, type FaultError, isFaultError } from "@recourse/contracts";
import getRawBody from "raw-body";

const DECOMPRESSORS = new Map<string, () => Transform>([
  ["gzip", createGunzip],
  ["deflate", createInflate],
  ["br", createBrotliDecompress],
]);

/** A body that sends nothing for this long is given up. */
const STALL_MS = 10_000;

const JSON_MEDIA_TYPE = /^application\/(?:[\w.-]+\+)?json\s*(?:;|$)/i;
const UTF8 = new TextDecoder("utf-8", { fatal: true });

export function hasBody({ headers }: IncomingMessage): boolean {
  return headers["transfer-encoding"] !== undefined || Number(headers["content-length"]) > 0;
}

/** The body's bytes, decompressed. `limit` counts them after decompression. */
export async function readBytes(request: IncomingMessage, limit: number): Promise<Buffer> {
  const encoding = request.headers["content-encoding"]?.toLowerCase() ?? "identity";
  const decompressor = DECOMPRESSORS.get(encoding)?.();
  if (!decompressor && encoding !== "identity") {
    throw errors.unsupported_media_type({
      header: "Content-Encoding",
      supported: [...DECOMPRESSORS.keys(), "identity"],
    });
  }
  const length = Number(request.headers["content-length"]);
  if (length > limit) throw errors.payload_too_large({ limit_bytes: limit });
  const arrived = request.complete || request.readableLength >= length;
  let stream: Readable = request;
  if (decompressor) {
    stream = request.pipe(decompressor.on("error", () => request.unpipe()));
    request.once("error", (error) => decompressor.destroy(error));
  }
  try {
    const bytes = getRawBody(stream, { limit });
    return await (arrived ? bytes : unlessStalled(bytes, request));
  } catch (cause) {
    // The rest is thrown away unread. Closing instead would reset the connection before the caller saw why.
    request.unpipe().resume();
    decompressor?.destroy();
    if (isFaultError(cause)) throw cause;
    const tooLarge = (cause as getRawBody.RawBodyError).type === "entity.too.large";
    throw tooLarge ? errors.payload_too_large({ limit_bytes: limit }) : errors.malformed_request();
  }
}

function unlessStalled(bytes: Promise<Buffer>, request: IncomingMessage): Promise<Buffer> {
  const { socket } = request;
  const before = socket.timeout ?? 0;
  return new Promise<Buffer>((resolve, reject) => {
    request.setTimeout(STALL_MS, () => reject(errors.request_timeout()));
    bytes.then(resolve, reject);
  }).finally(() => socket.setTimeout(before));
}

/** The body as JSON, or `undefined` when it is empty. */
export async function readJson(
  request: IncomingMessage & { body?: unknown },
  limit: number,
): Promise<unknown> {
  // A body parser earlier in the app has been here.
  if (request.readableEnded) return request.body;
  const decoder = decoderFor(request.headers["content-type"] ?? "");
  const bytes = await readBytes(request, limit);
  let text: string;
  try {
    text = decoder.decode(bytes);
  } catch {
    throw errors.invalid_json({ charset: decoder.encoding });
  }
  try {
    return text ? JSON.parse(text) : undefined;
  } catch (error) {
    throw invalidJson((error as SyntaxError).message);
  }
}

/** The Fault for what `JSON.parse` said. V8's message can quote the body, so only the position is passed on. */
export function invalidJson(message: string): FaultError {
  const [, position] = /at position (\d+)(?: \(line \d+ column \d+\))?$/.exec(message) ?? [];
  return errors.invalid_json({ offset: position ? Number(position) : undefined });
}

function decoderFor(contentType: string): TextDecoder {
  try {
    if (JSON_MEDIA_TYPE.test(contentType)) {
      const charset = contentType.includes(";") && new MIMEType(contentType).params.get("charset");
      return charset ? new TextDecoder(charset, { fatal: true }) : UTF8;
    }
  } catch {
    // An unknown charset gets the same answer as an unknown type.
  }
  throw errors.unsupported_media_type({ header: "Content-Type", supported: ["application/json"] });
}
