import type { ServerResponse } from "node:http";
import { ERROR_TYPES, encodeRest, type Rendered, standardErrors } from "@recourse/contracts";
import { type Circumstances, createEdge } from "@recourse/express";
import type { Runtime } from "@recourse/host";
import { dialog, type Html, html, sendPage } from "@recourse/ui";
import type { ErrorRequestHandler, RequestHandler } from "express";

/** The status that a program would get, with the headers that HTTP pairs with it. */
export function setFailureStatus(response: ServerResponse, rendered: Rendered): void {
  const { status, headers } = encodeRest(rendered);
  response.statusCode = status;
  for (const name of ["allow", "retry-after"]) if (headers[name]) response.setHeader(name, headers[name]);
}

/** Logs and records a failure, as the four surfaces do, and sets the answer's status. */
export function report(
  { service, edge }: Runtime,
  thrown: unknown,
  response: ServerResponse,
  known: Omit<Circumstances, "surface"> = {},
): Rendered {
  const writes = response.req.method === "POST";
  const rendered = createEdge(service.contract, edge).report(thrown, response, {
    surface: "rest",
    writes,
    ...known,
  });
  if (!response.headersSent) setFailureStatus(response, rendered);
  return rendered;
}

export function requestIdLine({ fault }: Rendered): Html {
  return html`<p><small>For support: <code>${fault.requestId}</code></small></p>`;
}

/** No store holds NUL, and PostgreSQL refuses even to look for it. */
export const refuseNul: RequestHandler = (request, _response, next) =>
  next(request.url.includes("%00") ? standardErrors.invalid_url() : undefined);

/** The last handler under a path that serves people: they get a page where a program would get JSON. */
export function failurePage(runtime: Runtime, home: { href: string; label: string }): ErrorRequestHandler {
  return (error, _request, response, _next) => {
    const rendered = report(
      runtime,
      error instanceof URIError ? standardErrors.invalid_url() : error,
      response,
    );
    if (response.headersSent) return void response.destroy();
    const { title } = ERROR_TYPES[rendered.fault.type];
    const content = html`<p>${sentencesOf(rendered)}</p><p><a href="${home.href}">${home.label}</a></p>${requestIdLine(rendered)}`;
    sendPage(response, { title, body: dialog(title, content) });
  };
}

/** A fix in the contract is written for a program, and names operations. Those have a `docs` link. */
export function sentencesOf({ fault: { message, fix, docs, outcome, retryAfter } }: Rendered): string {
  return docs && !outcome && !retryAfter ? message : `${message} ${fix}`;
}
