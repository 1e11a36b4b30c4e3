import { availableParallelism, cpus, totalmem, type } from "node:os";
import type { Spread } from "./rounds.ts";

/** A Markdown table that also lines up in a terminal. The first row is its head. */
export function table([head = [], ...body]: readonly (readonly string[])[]): string {
  const widths = head.map((title, at) =>
    Math.max(3, title.length, ...body.map((row) => row[at]?.length ?? 0)),
  );
  return [head, widths.map((width) => "-".repeat(width)), ...body]
    .map((row) => `| ${widths.map((width, at) => (row[at] ?? "").padEnd(width)).join(" | ")} |`)
    .join("\n");
}

/** Three significant digits. */
export function figure(value: number): string {
  return value.toLocaleString("en", { minimumSignificantDigits: 3, maximumSignificantDigits: 3 });
}

/** @example "4.12x (3.98–4.30)" */
export function figureWithSpread({ median, low, high }: Spread, unit: string = ""): string {
  return `${figure(median)}${unit} (${figure(low)}–${figure(high)})`;
}

export function machine(): string {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  return `Node ${process.version}, ${type()}, ${availableParallelism()} cores of ${cpus()[0]?.model.trim()}, ${memory}`;
}
