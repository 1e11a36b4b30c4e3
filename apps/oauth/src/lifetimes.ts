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
  Session: HOUR,
} as const;

/** A registration lasts this long, in seconds, unless a person allows the client. */
export const UNUSED_CLIENT_LIFETIME: number = 30 * DAY;
