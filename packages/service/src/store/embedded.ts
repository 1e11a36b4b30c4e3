import { closeSync, mkdirSync, openSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  SqliteAdapter,
  type SqliteDatabase,
  SqliteDialect,
  type SqliteStatement,
} from "kysely";
import Database from "libsql";

const BUSY_TIMEOUT_MS = 5000;
const MAX_CACHED_STATEMENTS = 500;

/** SQLite in `dataDir`, through libsql. Several processes may share it. */
export function embeddedDialect(dataDir: string): Dialect {
  const dialect = new SqliteDialect({ database: async () => adapt(await open(dataDir)) });
  const createDriver = dialect.createDriver.bind(dialect);
  // A deferred transaction that reads and then writes fails at once when another process wrote between.
  const beginTransaction = async (connection: DatabaseConnection): Promise<void> => {
    await connection.executeQuery(CompiledQuery.raw("begin immediate"));
  };
  dialect.createDriver = (): Driver => Object.assign(createDriver(), { beginTransaction });
  // SQLite can roll back schema changes. Told so, Kysely migrates in one transaction: all or nothing, and one
  // process at a time.
  dialect.createAdapter = (): SqliteAdapter =>
    Object.defineProperty(new SqliteAdapter(), "supportsTransactionalDdl", { value: true });
  return dialect;
}

async function open(dataDir: string): Promise<Database.Database> {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const file = join(dataDir, "recourse.db");
  createPrivately(file);
  const database = new Database(file);
  database.exec(`pragma busy_timeout = ${BUSY_TIMEOUT_MS}`);
  // The switch to WAL ignores the busy timeout, so apps that first start together take turns here.
  for (let waited = 0; ; waited += 50) {
    try {
      database.exec("pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on");
      return database;
    } catch (error) {
      if (waited >= BUSY_TIMEOUT_MS || (error as { code?: string }).code !== "SQLITE_BUSY") throw error;
      await setTimeout(50);
    }
  }
}

/** SQLite gives its side files the mode of this one. An existing file is left unopened: a close would drop its locks. */
function createPrivately(file: string): void {
  try {
    closeSync(openSync(file, "wx", 0o600));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  }
}

function adapt(database: Database.Database): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  return {
    close: () => void database.close(),
    prepare(sql) {
      const cached = statements.get(sql);
      if (cached) return cached;
      const prepared = database.prepare(sql);
      const statement: SqliteStatement = {
        reader: prepared.columns().length > 0,
        all: (values) => prepared.all(bindable(values)),
        run: (values) => prepared.run(bindable(values)),
        iterate: (values) => prepared.iterate(bindable(values)),
      };
      if (statements.size >= MAX_CACHED_STATEMENTS) statements.clear();
      statements.set(sql, statement);
      return statement;
    },
  };
}

/** libsql aborts the whole process on a value that it cannot bind, such as a boolean. */
function bindable(values: readonly unknown[]): readonly unknown[] {
  for (const value of values) {
    if (value !== null && typeof value !== "string" && typeof value !== "number") {
      throw new TypeError(`The store cannot bind a value of type ${typeof value}.`);
    }
  }
  return values;
}
