import { randomUUID } from "node:crypto";
import pg from "pg";

/** With these set, the suite runs on PostgreSQL and also tests Redis. `.ci/with-services` sets both. */
export const { TEST_DATABASE_URL, TEST_REDIS_URL } = process.env;

async function asAdmin(statement) {
  const client = new pg.Client(TEST_DATABASE_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** The settings for an empty store of the kind under test. */
export async function newDatabase() {
  if (!TEST_DATABASE_URL) return { env: {}, drop: async () => {} };
  const name = `recourse_${randomUUID().replaceAll("-", "")}`;
  await asAdmin(`create database ${name}`);
  return {
    env: { DATABASE_URL: new URL(name, TEST_DATABASE_URL).href, DEMO: "1" },
    drop: () => asAdmin(`drop database ${name} with (force)`),
  };
}
