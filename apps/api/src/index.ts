import { serveDocs } from "@recourse/docs";
import { restRouter } from "@recourse/express";
import type { App } from "@recourse/host";
import { callerId } from "@recourse/service";
import { docsOptionsAt } from "./reference.ts";

export const api: App = {
  links: { "REST API": "/v1/projects", "API reference": "/reference", Errors: "/errors" },
  routes({ service: { contract, dispatch, publicUrl }, secured, limits }) {
    const operations = restRouter(contract, {
      ...secured,
      dispatch,
      async authenticate(request) {
        const caller = await secured.authenticate(request);
        await limits.api(callerId(caller));
        return caller;
      },
    });
    const { resourceMetadata } = secured;
    return [operations, serveDocs(contract, { ...docsOptionsAt(publicUrl), resourceMetadata })];
  },
};
