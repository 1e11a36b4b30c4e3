import type { ErrorEvent } from "@recourse/contracts";
import { errorHandler, notFound } from "@recourse/express";
import { parse } from "@recourse/validate";
import express, { type Express } from "express";
import { z } from "zod";
import { contract, lending } from "./errors.ts";
import { OnLoanError, Shelf } from "./shelf.ts";

const LIMIT = 2;
const loan = z.object({ book: z.string(), member: z.string(), days: z.int().min(1).max(28) });

export function createApp(onError: (event: ErrorEvent) => void): Express {
  const shelf = new Shelf();
  const app = express().use(express.json());

  // #region route
  app.post("/loans", (request, response) => {
    const { book, member, days } = parse(request.body, loan);
    if (shelf.loansOf(member) >= LIMIT) throw lending.loan_limit_reached({ limit: LIMIT });
    shelf.lend(book, member);
    response.status(201).json({ book, member, days });
  });
  // #endregion
  app.get("/overdue", (_request, response) => response.json(shelf.overdue()));

  // #region handler
  app.use(notFound());
  app.use(
    errorHandler(contract, {
      map: (thrown) => (thrown instanceof OnLoanError ? lending.book_on_loan() : undefined),
      keep: ({ fault, status }) => ({ error: fault.message, statusCode: status }),
      onError,
    }),
  );
  // #endregion
  return app;
}
