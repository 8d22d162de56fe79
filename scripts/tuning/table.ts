import { readFileSync, writeFileSync } from "node:fs";
import { seriesOf } from "../../src/catalog/boards.ts";
import type { Result } from "../../src/game/rules.ts";

const PAGE = "docs/difficulty.md";

/** The bot's usual paces, in pieces a second. */
export const RELAXED = 0.5;
export const BRISK = 1;

/** The seeds that figures are reported on. Try out a change on others, with `spillway bot --seed`. */
export function seeds(count: number): string[] {
  return seriesOf("report", count);
}

export function percentWon(results: readonly Result[]): number {
  return Math.round((100 * results.filter(({ outcome }) => outcome === "won").length) / results.length);
}

/** Each row is written as soon as it is known, so an interrupted run keeps what it has measured. */
export function writeRow(heading: string, cells: readonly unknown[]): void {
  const row = `| ${[heading, ...cells].join(" | ")} |`;
  const page = readFileSync(PAGE, "utf8");
  const old = new RegExp(`^\\| ${heading} \\|.*`, "m");
  if (!old.test(page)) throw new Error(`${PAGE} needs a row that starts "| ${heading} |".`);
  writeFileSync(
    PAGE,
    page.replace(old, () => row),
  );
  console.log(row);
}

/** Fails the command, once it has measured everything, if an aim does not hold. */
export function aim(holds: boolean, what: string): void {
  if (holds) return;
  console.error(`MISSED: ${what}.`);
  process.exitCode = 1;
}
