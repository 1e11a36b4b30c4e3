// The entry for Bun, which serves a default export: TOKEN=… bun dist/bun.js. So does `deno serve`.
import { createApp } from "./app.ts";

const { TOKEN, PORT = "3000" } = process.env;
if (!TOKEN) throw new Error("Set TOKEN to the token that callers must send.");
const app = createApp(`http://127.0.0.1:${PORT}`, new Map([[TOKEN, "rider"]]));

export default { hostname: "127.0.0.1", port: PORT, fetch: app.fetch };
