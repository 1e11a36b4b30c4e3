import { onlyMethods, sendJson } from "@recourse/express";
import { type Counters, requireStore, type Store } from "@recourse/service";
import { Router } from "express";

/** `/healthz`: the process answers. `/readyz`: so do its store and its counters. */
export function healthRoutes(store: Store, counters: Counters): Router {
  return Router()
    .get("/healthz", (_request, response) => sendJson(response, 200, { status: "ok" }))
    .get("/readyz", async (_request, response) => {
      await Promise.all([requireStore(store), counters.check()]);
      sendJson(response, 200, { status: "ready" });
    })
    .all(["/healthz", "/readyz"], onlyMethods("GET"));
}
