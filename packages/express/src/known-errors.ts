import {
  standardErrors as errors,
  type FaultError,
  isJsonObject,
  type JsonObject,
} from "@recourse/contracts";
import { fromHttpStatus, type SchemaIssue, schemaFindings } from "@recourse/contracts/foreign";
import { refusal } from "@recourse/validate";

/** The Fault for an error of Express, body-parser, zod or http-errors. None of them needs to be installed. */
export function knownError(thrown: unknown): FaultError | undefined {
  if (!isJsonObject(thrown)) return undefined;
  // Express's router throws a URIError with status 400 for a parameter that it cannot decode.
  if (thrown instanceof URIError && "status" in thrown) return errors.invalid_url();
  return fromZod(thrown) ?? fromBodyParser(thrown) ?? fromStatus(thrown);
}

function fromZod({ name, issues }: JsonObject): FaultError | undefined {
  if ((name !== "ZodError" && name !== "$ZodError") || !Array.isArray(issues)) return undefined;
  return refusal((issues as SchemaIssue[]).flatMap(schemaFindings));
}

/** Their messages can quote the body, so none is passed on. */
function fromBodyParser(error: JsonObject): FaultError | undefined {
  if (error.expose !== true) return undefined;
  // zlib's own errors, which body-parser passes on with a status but no type.
  if (/^(?:Z_|ERR__ERROR_)/.test(String(error.code))) return errors.malformed_request();
  switch (error.type) {
    case "entity.parse.failed": {
      const [, position] =
        /at position (\d+)(?: \(line \d+ column \d+\))?$/.exec(String(error.message)) ?? [];
      return errors.invalid_json({ offset: position ? Number(position) : undefined });
    }
    case "entity.too.large":
      return errors.payload_too_large({ limit_bytes: Number(error.limit) });
    case "charset.unsupported":
      return errors.unsupported_media_type({
        header: "Content-Type",
        supported: ["the same type with charset=utf-8"],
      });
    case "encoding.unsupported":
      return errors.unsupported_media_type({ header: "Content-Encoding", supported: ["identity"] });
    case "request.aborted":
    case "request.size.invalid":
      return errors.malformed_request();
    default:
      return undefined;
  }
}

function fromStatus(error: JsonObject): FaultError | undefined {
  const status = statusOf(error);
  const exposed = error.expose === true;
  if (status === undefined || (status === 500 && !exposed)) return undefined;
  const text = exposed && typeof error.message === "string" ? error.message : undefined;
  return fromHttpStatus(status, { text, retryAfter: secondsOf(headersOf(error)["retry-after"]) });
}

/** The status that an error asks for. An HTTP client's error has one too, but that is another server's. */
function statusOf(error: JsonObject): number | undefined {
  const status = error.status ?? error.statusCode;
  if (typeof status !== "number" || !Number.isInteger(status) || status < 400 || status > 599)
    return undefined;
  if (typeof error.expose === "boolean") return status;
  const challenges = isJsonObject(error.headers) && Object.hasOwn(error.headers, "WWW-Authenticate");
  const received = "response" in error || "request" in error || ("headers" in error && !challenges);
  return received ? undefined : status;
}

/** The headers that an error asks for, as Express's own handler reads them, with their names in lower case. */
export function headersOf(thrown: unknown): Record<string, string | string[]> {
  if (!isJsonObject(thrown) || statusOf(thrown) === undefined || !isJsonObject(thrown.headers)) return {};
  return Object.fromEntries(
    Object.entries(thrown.headers)
      .filter(([, value]) => value !== undefined && value !== null)
      .map(([name, value]) => [name.toLowerCase(), Array.isArray(value) ? value.map(String) : String(value)]),
  );
}

/** RFC 9110 §10.2.3: a number of seconds, or a date. */
function secondsOf(retryAfter: unknown): number | undefined {
  const text = String(retryAfter);
  const seconds = /^\d+(?:\.\d+)?$/.test(text) ? Number(text) : (Date.parse(text) - Date.now()) / 1000;
  return Number.isFinite(seconds) ? Math.max(0, Math.ceil(seconds)) : undefined;
}
