import type { App } from "@recourse/host";
import { Router } from "express";
import { showHome } from "./home.ts";
import { panelRoutes } from "./panel/routes.ts";
import { siteRoutes } from "./sites/routes.ts";

export const web: App = {
  links: { Panel: "/panel", Sites: "/sites" },
  routes: (runtime) =>
    Router()
      .get("/", (_request, response) => showHome(response, runtime.service.publicUrl))
      .use("/panel", panelRoutes(runtime))
      .use("/sites", siteRoutes(runtime)),
};
