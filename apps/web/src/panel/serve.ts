import { renderFault, standardErrors } from "@recourse/contracts";
import { accessErrors, panelErrors } from "@recourse/contracts/service";
import { splitUrl } from "@recourse/express";
import type { Runtime } from "@recourse/host";
import { openProject } from "@recourse/service";
import { createForms, html, report, setFailureStatus } from "@recourse/ui";
import type { RequestHandler } from "express";
import { leaveMessage, signedInPerson } from "./cookies.ts";
import { sendView } from "./layout.ts";
import { may } from "./parts.ts";
import { failureView, isRefusal } from "./refusals.ts";
import type { Outcome, PersonVisit, ProjectVisit, Screen, Sent, Visit } from "./visit.ts";

/** The visit as a screen needs it, or nothing when the visitor must sign in first. */
type Admit<V extends Visit> = (visit: Visit) => Promise<V | undefined>;

export const asPerson: Admit<PersonVisit> = async ({ person, ...visit }) =>
  person && { ...visit, person, caller: { kind: "person", personId: person.id } };

export const asMember: Admit<ProjectVisit> = async (anyone) => {
  const visit = await asPerson(anyone);
  if (!visit) return undefined;
  const seat = { service: visit.service, personId: visit.person.id, projectId: visit.params.project ?? "" };
  const open = await openProject(seat);
  return { ...visit, ...open, seat, base: `/panel/projects/${open.project.id}` };
};

export function serve<V extends Visit>(runtime: Runtime, screen: Screen<V>, admit: Admit<V>): RequestHandler {
  const { service } = runtime;
  const forms = createForms(service.publicUrl);

  async function run(visit: V & Partial<ProjectVisit>): Promise<Outcome> {
    const { request, role, person } = visit;
    if (person && role && screen.role && !may(role, screen.role))
      throw accessErrors.MISSING_PERMISSION({
        required_role: screen.role,
        role,
        holder: "person",
        holder_id: person.id,
      });
    if (request.method === "GET" || request.method === "HEAD") return screen.show(visit);
    if (request.method !== "POST") throw standardErrors.method_not_allowed({ allowed: ["GET", "POST"] });
    const fields = await forms.read(request, screen.bodyLimit);
    const [, action] = Object.entries(screen.actions ?? {}).find(([name]) => name === fields.get("do")) ?? [];
    if (!action) throw panelErrors.form_expired();
    try {
      return await action(visit, sentOf(fields));
    } catch (error) {
      if (!isRefusal(error)) throw error;
      visit.refused = { error, sent: fields };
      setFailureStatus(visit.response, renderFault(service.contract, error, ""));
      return screen.show(visit);
    }
  }

  return async (request, response) => {
    const exchange = { service, request, response };
    let visit: Visit & Partial<ProjectVisit> = {
      ...exchange,
      runtime,
      here: request.originalUrl,
      query: new URLSearchParams(splitUrl(request).query),
      params: request.params as Visit["params"],
      guard: forms.guard(response),
      whence: { address: runtime.addressOf(request), browser: forms.browserOf(request) },
      person: undefined,
    };
    try {
      visit.person = await signedInPerson(exchange);
      const admitted = await admit(visit);
      visit = admitted ?? visit;
      const outcome = admitted ? await run(admitted) : signInFirst(visit);
      if (outcome && "to" in outcome) {
        if (outcome.done) leaveMessage(visit, outcome.done);
        response.set("cache-control", "no-store").redirect(303, outcome.to);
      } else if (outcome) sendView(visit, outcome);
    } catch (thrown) {
      const rendered = report(runtime, thrown, response, {
        caller: visit.person && { kind: "person", personId: visit.person.id },
        call: { input: { project_id: visit.params.project } },
      });
      sendView({ ...visit, refused: undefined }, await failureView(visit, rendered));
    }
  };
}

/** A form is not redirected: the browser would drop what was typed, where a reload sends it again. */
function signInFirst({ request, response, here }: Visit): Outcome {
  if (request.method !== "POST") return { to: signInPath(here) };
  response.status(panelErrors.form_expired.wire.status);
  return {
    title: "You are signed out",
    body: html`<p>Nothing was saved yet. <a href="/panel/sign-in" target="_blank">Sign in, in a new tab</a>, then reload this page to send the form again.</p>`,
  };
}

export function signInPath(next: string): string {
  return /^\/panel\/?$/.test(next) ? "/panel/sign-in" : `/panel/sign-in?next=${encodeURIComponent(next)}`;
}

function sentOf(fields: URLSearchParams): Sent {
  const byName = new Map(fields);
  const text = (name: string): string => (byName.get(name) ?? "").replaceAll("\r\n", "\n");
  return {
    fields,
    text,
    number(name) {
      const typed = text(name).trim();
      return /^-?\d+$/.test(typed) ? Number(typed) : typed || undefined;
    },
  };
}
