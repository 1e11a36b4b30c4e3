import { standardErrors } from "@recourse/contracts";
import type { RequestHandler } from "express";

/** No store holds NUL, and PostgreSQL refuses even to look for it. */
export const refuseNul: RequestHandler = (request, _response, next) =>
  next(request.url.includes("%00") ? standardErrors.invalid_url() : undefined);
