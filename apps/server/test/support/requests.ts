/** A response with its body read: parsed where it is JSON. */
export async function read(pending) {
  const response = await pending;
  const text = await response.text();
  const isJson = /json/.test(response.headers.get("content-type") ?? "");
  return {
    status: response.status,
    headers: Object.fromEntries(response.headers),
    text,
    body: isJson && text ? JSON.parse(text) : undefined,
  };
}

export function post(url, body, headers = {}) {
  const text = typeof body === "string" || body instanceof Uint8Array ? body : JSON.stringify(body);
  return read(
    fetch(url, { method: "POST", headers: { "content-type": "application/json", ...headers }, body: text }),
  );
}

export const bearer = (secret) => (secret ? { authorization: `Bearer ${secret}` } : {});

/** Calls an operation at its REST route. The secret is the manager's key unless one is given; `null` sends none. */
export function rest(
  server,
  name,
  input = {},
  { secret = server.demo.keys.manager, key, headers = {} } = {},
) {
  const { method, path, parameters } = server.service.contract.operations.get(name).route;
  const url = new URL(
    path.replace(/\{(\w+)\}/g, (_, key) => encodeURIComponent(input[key])),
    server.url,
  );
  const others = Object.fromEntries(
    Object.entries(input).filter(([key, value]) => !parameters.includes(key) && value !== undefined),
  );
  const inQuery = method === "GET" || method === "DELETE";
  if (inQuery) url.search = new URLSearchParams(others).toString();
  const body = inQuery ? undefined : JSON.stringify(others);
  return read(
    fetch(url, {
      method,
      body,
      headers: {
        "content-type": "application/json",
        ...bearer(secret),
        ...(key && { "idempotency-key": key }),
        ...headers,
      },
    }),
  );
}

/** The output of a REST call that must succeed. */
export async function succeed(server, name, input, options) {
  const { status, body, text } = await rest(server, name, input, options);
  if (status >= 300) throw new Error(`${name} failed: ${text}`);
  return body;
}

export async function publishAll(server) {
  const { confirmation_token } = await succeed(server, "publish", server.project);
  return (await succeed(server, "publish-confirm", { ...server.project, confirmation_token })).published;
}

export const keyInMeta = (key) => key && { _meta: { "recourse/idempotency-key": key } };

export const rpc = (method, params) => ({ jsonrpc: "2.0", id: 1, method, params });

/** A tool call as plain HTTP, to see the bytes that an SDK client would hide. */
export function mcp(
  server,
  name,
  input,
  { secret = server.demo.keys.manager, path = "/mcp", key, headers = {} } = {},
) {
  return post(server.url + path, rpc("tools/call", { name, arguments: input, ...keyInMeta(key) }), {
    ...bearer(secret),
    ...headers,
  });
}

/** The Fault in an MCP answer, on whichever channel it came. */
export function mcpFault({ status, body }) {
  if (body.jsonrpc === undefined && status >= 400) return body;
  return body.error?.data ?? (body.result?.isError ? body.result.structuredContent : undefined);
}

export function a2a(server, parts, headers = {}) {
  const message = { messageId: "m1", role: "ROLE_USER", parts };
  return post(`${server.url}/a2a`, rpc("SendMessage", { message }), { "a2a-version": "1.0", ...headers });
}
