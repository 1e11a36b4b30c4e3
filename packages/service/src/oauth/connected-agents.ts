import { SCOPES, type Scope } from "@recourse/contracts/service";
import { digest } from "../ids.ts";
import type { Store } from "../store/schema.ts";
import { saveRecord } from "./records.ts";

/** An OAuth client that a person has allowed to act for them. */
export interface ConnectedAgent {
  clientId: string;
  /** What the client calls itself. Nobody has checked it. */
  name: string;
  /** Where the person was sent back to: a host, or an app's own scheme. */
  destination: string;
  scopes: Scope[];
  connectedAt: number;
}

type Consent = Omit<ConnectedAgent, "clientId">;

/** Notes what a person was shown and agreed to. The note ends with its grant, and the client no longer expires. */
export async function recordConsent(
  db: Store,
  { clientId, ...consent }: ConnectedAgent,
  grant: { grantId: string; personId: string; expiresAt: number },
): Promise<void> {
  await saveRecord(db, { model: "Consent", id: grant.grantId, ...grant, clientId, payload: consent });
  await db
    .updateTable("oauth_records")
    .set({ expires_at: null })
    .where("model", "=", "Client")
    .where("id_hash", "=", digest(clientId))
    .execute();
}

/** The agents that can still act, newest first. One that was allowed several times is listed once. */
export async function listConnectedAgents(
  db: Store,
  personId: string,
  now: number,
): Promise<ConnectedAgent[]> {
  const inUse = db
    .selectFrom("oauth_records")
    .select("grant_id")
    .where("person_id", "=", personId)
    .where("model", "in", ["AuthorizationCode", "AccessToken", "RefreshToken"])
    .where("consumed_at", "is", null)
    .where("expires_at", ">", now);
  const rows = await db
    .selectFrom("oauth_records")
    .select(["client_id", "payload"])
    .where("person_id", "=", personId)
    .where("model", "=", "Consent")
    .where("expires_at", ">", now)
    .where("grant_id", "in", inUse)
    .execute();
  const consents = rows
    .map((row) => ({ clientId: String(row.client_id), ...(JSON.parse(row.payload) as Consent) }))
    .sort((one, other) => other.connectedAt - one.connectedAt);
  const agents = new Map<string, ConnectedAgent>();
  for (const consent of consents) {
    const agent = agents.get(consent.clientId) ?? consent;
    const held = [...agent.scopes, ...consent.scopes];
    const scopes = (Object.keys(SCOPES) as Scope[]).filter((scope) => held.includes(scope));
    agents.set(consent.clientId, { ...agent, scopes });
  }
  return [...agents.values()];
}

/** Ends at once every code, access token and refresh token of one of a person's agents, or of all of them. */
export async function revokeAgents(db: Store, personId: string, clientId?: string): Promise<void> {
  if (clientId?.includes("\0")) return;
  const all = db
    .deleteFrom("oauth_records")
    .where("person_id", "=", personId)
    .where("grant_id", "is not", null);
  await (clientId === undefined ? all : all.where("client_id", "=", clientId)).execute();
}

/** Signs a person out of the OAuth pages, in every browser. */
export async function endSignIns(db: Store, personId: string): Promise<void> {
  await db
    .deleteFrom("oauth_records")
    .where("person_id", "=", personId)
    .where("model", "in", ["Session", "Interaction"])
    .execute();
}
