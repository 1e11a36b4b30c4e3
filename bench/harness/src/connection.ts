import { once } from "node:events";
import { connect } from "node:net";

export interface Call {
  path: string;
  /** POST with a body, else GET. */
  method?: string;
  headers?: Readonly<Record<string, string>>;
  /** Sent as JSON. */
  body?: unknown;
}

export interface Answer {
  status: number;
  /** The status line and the headers. */
  head: string;
  body: Buffer;
}

/** One kept-alive connection, one request at a time. `fetch` would cost more than the servers that it measures. */
export interface Connection {
  send(request: Buffer): Promise<Answer>;
  close(): void;
}

export function encodeCall(url: string, { path, method, headers, body }: Call): Buffer {
  const json = JSON.stringify(body) ?? "";
  const all = {
    host: new URL(url).host,
    ...(json && { "content-type": "application/json", "content-length": Buffer.byteLength(json) }),
    ...headers,
  };
  const lines = Object.entries(all).map(([name, value]) => `${name}: ${value}\r\n`);
  return Buffer.from(`${method ?? (json ? "POST" : "GET")} ${path} HTTP/1.1\r\n${lines.join("")}\r\n${json}`);
}

export async function openConnection(url: string): Promise<Connection> {
  const { hostname, port } = new URL(url);
  const socket = connect({ host: hostname, port: Number(port), noDelay: true });
  await once(socket, "connect");
  let waiting: { resolve(answer: Answer): void; reject(error: Error): void } | undefined;
  let chunks: Buffer[] = [];
  let lacking = 0;
  socket.on("data", (chunk) => {
    chunks.push(chunk);
    lacking -= chunk.length;
    if (lacking > 0) return;
    const answer = parseAnswer(chunks.length === 1 ? chunk : Buffer.concat(chunks));
    if (typeof answer === "number") lacking = answer;
    else {
      [chunks, lacking] = [[], 0];
      waiting?.resolve(answer);
    }
  });
  socket.on("error", (error) => waiting?.reject(error));
  socket.on("close", () => waiting?.reject(new Error("The server closed the connection")));
  return {
    send: (request) =>
      new Promise((resolve, reject) => {
        waiting = { resolve, reject };
        socket.write(request);
      }),
    close: () => void socket.destroy(),
  };
}

/** Sends one call on a connection of its own. */
export async function ask(url: string, call: Call): Promise<Answer> {
  const connection = await openConnection(url);
  return connection.send(encodeCall(url, call)).finally(connection.close);
}

/** The answer, or else the least number of bytes that it lacks. */
function parseAnswer(bytes: Buffer): Answer | number {
  const start = bytes.indexOf("\r\n\r\n") + 4;
  if (start < 4) return 1;
  const head = bytes.toString("latin1", 0, start);
  const status = Number(head.slice(9, 12));
  const [, length] = /\ncontent-length: (\d+)/i.exec(head) ?? [];
  if (length || !/\ntransfer-encoding: chunked/i.test(head)) {
    const lacking = start + Number(length ?? 0) - bytes.length;
    return lacking > 0 ? lacking : { status, head, body: bytes.subarray(start) };
  }
  const chunks: Buffer[] = [];
  for (let at = start; ; ) {
    const data = bytes.indexOf("\r\n", at) + 2;
    if (data < 2) return 1;
    const size = Number.parseInt(bytes.toString("latin1", at, data), 16);
    if (bytes.length < data + size + 2) return data + size + 2 - bytes.length;
    if (size === 0) return { status, head, body: Buffer.concat(chunks) };
    chunks.push(bytes.subarray(data, data + size));
    at = data + size + 2;
  }
}
