const HOUR = 3600;
const DAY = 24 * HOUR;

/** In seconds, under oidc-provider's name for each kind of record. */
export const LIFETIMES = {
  AuthorizationCode: 5 * 60,
  AccessToken: HOUR,
  IdToken: HOUR,
  /** Each refresh gives a new one, so this is how long an agent may lie idle. */
  RefreshToken: 30 * DAY,
  /** After this the person is asked again, however busy the agent has been. */
  Grant: 365 * DAY,
  /** A sign-in or consent page that waits for its person. */
  Interaction: HOUR,
} as const;

/** The seconds left of a sign-in that was used just now: an idle hour, and twelve in all. */
export function sessionLifetime(secondsSinceSignIn: number): number {
  return Math.max(1, Math.min(HOUR, Math.floor(12 * HOUR - secondsSinceSignIn)));
}

/** A registration lasts this long, in seconds, unless a person allows the client. */
export const UNUSED_CLIENT_LIFETIME: number = 30 * DAY;
