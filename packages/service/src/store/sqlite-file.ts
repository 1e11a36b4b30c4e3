import { closeSync, mkdirSync, openSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { QueryResult } from "kysely";
import Database from "libsql";
import { outage, PATIENCE_MS } from "./outage.ts";

const MAX_CACHED_STATEMENTS = 500;
const BUSY = /^SQLITE_(?:BUSY|LOCKED|PROTOCOL)/;
const BROKEN = /^SQLITE_(?:IOERR|FULL|CANTOPEN|READONLY|NOMEM)/;

/** One connection to the database file. */
export interface SqliteFile {
  /** Runs a read, or a write inside a transaction. */
  query<Row>(sql: string, values: readonly unknown[]): Promise<QueryResult<Row>>;
  /**
   * Begins or ends a transaction, waiting until `deadline` (on `performance.now()`) for another process's lock.
   * It is not prepared: libsql never resets a prepared write that met a lock, and no commit passes after that.
   */
  control(sql: string, deadline?: number): Promise<void>;
  inTransaction(): boolean;
  close(): void;
}

export async function openSqliteFile(dataDir: string): Promise<SqliteFile> {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const path = join(dataDir, "recourse.db");
  createPrivately(path);
  const database = new Database(path, { timeout: 0 });
  const statements = new Map<string, { prepared: Database.Statement<unknown[]>; givesRows: boolean }>();

  function execute<Row>(sql: string, values: readonly unknown[]): QueryResult<Row> {
    requireBindable(values);
    let statement = statements.get(sql);
    if (!statement) {
      const prepared = database.prepare(sql);
      statement = { prepared, givesRows: prepared.columns().length > 0 };
      if (statements.size >= MAX_CACHED_STATEMENTS) statements.clear();
      statements.set(sql, statement);
    }
    const { prepared, givesRows } = statement;
    return givesRows
      ? { rows: prepared.all(values) as Row[] }
      : { rows: [], numAffectedRows: BigInt(prepared.run(values).changes) };
  }

  const file: SqliteFile = {
    query: (sql, values) => patiently(() => execute(sql, values)),
    control: (sql, deadline) => patiently(() => void database.exec(sql), deadline, sql === "commit"),
    inTransaction: () => database.inTransaction,
    close: () => void database.close(),
  };
  for (const setting of ["journal_mode = wal", "synchronous = full", "foreign_keys = on"])
    await file.control(`pragma ${setting}`);
  return file;
}

/** Waits for a lock between turns of the event loop. SQLite's own busy timeout would stop every other request. */
async function patiently<T>(attempt: () => T, deadline?: number, commits = false): Promise<T> {
  for (let pause = 1; ; pause = Math.min(pause * 2, 20)) {
    try {
      return attempt();
    } catch (error) {
      const code = String((error as { code?: string }).code);
      if (BROKEN.test(code)) throw outage(error, commits);
      if (!BUSY.test(code)) throw error;
      deadline ??= performance.now() + PATIENCE_MS;
      if (performance.now() > deadline) throw outage(error);
    }
    await setTimeout(pause);
  }
}

/** SQLite gives its side files the mode of this one. An existing file is left unopened: a close would drop its locks. */
function createPrivately(path: string): void {
  try {
    closeSync(openSync(path, "wx", 0o600));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  }
}

/** libsql aborts the whole process on a value that it cannot bind, such as a boolean. */
function requireBindable(values: readonly unknown[]): void {
  for (const value of values) {
    if (value !== null && typeof value !== "string" && typeof value !== "number") {
      throw new TypeError(`The store cannot bind a value of type ${typeof value}.`);
    }
  }
}
