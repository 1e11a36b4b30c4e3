import { standardErrors } from "@recourse/contracts";
import { onlyMethods, sendJson } from "@recourse/express";
import { isStoreUp, type Store } from "@recourse/service";
import { Router } from "express";

/** `/healthz`: the process answers. `/readyz`: so does its store. */
export function healthRoutes(store: Store): Router {
  return Router()
    .get("/healthz", (_request, response) => sendJson(response, 200, { status: "ok" }))
    .get("/readyz", async (_request, response) => {
      if (!(await isStoreUp(store))) throw standardErrors.service_unavailable({ retryAfter: 5 });
      sendJson(response, 200, { status: "ready" });
    })
    .all(["/healthz", "/readyz"], onlyMethods("GET"));
}
