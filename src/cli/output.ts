import { printable } from "../formats/parsing/text.ts";

/** Whether standard error ends in a line of progress, which anything else on that screen must wipe first. */
let statusShowing = false;

/** Writes to standard output and waits until it is taken, so a slow reader holds the work back and a closed one ends it. */
export function print(text: string): Promise<void> {
  if (process.stdout.isTTY) clearStatus();
  // A failed write is never settled: it is an error on the stream, which ends the process.
  return new Promise((resolve) => process.stdout.write(text, (error) => error || resolve()));
}

export function printJson(answer: object): Promise<void> {
  return print(`${JSON.stringify(answer)}\n`);
}

/** Writes to standard error: two lines at most, and safe whatever file or argument they quote. */
export function remark(message: string): void {
  clearStatus();
  // Nobody may be listening, and that is no reason to stop.
  if (process.stderr.listenerCount("error") === 0) process.stderr.on("error", () => {});
  const lines = message.trim().split("\n", 2).map(printable);
  process.stderr.write(`${lines.map((line) => (line.length > 400 ? `${line.slice(0, 400)}…` : line)).join("\n")}\n`);
}

/** Shows a line in place of the last one shown, if standard error is a terminal. */
export function showStatus(line: string): void {
  if (!process.stderr.isTTY || process.env.TERM === "dumb") return;
  if (!statusShowing) process.on("exit", clearStatus);
  statusShowing = true;
  process.stderr.write(`${line.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K\r`);
}

export function clearStatus(): void {
  if (!statusShowing) return;
  process.off("exit", clearStatus);
  statusShowing = false;
  process.stderr.write("\x1b[K");
}
