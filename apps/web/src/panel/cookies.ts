import { endSession, findSession, type Person, SESSION_SECONDS } from "@recourse/service";
import { type Cookie, privateCookie } from "@recourse/ui";
import type { Visit } from "./visit.ts";

type Exchange = Pick<Visit, "service" | "request" | "response">;

const session = ({ service }: Exchange): Cookie => privateCookie("recourse_session", service.publicUrl);
const message = ({ service }: Exchange): Cookie => privateCookie("recourse_done", service.publicUrl);

export async function signedInPerson(exchange: Exchange): Promise<Person | undefined> {
  const token = session(exchange).read(exchange.request);
  return token ? findSession(exchange.service, token) : undefined;
}

export function keepSession(exchange: Exchange, token: string): void {
  session(exchange).write(exchange.response, token, SESSION_SECONDS);
}

export async function closeSession(exchange: Exchange): Promise<void> {
  await endSession(exchange.service, session(exchange).read(exchange.request) ?? "");
  session(exchange).write(exchange.response, "", 0);
}

/** In a cookie and not in the URL, so that no link can make the panel say something. */
export function leaveMessage(exchange: Exchange, text: string): void {
  message(exchange).write(exchange.response, text, 60);
}

export function takeMessage(exchange: Exchange): string | undefined {
  const text = message(exchange).read(exchange.request);
  if (text) message(exchange).write(exchange.response, "", 0);
  return text;
}
