import { digest } from "../ids.ts";
import type { AttemptLimit, Limits } from "../limits.ts";
import { findRecord, saveRecord } from "../oauth/records.ts";
import type { ServiceOptions } from "../service.ts";
import { verifyPassword } from "./passwords.ts";
import { normalizeEmail, type Person } from "./people.ts";

export interface SignInAttempt {
  email: string;
  password: string;
  address: string;
}

const KNOWN_ADDRESS_MS = 90 * 24 * 3600 * 1000;

/**
 * The person with that email and password, if there is one. After too many failures it throws
 * `RATE_LIMITED`, whether or not the account exists.
 */
export async function signIn(
  { service: { store, clock }, limits }: { service: ServiceOptions; limits: Limits },
  { email, password, address }: SignInAttempt,
): Promise<Person | undefined> {
  const account = normalizeEmail(email);
  const pair = digest(`${address} ${account}`);
  const counters: [AttemptLimit, string][] = [
    [limits.signIn.ofAddress, address],
    [limits.signIn.ofAccountAtAddress, pair],
  ];
  // Strangers can use up an account's attempts, but not at an address from which its owner has signed in.
  if (!(await findRecord(store, "KnownAddress", pair, clock())))
    counters.push([limits.signIn.ofAccount, digest(account)]);

  const counted: typeof counters = [];
  let wrong = false;
  try {
    for (const [limit, key] of counters) {
      await limit(key);
      counted.push([limit, key]);
    }
    const row = account.includes("\0")
      ? undefined
      : await store.selectFrom("people").selectAll().where("email", "=", account).executeTakeFirst();
    wrong = !(await verifyPassword(password, row?.password_hash));
    if (wrong || !row) return undefined;
    await saveRecord(store, {
      model: "KnownAddress",
      id: pair,
      payload: {},
      expiresAt: clock() + KNOWN_ADDRESS_MS,
    });
    return { id: row.id, email: row.email, name: row.name };
  } finally {
    if (!wrong) await Promise.all(counted.map(([limit, key]) => limit.takeBack(key)));
  }
}
