import { SCOPES } from "@recourse/contracts/service";
import { toOpenApi } from "@recourse/docs";
import { onlyMethods, restRouter, sendJson } from "@recourse/express";
import type { App } from "@recourse/host";
import { callerId } from "@recourse/service";
import { Router } from "express";

export const api: App = {
  links: { "REST API": "/v1/projects", OpenAPI: "/openapi.json" },
  routes({ service: { contract, dispatch, publicUrl }, secured, limits }) {
    const openApi = toOpenApi(contract, {
      serverUrl: publicUrl,
      securitySchemes: {
        apiKey: { type: "apiKey", in: "header", name: "X-API-Key" },
        oauth: {
          type: "oauth2",
          flows: {
            authorizationCode: {
              authorizationUrl: `${publicUrl}/oauth/authorize`,
              tokenUrl: `${publicUrl}/oauth/token`,
              scopes: SCOPES,
            },
          },
        },
      },
    });
    const operations = restRouter(contract, {
      ...secured,
      dispatch,
      async authenticate(request) {
        const caller = await secured.authenticate(request);
        await limits.api(callerId(caller));
        return caller;
      },
    });
    return Router()
      .use(operations)
      .get("/openapi.json", (_request, response) => sendJson(response, 200, openApi))
      .all("/openapi.json", onlyMethods("GET"));
  },
};
