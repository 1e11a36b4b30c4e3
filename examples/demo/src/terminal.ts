import { createInterface } from "node:readline/promises";
import { styleText } from "node:util";

const { stdin, stdout } = process;
const COLORS = {
  sent: "cyan",
  refused: "red",
  issue: "dim",
  patch: "yellow",
  ask: "yellow",
  done: "green",
  stop: "red",
} as const;

function paint(style: Parameters<typeof styleText>[0], text: string): string {
  return stdout.isTTY && stdout.hasColors() ? styleText(style, text) : text;
}

export function heading(text: string): void {
  console.log(`\n${paint("bold", text)}`);
}

export function say(label: keyof typeof COLORS, text: string): void {
  console.log(`  ${paint(COLORS[label], label.padEnd(8))}${text}`);
}

/** Asks the person at the terminal. Where there is none, the demo answers for them. */
export async function confirm(question: string): Promise<boolean> {
  if (!stdin.isTTY) {
    say("ask", `${question} yes (there is no terminal to ask)`);
    return true;
  }
  const lines = createInterface({ input: stdin, output: stdout });
  const answer = await lines
    .question(`  ${paint(COLORS.ask, "ask     ")}${question} [Y/n] `)
    .catch(() => "no");
  lines.close();
  return /^(?:y|yes)?$/i.test(answer.trim());
}
