import { type Patch, type PatchStep, type Path, parsePointer } from "@recourse/contracts/internal";
import { hasText, type Secrets } from "./secrets.ts";

/** A shorter secret is found only by its key, since it would turn up in any text by chance. */
const MIN_SEARCHED_LENGTH = 4;
/** Messages shorten what they quote, so a secret is searched for by its start. */
const SEARCHED_START = 12;

type Search = (text: string) => boolean;

const findsNothing: Search = () => false;

/** Tests for the secrets of one input. They are collected when the first test needs them. */
export class SecretValues {
  readonly #secrets: Secrets;
  readonly #sent: unknown;
  readonly #repaired: unknown;
  #known: Search | undefined;

  constructor(secrets: Secrets, sent?: unknown, repaired?: unknown) {
    this.#secrets = secrets;
    this.#sent = sent;
    this.#repaired = repaired;
  }

  get #search(): Search {
    this.#known ??= searchFor(this.#secrets.valuesIn(this.#sent, this.#repaired));
    return this.#known;
  }

  /** Whether the input has no secret that could be searched for. */
  get isEmpty(): boolean {
    return this.#search === findsNothing;
  }

  /** Whether a text holds one of them. */
  isIn(text: string): boolean {
    return this.#search(text);
  }

  /** Whether the value that a step writes holds a secret. */
  isInStep(step: PatchStep): boolean {
    const value = step.op === "splice" ? step.insert : "value" in step ? step.value : undefined;
    if (!hasText(value)) return false;
    if (this.#secrets.covers(parsePointer(step.path)) || this.#secrets.holdsKey(value)) return true;
    return !this.isEmpty && this.isIn(JSON.stringify(value));
  }

  isInPatch(patch: Patch): boolean {
    return patch.some(
      (step) =>
        this.isInStep(step) ||
        this.#isInPointer(step.path) ||
        (step.op === "move" && this.#isInPointer(step.from)),
    );
  }

  /** The path, with each key cut short where a secret begins in it. */
  shownPath(path: Path): Path {
    return path.map((key) => (typeof key === "string" ? this.#secrets.shownKey(key) : key));
  }

  #isInPointer(pointer: string): boolean {
    return this.#secrets.shownKey(pointer) !== pointer;
  }
}

/** A test for any of these secrets in a text. Its time does not depend on how many they are. */
function searchFor(secrets: string[]): Search {
  if (secrets.length === 0) return findsNothing;
  const starts = new Set(
    secrets
      // As it is, as JSON escapes it, and as a card number without its spaces.
      .flatMap((secret) => [secret, JSON.stringify(secret).slice(1, -1), secret.replace(/(?<=\d)[ -]/g, "")])
      .filter((secret) => secret.length >= MIN_SEARCHED_LENGTH)
      .map((secret) => secret.slice(0, SEARCHED_START)),
  );
  const lengths = [...new Set(Array.from(starts, (start) => start.length))];
  return (text) =>
    lengths.some((length) => {
      for (let at = 0; at + length <= text.length; at++)
        if (starts.has(text.slice(at, at + length))) return true;
      return false;
    });
}
