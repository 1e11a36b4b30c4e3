import type { App } from "@recourse/host";
import { Router } from "express";

export const oauth: App = {
  links: {},
  routes: () => Router(),
};
