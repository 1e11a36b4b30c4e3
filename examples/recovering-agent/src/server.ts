import type { IncomingMessage } from "node:http";
import { standardErrors } from "@recourse/contracts";
import { credentialsOf, errorHandler, notFound, restRouter } from "@recourse/express";
import { mcpEndpoint } from "@recourse/mcp/endpoint";
import { createDispatcher } from "@recourse/validate";
import express, { type Express } from "express";
import { contract, errors } from "./contract.ts";

/** The service that the agent talks to. `staff` gives each token's holder. */
export function roomServer(staff: Map<string, string>): Express {
  const booked = new Set<string>();

  // #region dispatch
  const dispatch = createDispatcher(contract, {
    authorize: (_operation, _input, user: string) => ({ isReception: user === "reception" }),
    handlers: {
      "book-room": (booking, { isReception }) => {
        const { room, hour } = booking;
        if (room === "boardroom" && !isReception) throw errors.room_restricted();
        let free_hour = hour;
        while (booked.has(`${room} ${free_hour}`)) free_hour += 1;
        if (free_hour !== hour) throw errors.room_taken({ free_hour });
        booked.add(`${room} ${hour}`);
        return booking;
      },
    },
  });
  // #endregion

  // #region serve
  function authenticate(request: IncomingMessage): string {
    const user = staff.get(credentialsOf(request).bearer ?? "");
    if (!user) throw standardErrors.invalid_token();
    return user;
  }

  const app = express();
  app.use(restRouter(contract, { authenticate, dispatch }));
  app.all("/mcp", mcpEndpoint(contract, { authenticate, dispatch }));
  app.use(notFound());
  app.use(errorHandler(contract));
  // #endregion
  return app;
}
