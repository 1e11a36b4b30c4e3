import { memberships } from "../access/authorize.ts";
import { type Caller, holderId } from "../access/caller.ts";
import { randomText } from "../ids.ts";
import type { Store, Tables } from "../store/schema.ts";
import { inTransaction } from "../store/store.ts";

export const FAILURE_DAYS: number = 7;
/** For each project, and as many again for the failures that belong to none. */
export const MAX_FAILURES: number = 10_000;
const ROWS_PER_INSERT = 100;

/** All that is kept of a failure: no message and no input, which may hold a caller's text. */
export interface Failure {
  requestId: string;
  at: number;
  surface: string;
  operation: string | undefined;
  code: string;
  caller: Caller;
  /** The project that the call named. It is only a claim. */
  projectId: string | undefined;
}

export function oldestKept(now: number): number {
  return now - FAILURE_DAYS * 86_400_000;
}

export async function expireFailures(db: Store, now: number): Promise<void> {
  await db.deleteFrom("failures").where("at", "<", oldestKept(now)).execute();
}

/** Writes a batch, oldest first, and then drops what has grown too old or too many. */
export async function recordFailures(store: Store, failures: readonly Failure[], now: number): Promise<void> {
  const rows = await toRows(store, failures);
  await inTransaction(store, async (db) => {
    for (let start = 0; start < rows.length; start += ROWS_PER_INSERT)
      await db
        .insertInto("failures")
        .values(rows.slice(start, start + ROWS_PER_INSERT))
        .execute();
  });
  // Outside the transaction, so that two replicas which drop the same rows cannot cost either its batch.
  await expireFailures(store, now);
  for (const projectId of new Set(rows.map((row) => row.project_id))) await dropExcess(store, projectId);
}

async function toRows(db: Store, failures: readonly Failure[]): Promise<Tables["failures"][]> {
  const projectsOf = new Map<string | null, string[]>([[null, []]]);
  const batch = randomText(6);
  const rows: Tables["failures"][] = [];
  for (const [index, failure] of failures.entries()) {
    const { caller, at } = failure;
    const holder = caller.kind === "public" ? null : holderId(caller);
    const own = projectsOf.get(holder) ?? (await memberships(db, caller)).map(({ project }) => project.id);
    projectsOf.set(holder, own);
    rows.push({
      id: `${String(at).padStart(15, "0")}${batch}${String(index).padStart(7, "0")}`,
      project_id: ownerOf(failure, own),
      request_id: failure.requestId,
      at,
      surface: failure.surface,
      operation: failure.operation ?? null,
      code: failure.code,
      holder_id: holder,
      client_id: caller.kind === "token" ? caller.clientId : null,
    });
  }
  return rows;
}

/** Only ever one of the caller's own projects: a key's, the one that was named, or a person's only one. */
function ownerOf({ caller, projectId }: Failure, own: string[]): string | null {
  if (projectId !== undefined && caller.kind !== "key") return own.includes(projectId) ? projectId : null;
  return own.length === 1 ? (own[0] ?? null) : null;
}

async function dropExcess(db: Store, projectId: string | null): Promise<void> {
  const is = projectId === null ? "is" : "=";
  const firstTooMany = db
    .selectFrom("failures")
    .select("id")
    .where("project_id", is, projectId)
    .orderBy("id", "desc")
    .limit(1)
    .offset(MAX_FAILURES);
  await db
    .deleteFrom("failures")
    .where("project_id", is, projectId)
    .where("id", "<=", firstTooMany)
    .execute();
}
