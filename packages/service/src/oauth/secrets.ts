import type { Store } from "../store/schema.ts";

/** The installation's secret of that name, made on first use. Replicas that start together get the same one. */
export async function installationSecret(db: Store, name: string, make: () => string): Promise<string> {
  const stored = db.selectFrom("secrets").select("value").where("name", "=", name);
  const existing = await stored.executeTakeFirst();
  if (existing) return existing.value;
  await db
    .insertInto("secrets")
    .values({ name, value: make() })
    .onConflict((conflict) => conflict.column("name").doNothing())
    .execute();
  return (await stored.executeTakeFirstOrThrow()).value;
}
