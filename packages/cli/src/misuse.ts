/** The command cannot do what was asked. Its message is the one line that the user sees, and the exit code is 2. */
export class Misuse extends Error {}

/** What went wrong underneath, on one line. */
export function reasonOf(thrown: unknown): string {
  const message = thrown instanceof Error ? thrown.message : String(thrown);
  return message
    .replace(/\nRequire stack:.*/s, "")
    .replace(/\s+/g, " ")
    .trim();
}
