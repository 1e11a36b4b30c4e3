// #region contract
import { defineContract, defineErrors, remedy } from "@recourse/contracts";
import { httpStatusErrors } from "@recourse/contracts/foreign";
import { z } from "zod";

export const lending = defineErrors({
  loan_limit_reached: {
    type: "forbidden",
    when: "The member has as many books as their card allows.",
    data: z.object({ limit: z.int() }),
    message: ({ limit }) => `This card allows ${limit} loans at a time.`,
    fix: "Return a book, or ask a librarian to raise the limit.",
    remedies: () => [remedy.escalate({ to: "librarian" })],
    example: { limit: 2 },
  },
  book_on_loan: {
    type: "conflict",
    when: "The book is with another member.",
    message: "This book is on loan.",
    fix: "Choose another book, or try again once it is returned.",
  },
});

export const contract = defineContract({
  name: "library",
  docs: "https://library.test/errors",
  surfaces: ["rest"],
  errors: [lending, httpStatusErrors],
});
// #endregion
