import { defineContract, defineErrors, defineOperation, remedy } from "@recourse/contracts";
import { z } from "zod";

export const errors = defineErrors({
  room_taken: {
    type: "conflict",
    when: "The room is booked for that hour.",
    data: z.object({ free_hour: z.int() }),
    message: "That room is already booked at that hour.",
    fix: ({ free_hour }) => `It is free at ${free_hour}:00.`,
    remedies: ({ free_hour }) => [
      remedy.patch({ patch: [{ op: "replace", path: "/hour", value: free_hour }] }),
    ],
    example: { free_hour: 10 },
  },
  room_restricted: {
    type: "forbidden",
    when: "Only reception books the room.",
    message: "Only reception can book the boardroom.",
    fix: "Ask at reception.",
    remedies: () => [remedy.escalate({ to: "reception", url: "/reception" })],
  },
});

// #region operation
const booking = z.object({
  room: z.enum(["attic", "garden", "boardroom"]),
  hour: z.int().min(8).max(18),
  guests: z.array(z.string()),
});

const bookRoom = defineOperation({
  name: "book-room",
  description: "Books a meeting room for an hour.",
  route: "POST /bookings",
  input: booking,
  output: booking,
  effect: "write",
  errors: [errors.room_taken, errors.room_restricted],
});

export const contract = defineContract({
  name: "rooms",
  docs: "https://rooms.example/errors",
  errors: [errors],
  operations: [bookRoom],
});
// #endregion
