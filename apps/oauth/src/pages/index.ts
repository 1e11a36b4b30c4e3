import type { ServerResponse } from "node:http";
import { isFaultError, oauthErrors } from "@recourse/contracts";
import { panelErrors } from "@recourse/contracts/service";
import { onlyMethods } from "@recourse/express";
import type { Runtime } from "@recourse/host";
import { type SignedIn, signIn } from "@recourse/service";
import { createForms, type SignInForm, sendPage, tooManyAttempts } from "@recourse/ui";
import { Router } from "express";
import type Provider from "oidc-provider";
import { PATHS } from "../paths.ts";
import { decide, signedInPerson, signInAs } from "./decisions.ts";
import { findPending, type Pending } from "./pending.ts";
import { consentPage, signInPage } from "./views.ts";

const CONSENT = `${PATHS.connect}/:id` as const;
const SIGN_IN = `${CONSENT}/sign-in` as const;
const wrong = panelErrors.wrong_sign_in();

/** The two pages that a person meets between an agent's request and its code. */
export function connectPages(provider: Provider, runtime: Runtime): Router {
  const { service, addressOf } = runtime;
  const forms = createForms(service.publicUrl);

  function showSignIn(
    response: ServerResponse,
    pending: Pending,
    { status, ...form }: Partial<SignInForm> & { status?: number } = {},
  ): void {
    sendPage(response, { ...signInPage(pending, { ...form, guard: forms.guard(response) }), status });
  }

  return Router()
    .get(CONSENT, async ({ params, query }, response) => {
      const pending = await findPending(provider, response, params.id);
      const person = await signedInPerson(service, pending);
      if (!person) return showSignIn(response, pending);
      sendPage(
        response,
        consentPage(pending, { person, guard: forms.guard(response), choosing: "choose" in query }),
      );
    })
    .post(CONSENT, async (request, response) => {
      const fields = await forms.read(request);
      const pending = await findPending(provider, response, request.params.id);
      const person = await signedInPerson(service, pending);
      if (!person) throw oauthErrors.authorization_expired();
      const allowed = fields.get("decision") === "deny" ? [] : fields.getAll("scope");
      const result = await decide(provider, service, pending, { personId: person.id, allowed });
      await provider.interactionFinished(request, response, result);
    })
    .get(SIGN_IN, async ({ params }, response) =>
      showSignIn(response, await findPending(provider, response, params.id)),
    )
    .post(SIGN_IN, async (request, response) => {
      const fields = await forms.read(request);
      const pending = await findPending(provider, response, request.params.id);
      const email = fields.get("email") ?? "";
      let person: SignedIn | undefined;
      try {
        person = await signIn(runtime, {
          email,
          password: fields.get("password") ?? "",
          address: addressOf(request),
          browser: forms.browserOf(request),
        });
      } catch (thrown) {
        if (!isFaultError(thrown) || thrown.code !== "RATE_LIMITED") throw thrown;
        const seconds = Number(thrown.data.retryAfter);
        const error = tooManyAttempts(seconds);
        return showSignIn(response.setHeader("retry-after", seconds), pending, {
          email,
          error,
          status: thrown.entry.wire.status,
        });
      }
      if (!person)
        return showSignIn(response, pending, { email, error: `${wrong.message} ${wrong.entry.fix({})}` });
      await provider.interactionFinished(
        request,
        response,
        await signInAs(provider, response, pending, person),
      );
    })
    .all([CONSENT, SIGN_IN], onlyMethods("GET", "POST"));
}
