import createError from "http-errors";

// The library's code as it was before it adopted Recourse.

export class OnLoanError extends Error {}

export class Shelf {
  readonly #borrowers = new Map<string, string | undefined>(
    ["dune", "emma", "ulysses"].map((book) => [book, undefined]),
  );

  loansOf(member: string): number {
    return [...this.#borrowers.values()].filter((borrower) => borrower === member).length;
  }

  lend(book: string, member: string): void {
    if (!this.#borrowers.has(book)) throw createError(404, "No such book");
    const borrower = this.#borrowers.get(book);
    if (borrower) throw new OnLoanError(`${book} is with ${borrower}`);
    this.#borrowers.set(book, member);
  }

  overdue(): never {
    throw new Error("The reports database refused the password for reports@db.internal");
  }
}
