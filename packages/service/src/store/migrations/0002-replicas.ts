import { type Kysely, PostgresAdapter, sql } from "kysely";

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable("idempotency_keys")
    .addColumn("caller_id", "text", (column) => column.notNull())
    .addColumn("key", "text", (column) => column.notNull())
    .addColumn("request_hash", "text", (column) => column.notNull())
    .addColumn("expires_at", "bigint", (column) => column.notNull())
    .addColumn("output", "text", (column) => column.notNull())
    .addPrimaryKeyConstraint("idempotency_keys_key", ["caller_id", "key"])
    .execute();
  await db.schema
    .createIndex("idempotency_keys_by_expires_at")
    .on("idempotency_keys")
    .column("expires_at")
    .execute();
  if (db.getExecutor().adapter instanceof PostgresAdapter) {
    // rate-limiter-flexible's columns. Unlogged, since counting a call is not worth a flush to disk.
    await sql`create unlogged table rate_limits (key text primary key, points integer not null, expire bigint)`.execute(
      db,
    );
  }
}
