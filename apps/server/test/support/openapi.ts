import { Ajv2020 } from "ajv/dist/2020.js";
import { read } from "./requests.ts";

const step = (key) => encodeURIComponent(String(key).replaceAll("~", "~0").replaceAll("/", "~1"));

/**
 * Gives a function that throws unless a real REST response, as `rest` or `read` returns it, is one that the
 * served OpenAPI document describes for that operation: its status, headers, media type and body.
 *
 * @example (await openApiChecker(server))("create-page", await rest(server, "create-page", input))
 */
export async function openApiChecker(server) {
  const { body: document } = await read(fetch(`${server.url}/openapi.json`));
  const ajv = new Ajv2020({ strict: false, validateFormats: false, allErrors: true });
  ajv.addSchema(document, "openapi");
  const operations = new Map(
    Object.entries(document.paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, { operationId, responses }]) => [
        operationId,
        { at: ["paths", path, method, "responses"], responses },
      ]),
    ),
  );

  function mismatches(name, { status, headers, body }) {
    if (!operations.has(name)) return ["the document has no such operation"];
    const { at, responses } = operations.get(name);
    if (!responses[status]) return [`the status is not one of ${Object.keys(responses).join(", ")}`];
    const mediaType = headers["content-type"]?.split(";")[0];
    if (!responses[status].content[mediaType]) return [`the media type ${mediaType} is not described`];
    const check = (value, ...path) => {
      const validate = ajv.getSchema(`openapi#/${[...at, status, ...path, "schema"].map(step).join("/")}`);
      return validate(value) ? [] : [ajv.errorsText(validate.errors, { dataVar: path[1] })];
    };
    const inHeaders = Object.entries(responses[status].headers).flatMap(([header, { required, schema }]) => {
      const value = headers[header.toLowerCase()];
      if (value === undefined) return required ? [`the header ${header} is missing`] : [];
      return check(schema.type === "integer" ? Number(value) : value, "headers", header);
    });
    return [...inHeaders, ...check(body, "content", mediaType)];
  }

  return (name, response) => {
    const found = mismatches(name, response);
    if (found.length === 0) return;
    const answer = `${response.status} ${JSON.stringify(response.body)?.slice(0, 500)}`;
    throw new Error(`${name} answered ${answer}, which is not in /openapi.json: ${found.join("; ")}`);
  };
}
