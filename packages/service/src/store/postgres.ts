import { setTimeout } from "node:timers/promises";
import { type Dialect, PostgresDialect, type PostgresPool, type PostgresPoolClient } from "kysely";
import pg from "pg";
import { outage, PATIENCE_MS } from "./outage.ts";

// SQLSTATEs that say "not now": connection, resources, operator, system, rollback, lock, read-only, idle.
const NOT_NOW = /^(?:08|53|57|58|40|55P03|25006|25P03)/;

const TIMEOUTS: pg.PoolConfig = {
  statement_timeout: PATIENCE_MS,
  // For a server that has stopped answering, and so cannot apply its own timeout.
  query_timeout: PATIENCE_MS + 500,
  // A replica that vanishes in mid-write must not keep its project locked.
  idle_in_transaction_session_timeout: 15_000,
};

/** PostgreSQL. A migration, which may take long or wait for another replica's, runs `patient`. */
export function postgresDialect(connectionString: string, { patient = false } = {}): Dialect {
  const types = new pg.TypeOverrides();
  // Times and counts, far below 2^53.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    types,
    connectionTimeoutMillis: PATIENCE_MS,
    keepAlive: true,
    ...(!patient && TIMEOUTS),
  });
  // A lost connection fails its query, if it has one. Unheard, its event would end the process.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  const guarded: PostgresPool = {
    connect: () => pool.connect().then(guard, (cause) => Promise.reject(outage(cause))),
    end: () => Promise.race([pool.end(), setTimeout(PATIENCE_MS, undefined, { ref: false })]),
  };
  return new PostgresDialect({ pool: guarded });
}

/** Turns an outage into its Fault, which says whether a write may have been committed. */
function guard(client: pg.PoolClient): PostgresPoolClient {
  let inTransaction = false;
  let lost = false;
  async function query(
    sql: string,
    values: readonly unknown[],
  ): Promise<pg.QueryResult | { command: string }> {
    // Closing the connection rolls back, without a second wait for a server that is not answering.
    if (lost && sql === "rollback") return { command: "ROLLBACK" };
    if (sql === "begin") inTransaction = true;
    try {
      const result = await client.query(sql, values.map(withoutNul));
      if (sql === "commit" || sql === "rollback") inTransaction = false;
      return result;
    } catch (error) {
      if (error instanceof pg.DatabaseError && !NOT_NOW.test(error.code ?? "")) throw error;
      lost = true;
      throw outage(error, inTransaction ? sql === "commit" : !sql.startsWith("select"));
    }
  }
  return { query, release: () => client.release(lost) } as PostgresPoolClient;
}

/** PostgreSQL refuses NUL even in a lookup. Validation keeps it out of what is stored, so this finds nothing. */
function withoutNul(value: unknown): unknown {
  return typeof value === "string" ? value.replaceAll("\0", "\uffff") : value;
}
