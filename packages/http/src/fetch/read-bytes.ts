import { standardErrors as errors, isFaultError } from "@recourse/contracts";
import { bodyLost, STALL_MS } from "../body/read.ts";

/** The formats that `DecompressionStream` has on every runtime. */
const ENCODINGS = ["gzip", "deflate"] as const;
/** Deflate expands at most about 1,000 times, so a slice gives at most 8 MB. */
const SLICE_BYTES = 8192;

/** The body's bytes, decompressed. `limit` applies both before and after decompression. */
export async function readBytes({ headers, body }: Request, limit: number): Promise<Uint8Array> {
  const declared = headers.get("content-encoding")?.toLowerCase() ?? "identity";
  const encoding = ENCODINGS.find((each) => each === declared);
  if (!encoding && declared !== "identity")
    throw errors.unsupported_media_type({
      header: "Content-Encoding",
      supported: [...ENCODINGS, "identity"],
    });
  const length = Number(headers.get("content-length"));
  if (length > limit) throw errors.payload_too_large({ limit_bytes: limit });
  if (!body) return new Uint8Array();
  // `getReader` throws if other code is reading the body. That is the app's mistake, so it is not made a 400.
  const bytes = await collect(body.getReader(), limit).catch(blameRequest);
  // An adapter that makes a `Request` of Node's gives it an empty body if Node's was read or broken off.
  if (bytes.length === 0 && length > 0) throw bodyLost();
  // In chunks, a body that is lost looks like one that is empty. The caller can send `{}`.
  if (bytes.length === 0 && headers.has("transfer-encoding") && headers.has("content-type"))
    throw errors.invalid_json({ offset: 0 });
  return encoding ? decompress(bytes, encoding, limit).catch(blameRequest) : bytes;
}

function blameRequest(cause: unknown): never {
  throw isFaultError(cause) ? cause : errors.malformed_request();
}

/**
 * workerd decompresses all that it is given at once, and 400 KB can hold 400 MB. So it is given one slice at a
 * time, with a pause in which the output is read and checked against the limit.
 */
async function decompress(
  bytes: Uint8Array,
  encoding: (typeof ENCODINGS)[number],
  limit: number,
): Promise<Uint8Array> {
  let offset = 0;
  let stopped = false;
  const slices = new ReadableStream({
    async pull(stream) {
      if (offset > 0 && offset < bytes.length) await new Promise((resume) => setTimeout(resume));
      if (stopped || offset >= bytes.length) return stream.close();
      stream.enqueue(bytes.subarray(offset, offset + SLICE_BYTES));
      offset += SLICE_BYTES;
    },
  });
  try {
    return await collect(slices.pipeThrough(new DecompressionStream(encoding)).getReader(), limit);
  } finally {
    stopped = true;
  }
}

/** It copies into one growing buffer. A list of chunks would cost far more than the limit if each held one byte. */
async function collect(reader: ReadableStreamDefaultReader<Uint8Array>, limit: number): Promise<Uint8Array> {
  let buffer = new Uint8Array();
  let length = 0;
  try {
    for (let chunk = await nextChunk(reader); chunk; chunk = await nextChunk(reader)) {
      const needed = length + chunk.length;
      if (needed > limit) throw errors.payload_too_large({ limit_bytes: limit });
      if (needed > buffer.length) {
        const larger = new Uint8Array(Math.min(limit, Math.max(needed, 2 * buffer.length)));
        larger.set(buffer);
        buffer = larger;
      }
      buffer.set(chunk, length);
      length = needed;
    }
    return buffer.subarray(0, length);
  } finally {
    // Not `cancel`: on some servers that resets the connection before the caller has read the error.
    reader.releaseLock();
  }
}

function nextChunk(reader: ReadableStreamDefaultReader<Uint8Array>): Promise<Uint8Array | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(errors.request_timeout()), STALL_MS);
    reader
      .read()
      .then(({ value }) => resolve(value), reject)
      .finally(() => clearTimeout(timer));
  });
}
