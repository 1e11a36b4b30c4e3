import { readSettings, start } from "@recourse/host";
import { oauth } from "@recourse/oauth";
import { pino } from "pino";

/** The OAuth app alone, on a server's store and under its public URL. It stands in for that server in any helper. */
export async function startOAuthReplica(server, { env } = {}) {
  const settings = readSettings({
    PORT: "0",
    DATA_DIR: server.dataDir,
    PUBLIC_URL: server.service.publicUrl,
    OAUTH_CALLS_PER_MINUTE: "1000000",
    ...env,
  });
  const { url, stop } = await start([oauth], { settings, log: pino({ level: "silent" }) });
  return { ...server, url, stop };
}
