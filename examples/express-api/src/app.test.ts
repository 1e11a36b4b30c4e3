import { once } from "node:events";
import { assertFault, assertRemedy } from "@recourse/testing";
import { afterEach, beforeEach, expect, test } from "vitest";
import { createApp } from "./app.ts";
import { contract } from "./errors.ts";

let server;
beforeEach(() => {
  server = createApp(() => {}).listen(0, "127.0.0.1");
  return once(server, "listening");
});
afterEach(() => server.close());

const url = (path) => `http://127.0.0.1:${server.address().port}${path}`;
const borrow = (loan) =>
  fetch(url("/loans"), {
    method: "POST",
    body: JSON.stringify(loan),
    headers: { "content-type": "application/json" },
  });

// #region test
test("days sent as text get a patch that works", async () => {
  const input = { book: "dune", member: "m1", days: "14" };
  await assertRemedy({ send: borrow, input, code: "invalid_arguments" });
});

test("a third loan is refused", async () => {
  for (const book of ["dune", "emma"]) await borrow({ book, member: "m1", days: 7 });
  const third = borrow({ book: "ulysses", member: "m1", days: 7 });
  const fault = await assertFault(third, "loan_limit_reached", { contract });
  expect(fault.limit).toBe(2);
});
// #endregion

test("the library's old errors get codes, and keep the members that its clients read", async () => {
  await borrow({ book: "dune", member: "m1", days: 7 });
  await assertFault(borrow({ book: "dune", member: "m2", days: 7 }), "book_on_loan");
  const missing = await borrow({ book: "beowulf", member: "m2", days: 7 });
  expect(await missing.json()).toMatchObject({ code: "http_404", error: "No such book", statusCode: 404 });
});

test("an exception's text stays on the server", async () => {
  const fault = await assertFault(fetch(url("/overdue")), "internal_error");
  expect(JSON.stringify(fault)).not.toContain("db.internal");
});
