import { generateKeyPairSync, randomBytes } from "node:crypto";
import { installationSecret, type Store } from "@recourse/service";
import type { JWK } from "oidc-provider";

export interface Keys {
  /** Signs ID tokens. Access and refresh tokens are opaque. */
  signing: JWK;
  cookies: string;
}

export async function loadKeys(store: Store): Promise<Keys> {
  const signing = await installationSecret(store, "oauth-signing-key", () =>
    JSON.stringify(generateKeyPairSync("ec", { namedCurve: "P-256" }).privateKey.export({ format: "jwk" })),
  );
  const cookies = await installationSecret(store, "oauth-cookie-key", () =>
    randomBytes(32).toString("base64url"),
  );
  return { signing: JSON.parse(signing), cookies };
}
