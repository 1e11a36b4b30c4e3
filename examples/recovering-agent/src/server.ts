import { createServer, type Server } from "node:http";
import type { OperationOf } from "@recourse/contracts";
import { restRouter } from "@recourse/express";
import { createDispatcher, type Handlers } from "@recourse/validate";
import { contract, errors } from "./contract.ts";

/** The service that the agent talks to. */
export function roomServer(): Server {
  const booked = new Set<string>();
  const handlers: Handlers<OperationOf<typeof contract>, string> = {
    "book-room": (booking) => {
      const { room, hour } = booking;
      if (room === "boardroom") throw errors.room_restricted();
      let free_hour = hour;
      while (booked.has(`${room} ${free_hour}`)) free_hour += 1;
      if (free_hour !== hour) throw errors.room_taken({ free_hour });
      booked.add(`${room} ${hour}`);
      return booking;
    },
  };
  const dispatch = createDispatcher(contract, { authorize: () => "anyone", handlers });
  const routes = restRouter(contract, { authenticate: () => "anyone", dispatch });
  return createServer((request, response) => routes(request, response, () => response.writeHead(404).end()));
}
