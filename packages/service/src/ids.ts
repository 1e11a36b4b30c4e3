import { hash, randomBytes } from "node:crypto";

// Crockford's base 32: nothing that a person could misread, and 256 divides evenly by it.
const ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";

export function randomText(length: number): string {
  return Array.from(randomBytes(length), (byte) => ALPHABET[byte % ALPHABET.length]).join("");
}

/** An id that says what it names: `prj_7hq2m4x9k3fd0c8v`. */
export function newId(prefix: string): string {
  return `${prefix}_${randomText(16)}`;
}

/** A secret of 200 random bits. */
export function newSecret(prefix: string): string {
  return `${prefix}_${randomText(40)}`;
}

/** What the store keeps in place of a secret. Secrets are random, so a fast hash is enough. */
export function digest(secret: string): string {
  return hash("sha256", secret, "base64url");
}
