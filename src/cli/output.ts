// What a command writes: its answer, its remarks and its progress.

import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { printable } from "../formats/parsing/text.ts";
import { clamp } from "../pipes/clamp.ts";
import type { Work } from "../pipes/work.ts";
import { EXIT, Failure, reasonOf } from "./failure.ts";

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

/** For before long work, whose result a mistyped folder would lose. */
export function checkOutput(file: string): void {
  if (!existsSync(dirname(file))) throw new Failure(`Cannot write "${file}": there is no such folder.`);
}

export async function writeOutput(file: string, text: string): Promise<void> {
  checkOutput(file);
  // Loading this takes over Ctrl+C, which could then not stop long work.
  const { replaceFile } = await import("../terminal/replace-file.ts");
  try {
    replaceFile(file, text);
  } catch (error) {
    throw new Failure(`Cannot write "${file}": ${reasonOf(error)}.`);
  }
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

function clearStatus(): void {
  if (!statusShowing) return;
  process.off("exit", clearStatus);
  statusShowing = false;
  process.stderr.write("\x1b[K");
}

/** Both in milliseconds. Work that is over before anyone could wonder about it shows nothing. */
const PATIENCE = 400;
const REDRAW = 100;
const BAR = 20;

/** Runs several pieces of work in turn, under one progress bar and one time limit. */
export class Driver {
  private readonly deadline: number;
  private barDue = performance.now() + PATIENCE;
  private finished = 0;

  constructor(
    private readonly label: string,
    private readonly pieces: number,
    private readonly seconds = Number.POSITIVE_INFINITY,
  ) {
    this.deadline = performance.now() + seconds * 1000;
  }

  run<Result>(work: Work<Result>): Result {
    let step: IteratorResult<number, Result> = { value: 0 };
    for (; !step.done; step = work.next()) this.pause(step.value);
    if (++this.finished >= this.pieces) clearStatus();
    return step.value;
  }

  /** Cheap enough to call as often as the work pauses. `done` runs from 0 to 1 for the piece in hand. */
  private pause(done: number): void {
    const now = performance.now();
    if (now >= this.deadline) {
      throw new Failure(`Gave up at the time limit of ${this.seconds} s. Allow longer with --timeout.`, EXIT.gaveUp);
    }
    if (now < this.barDue) return;
    this.barDue = now + REDRAW;
    const share = clamp((this.finished + done) / this.pieces, 0, 1);
    showStatus(`${this.label} [${"=".repeat(Math.round(share * BAR)).padEnd(BAR)}] ${Math.floor(share * 100)}%`);
  }
}
