import { panelErrors } from "@recourse/contracts/service";
import type { Runtime } from "@recourse/host";
import { failurePage } from "@recourse/ui";
import { Router } from "express";
import { refuseNul } from "../refuse-nul.ts";
import { account, agents } from "./screens/account.ts";
import { ceilings } from "./screens/ceilings.ts";
import { join } from "./screens/join.ts";
import { keyRevocation, keys } from "./screens/keys.ts";
import { locationRemoval, locations } from "./screens/locations.ts";
import { memberRemoval, members } from "./screens/members.ts";
import { itemRemoval, menu } from "./screens/menu.ts";
import { draftRemoval, page, pageRemoval, preview } from "./screens/page.ts";
import { newPage, pageEditor } from "./screens/page-editor.ts";
import { pages } from "./screens/pages.ts";
import { newProject, projects } from "./screens/projects.ts";
import { publishing } from "./screens/publishing.ts";
import { projectRemoval, settings } from "./screens/settings.ts";
import { signInScreen, signOut } from "./screens/sign-in.ts";
import { support } from "./screens/support.ts";
import { asMember, asPerson, serve } from "./serve.ts";

const OF_A_PROJECT = [
  [pages, newPage, page, pageEditor, preview, draftRemoval, pageRemoval, publishing],
  [locations, menu, locationRemoval, itemRemoval, ceilings],
  [members, memberRemoval, keys, keyRevocation, support, settings, projectRemoval],
].flat();

export function panelRoutes(runtime: Runtime): Router {
  const router = Router().use(refuseNul);
  for (const screen of [signInScreen, signOut, join])
    router.all(
      screen.path,
      serve(runtime, screen, async (visit) => visit),
    );
  for (const screen of [projects, newProject, account, agents])
    router.all(screen.path, serve(runtime, screen, asPerson));
  for (const screen of OF_A_PROJECT)
    router.all(`/projects/:project${screen.path}`, serve(runtime, screen, asMember));
  return router
    .use((_request, _response, next) => next(panelErrors.gone({ what: "page" })))
    .use(failurePage(runtime, { home: { href: "/panel", label: "Go to the panel" } }));
}
