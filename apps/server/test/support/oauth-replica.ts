import { start } from "@recourse/host";
import { oauth } from "@recourse/oauth";
import { pino } from "pino";

/** The OAuth app alone, on a server's store and under its public URL. It stands in for that server in any helper. */
export async function startOAuthReplica(server, publicUrl = server.service.publicUrl) {
  const settings = { ...server.settings, publicUrl };
  const { url, runtime, stop } = await start([oauth], { settings, log: pino({ level: "silent" }) });
  return { ...server, url, service: runtime.service, stop };
}
