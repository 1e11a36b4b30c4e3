// Node 20's own TextDecoder reads windows-1252 as ISO-8859-1, and so gives control characters for “ ” and €.
import { TextDecoder } from "@exodus/bytes/encoding.js";
import { standardErrors as errors, type FaultError } from "@recourse/contracts";
import { LIMITS } from "@recourse/validate";
import type { HttpRequest } from "../handler.ts";
import { parseForm } from "./form-fields.ts";
import { checkJsonLimits } from "./json-limits.ts";

export interface BodyOptions {
  /** In bytes, after decompression. 1 MiB by default. */
  bodyLimit?: number;
  /** How many list items and object members a body may hold, in all. 1,000,000 by default. */
  valueLimit?: number;
}

type Decode = (bytes: Uint8Array) => string;

/** A body that sends nothing for this long gets `request_timeout`. */
export const STALL_MS: number = 10_000;

const DEFAULT_BODY_LIMIT = 1024 * 1024;
/** One parameter of a media type, with its value in quotes or without (RFC 9110 §5.6.6). */
const PARAMETER = /;\s*([^\s;=]+)=(?:"((?:[^"\\]|\\.)*)"|([^\s;]*))/g;
const decodeUtf8 = decoderOf("utf-8");

export function isJsonType(contentType: string | undefined): boolean {
  return /^application\/(?:[\w.-]+\+)?json\s*(?:;|$)/i.test(contentType ?? "");
}

/** The body as JSON, or `undefined` when it is empty. The request must say that it is JSON. */
export async function readJson(
  request: HttpRequest,
  { bodyLimit = DEFAULT_BODY_LIMIT, valueLimit = LIMITS.values }: BodyOptions = {},
): Promise<unknown> {
  const type = request.header("content-type") ?? "";
  if (!isJsonType(type)) throw unsupportedType("application/json");
  if (request.bodyUsed) return parsedEarlier(request);
  const decode = decoderFor(type, "application/json");
  const text = decode(await request.readBytes(bodyLimit));
  checkJsonLimits(text, valueLimit);
  try {
    return text ? JSON.parse(text) : undefined;
  } catch (error) {
    throw invalidJson((error as SyntaxError).message);
  }
}

/** What the app's own parser made of the body. If that is not to be had, the call must not run without it. */
function parsedEarlier({ body, hasBody }: HttpRequest): unknown {
  if (body !== undefined || !hasBody) return body;
  throw bodyLost();
}

export function bodyLost(): Error {
  return new Error(
    "The body was read before Recourse got the request. Mount Recourse before whatever reads it.",
  );
}

/** The same as `readJson`, but a request with no body needs no `Content-Type`. */
export function readOptionalJson(request: HttpRequest, options?: BodyOptions): Promise<unknown> | undefined {
  if (!request.hasBody) return undefined;
  if (request.header("content-type") !== undefined || request.bodyUsed) return readJson(request, options);
  // A streamed body has no length, so only reading it shows whether it is empty.
  return request.readBytes(0).then(
    () => undefined,
    () => Promise.reject(unsupportedType("application/json")),
  );
}

/** The body as a form's fields, in the charset that it declares. This does not check the media type. */
export async function readForm(
  request: HttpRequest,
  { bodyLimit = DEFAULT_BODY_LIMIT }: BodyOptions = {},
): Promise<URLSearchParams> {
  const decode = decoderFor(request.header("content-type") ?? "", "application/x-www-form-urlencoded");
  return parseForm(await request.readBytes(bodyLimit), decode);
}

/** The Fault for what `JSON.parse` said. V8's message can quote the body, so only the position is passed on. */
export function invalidJson(message: string): FaultError {
  const [, position] = /at position (\d+)(?: \(line \d+ column \d+\))?$/.exec(message) ?? [];
  return errors.invalid_json({ offset: position ? Number(position) : undefined });
}

/** An unknown charset gets the same answer as an unknown type, which names the `supported` one. */
function decoderFor(contentType: string, supported: string): Decode {
  const charset = contentType.includes(";") && charsetOf(contentType);
  try {
    return charset ? decoderOf(charset) : decodeUtf8;
  } catch {
    throw unsupportedType(supported);
  }
}

function charsetOf(contentType: string): string | undefined {
  for (const [, name, quoted, bare] of contentType.matchAll(PARAMETER))
    if (name?.toLowerCase() === "charset") return quoted ?? bare;
  return undefined;
}

function decoderOf(charset: string): Decode {
  const decoder = new TextDecoder(charset, { fatal: true });
  return (bytes) => {
    try {
      return decoder.decode(bytes);
    } catch {
      throw errors.invalid_json({ charset: decoder.encoding });
    }
  };
}

function unsupportedType(supported: string): FaultError {
  return errors.unsupported_media_type({ header: "Content-Type", supported: [supported] });
}
