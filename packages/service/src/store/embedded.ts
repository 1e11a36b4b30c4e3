import {
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from "kysely";
import { PATIENCE_MS } from "./outage.ts";
import { openSqliteFile, type SqliteFile } from "./sqlite-file.ts";

/** SQLite in `dataDir`, through libsql. Several processes on one machine may share it. */
export function embeddedDialect(dataDir: string): Dialect {
  return {
    createDriver: () => embeddedDriver(dataDir),
    // SQLite can roll back schema changes. Told so, Kysely migrates in one transaction: all or nothing, and
    // one process at a time.
    createAdapter: () =>
      Object.defineProperty(new SqliteAdapter(), "supportsTransactionalDdl", { value: true }),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}

interface Connection extends DatabaseConnection {
  begin(): Promise<void>;
  end(how: "commit" | "rollback"): Promise<void>;
}

/** Writes take turns on one connection. Reads have another, so none waits for a write or sees half of one. */
function embeddedDriver(dataDir: string): Driver {
  let writer: SqliteFile;
  let reader: SqliteFile;
  let lastTurn = Promise.resolve();

  async function takeTurn(): Promise<{ deadline: number; pass(): void }> {
    const deadline = performance.now() + PATIENCE_MS;
    const before = lastTurn;
    let pass = (): void => {};
    lastTurn = new Promise((resolve) => {
      pass = resolve;
    });
    await before;
    return { deadline, pass };
  }

  function connect(): Connection {
    let passTurn: (() => void) | undefined;
    const connection: Connection = {
      async executeQuery<Row>({ sql, parameters, query }: CompiledQuery): Promise<QueryResult<Row>> {
        if (passTurn) return writer.query(sql, parameters);
        if (query.kind === "SelectQueryNode") return reader.query(sql, parameters);
        await connection.begin();
        try {
          const result = await writer.query<Row>(sql, parameters);
          await connection.end("commit");
          return result;
        } finally {
          await connection.end("rollback");
        }
      },
      streamQuery() {
        throw new Error("The embedded store does not stream.");
      },
      async begin() {
        const { deadline, pass } = await takeTurn();
        try {
          // A deferred transaction that reads and then writes fails at once when another process wrote between.
          await writer.control("begin immediate", deadline);
          passTurn = pass;
        } finally {
          if (!passTurn) pass();
        }
      },
      async end(how) {
        const pass = passTurn;
        if (!pass) return;
        passTurn = undefined;
        try {
          if (how === "commit") await writer.control("commit");
        } finally {
          // SQLite rolls back by itself after some failures, and not after others.
          await (writer.inTransaction() ? writer.control("rollback") : Promise.resolve()).finally(pass);
        }
      },
    };
    return connection;
  }

  return {
    async init() {
      writer = await openSqliteFile(dataDir);
      reader = await openSqliteFile(dataDir);
    },
    acquireConnection: async () => connect(),
    beginTransaction: (connection) => (connection as Connection).begin(),
    commitTransaction: (connection) => (connection as Connection).end("commit"),
    rollbackTransaction: (connection) => (connection as Connection).end("rollback"),
    releaseConnection: async () => {},
    async destroy() {
      await lastTurn;
      reader.close();
      writer.close();
    },
  };
}
