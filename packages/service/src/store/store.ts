import { Kysely, Migrator, sql } from "kysely";
import { embeddedDialect } from "./embedded.ts";
import { MIGRATIONS } from "./migrations/index.ts";
import type { Store, Tables } from "./schema.ts";

/** Opens the store and brings it up to date. */
export async function openStore({ dataDir }: { dataDir: string }): Promise<Store> {
  const store = new Kysely<Tables>({ dialect: embeddedDialect(dataDir) });
  const { error } = await new Migrator({
    db: store,
    provider: { getMigrations: async () => MIGRATIONS },
  }).migrateToLatest();
  if (error) {
    await store.destroy();
    throw error;
  }
  return store;
}

/** Runs `work` in a transaction: the one under way, or else a new one. */
export function inTransaction<T>(store: Store, work: (db: Store) => Promise<T>): Promise<T> {
  return store.isTransaction ? work(store) : store.transaction().execute(work);
}

export function isStoreUp(store: Store): Promise<boolean> {
  return sql`select 1 from projects limit 1`.execute(store).then(
    () => true,
    () => false,
  );
}
