import { connect } from "node:net";

/** Sends bytes that `fetch` would refuse or tidy, and reads the one response. */
export function raw(server, request) {
  const { hostname, port } = new URL(server.url);
  return new Promise((resolve, reject) => {
    let received = Buffer.alloc(0);
    const socket = connect(Number(port), hostname, () => socket.write(request)).on("error", reject);
    socket.on("close", () => reject(new Error(`Closed after: ${received}`)));
    socket.on("data", (chunk) => {
      received = Buffer.concat([received, chunk]);
      const end = received.indexOf("\r\n\r\n");
      if (end < 0) return;
      const [statusLine, ...lines] = received.toString("latin1", 0, end).split("\r\n");
      const headers = Object.fromEntries(
        lines.map((line) => line.split(/: (.*)/)).map(([name, value]) => [name.toLowerCase(), value]),
      );
      if (received.length < end + 4 + Number(headers["content-length"] ?? 0)) return;
      const text = received.toString("utf8", end + 4);
      resolve({
        status: Number(statusLine.split(" ")[1]),
        headers,
        text,
        body: /json/.test(headers["content-type"]) ? JSON.parse(text) : undefined,
      });
      socket.destroy();
    });
  });
}

export function head(method, path, headers = {}) {
  const lines = Object.entries({ host: "localhost", ...headers }).map(
    ([name, value]) => `${name}: ${value}\r\n`,
  );
  return `${method} ${path} HTTP/1.1\r\n${lines.join("")}\r\n`;
}
