import { isFaultError, renderFault, standardErrors } from "@recourse/contracts";
import { accessErrors, panelErrors } from "@recourse/contracts/service/internal";
import { splitUrl } from "@recourse/express/internal";
import type { Runtime } from "@recourse/host";
import { isRefusal, openProject } from "@recourse/service";
import {
  createForms,
  type Forms,
  html,
  prefersJson,
  readerLanguage,
  rememberLanguage,
  report,
  sendJsonFailure,
  setFailureStatus,
  withoutLanguage,
} from "@recourse/ui";
import type { RequestHandler } from "express";
import { LRUCache } from "lru-cache";
import pLimit, { type LimitFunction } from "p-limit";
import { words } from "../languages.ts";
import { leaveMessage, signedInPerson, writeSession } from "./cookies.ts";
import { refusalOf } from "./field-problems.ts";
import { sendView } from "./layout.ts";
import { actOnce } from "./once.ts";
import { may } from "./parts.ts";
import { failureView } from "./refusals.ts";
import { sentOf } from "./sent.ts";
import type { Outcome, PersonVisit, ProjectVisit, Screen, Visit } from "./visit.ts";
import { signInWords } from "./words/layout.ts";

/**
 * A request may hold megabytes of a page while it waits for the store, so only six of a person's run at once: as many
 * as a browser has connections. Each address counts apart, so that a stolen session cannot keep its owner waiting.
 */
const turns = new LRUCache<string, LimitFunction>({ max: 1000, memoMethod: () => pLimit(6) });

/** The visit as a screen needs it. It throws `signed_out` when the visitor must sign in first. */
type Admit<V extends Visit> = (visit: Visit) => Promise<V>;

export const asAnyone: Admit<Visit> = async (visit) => visit;

export const asPerson: Admit<PersonVisit> = async ({ person, ...visit }) => {
  if (!person) throw panelErrors.signed_out();
  return { ...visit, person, caller: { kind: "person", personId: person.id } };
};

export const asMember: Admit<ProjectVisit> = async (anyone) => {
  const visit = await asPerson(anyone);
  const membership = {
    service: visit.service,
    personId: visit.person.id,
    projectId: visit.params.project ?? "",
  };
  const open = await openProject(membership);
  return { ...visit, ...open, membership, base: `/panel/projects/${open.project.id}` };
};

function requireRole({ person, role }: Partial<ProjectVisit>, least: Screen<Visit>["role"]): void {
  if (person && role && least && !may(role, least))
    throw accessErrors.MISSING_PERMISSION({
      required_role: least,
      role,
      holder: "person",
      holder_id: person.id,
    });
}

/** `enter` comes after the look for an earlier answer, since the first click may have ended the session or the project. */
async function post<V extends Visit>(
  visit: Visit,
  forms: Forms,
  screen: Screen<V>,
  enter: () => Promise<V>,
): Promise<Outcome | undefined> {
  const { runtime, service, request, response, person, clientAddress } = visit;
  // Every form costs a write to the store, so a stranger's forms are limited in number and in size.
  if (!person) await runtime.limits.oauth(clientAddress.address);
  if (!person && screen.bodyLimit) throw panelErrors.signed_out();
  const { fields, submission } = await forms.read(request, screen.bodyLimit);
  const [, action] = Object.entries(screen.actions ?? {}).find(([name]) => name === fields.get("do")) ?? [];
  if (!action) throw panelErrors.form_expired();
  const sent = sentOf(fields);
  try {
    const outcome = await actOnce(visit, submission, async () => action(await enter(), sent));
    if (!("to" in outcome)) await enter();
    return outcome;
  } catch (error) {
    if (!isRefusal(error) || prefersJson(request)) throw error;
    const entered = await enter();
    entered.refused = refusalOf(entered, error, sent.fields);
    setFailureStatus(response, renderFault(service.contract, error, ""));
    return screen.show(entered);
  }
}

function send(visit: Visit, outcome: Outcome): void {
  if ("to" in outcome) {
    if (outcome.session !== undefined) writeSession(visit, outcome.session);
    if (outcome.done) leaveMessage(visit, outcome.done);
    rememberLanguage(visit.response);
    visit.response.set("cache-control", "no-store").redirect(303, outcome.to);
  } else sendView(visit, outcome);
}

export function serve<V extends Visit>(runtime: Runtime, screen: Screen<V>, admit: Admit<V>): RequestHandler {
  const { service } = runtime;
  const forms = createForms(service.publicUrl);

  return async (request, response) => {
    const anyone: Visit = {
      runtime,
      service,
      request,
      response,
      language: readerLanguage(request),
      here: withoutLanguage(request.originalUrl),
      query: new URLSearchParams(splitUrl(request.url).query),
      params: request.params as Visit["params"],
      ...forms.guards(response),
      clientAddress: { address: runtime.addressOf(request), browser: forms.browserOf(request) },
      person: undefined,
    };
    // As much as is known of the visitor, for the page around an answer or a failure.
    let visit: Visit & Partial<ProjectVisit> = anyone;

    async function enter(): Promise<V> {
      // The session may have ended while the request waited for its turn, or for the end of its form.
      anyone.person &&= await signedInPerson(anyone);
      const admitted = await admit(anyone);
      visit = admitted;
      requireRole(visit, screen.role);
      return admitted;
    }

    async function answer(): Promise<void> {
      const outcome =
        request.method === "POST"
          ? await post(anyone, forms, screen, enter)
          : await screen.show(await enter());
      if (outcome) send(visit, outcome);
    }

    try {
      anyone.person = await signedInPerson(anyone);
      if (!["GET", "HEAD", "POST"].includes(request.method))
        throw standardErrors.method_not_allowed({ allowed: ["GET", "POST"] });
      const { person, clientAddress } = anyone;
      await (person ? turns.memo(`${person.id} ${clientAddress.address}`)(answer) : answer());
    } catch (thrown) {
      const asJson = prefersJson(request);
      if (!asJson && isFaultError(thrown) && thrown.code === panelErrors.signed_out.code)
        return send(anyone, signInFirst(anyone));
      const rendered = report(runtime, thrown, response, {
        caller: visit.person && { kind: "person", personId: visit.person.id },
        call: { input: { project_id: visit.params.project } },
      });
      if (asJson) return sendJsonFailure(response, rendered);
      sendView({ ...visit, refused: undefined }, await failureView(visit, rendered));
    }
  };
}

/** A form is not redirected: the browser would drop what was typed, where a reload sends it again. */
function signInFirst({ request, response, here, language }: Visit): Outcome {
  if (request.method !== "POST") return { to: signInPath(here) };
  response.status(panelErrors.signed_out.wire.status);
  const t = words(signInWords, language);
  return { title: t.noSession, body: html`<p>${t.signInAndResend("/panel/sign-in")}</p>` };
}

export function signInPath(next: string): string {
  return /^\/panel\/?$/.test(next) ? "/panel/sign-in" : `/panel/sign-in?next=${encodeURIComponent(next)}`;
}
