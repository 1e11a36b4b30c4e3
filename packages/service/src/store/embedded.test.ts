import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sql } from "kysely";
import { afterEach, beforeEach, expect, test } from "vitest";
import { openStore } from "./store.ts";

let dataDir;
let store;
beforeEach(async () => {
  dataDir = mkdtempSync(join(tmpdir(), "recourse-"));
  store = await openStore({ dataDir });
});
afterEach(async () => {
  await store.destroy();
  rmSync(dataDir, { recursive: true });
});

const add = (db, name) => db.insertInto("secrets").values({ name, value: "" }).execute();
const names = async () =>
  (await store.selectFrom("secrets").select("name").orderBy("name").execute()).map(({ name }) => name);

test("a boolean, which would abort the process inside libsql, never gets there", async () => {
  await expect(add(store, true)).rejects.toThrow("cannot bind a value of type boolean");
});

test("every commit is flushed to disk", async () => {
  const pragma = async (name) => Object.values((await sql.raw(`pragma ${name}`).execute(store)).rows[0])[0];
  expect([await pragma("journal_mode"), await pragma("synchronous"), await pragma("foreign_keys")]).toEqual([
    "wal",
    2,
    1,
  ]);
});

test("a read neither waits for a transaction nor sees it, and another write is not rolled back with it", async () => {
  let other;
  const failing = store.transaction().execute(async (db) => {
    await add(db, "undone");
    other = add(store, "kept");
    expect(await names()).toEqual([]);
    await add(db, "undone");
  });
  await expect(failing).rejects.toThrow("UNIQUE");
  await other;
  await add(store, "later");
  expect(await names()).toEqual(["kept", "later"]);
});

test("a store that a newer version has migrated is refused, not opened", async () => {
  await sql`insert into kysely_migration values ('9999-future', '2099-01-01T00:00:00.000Z')`.execute(store);
  await expect(openStore({ dataDir })).rejects.toThrow(
    "previously executed migration 9999-future is missing",
  );
});
