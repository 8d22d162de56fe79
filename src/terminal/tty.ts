import { openSync } from "node:fs";
import { ReadStream } from "node:tty";
import type { Size } from "../pipes/grid.ts";

export class NoTerminal extends Error {
  constructor() {
    super('This needs a terminal to play in. Run it in one, or try "spillway web".');
  }
}

/** The other screen, no cursor, no wrapping at the right margin, and pastes in brackets. */
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h";
const LEAVE = "\x1b[0m\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l";

/** Clicks, drags and plain movement, for terminals that know only some, reported in decimal. */
const MOUSE_MODES = [1000, 1002, 1003, 1006];

export function hasScreen(): boolean {
  return process.stdout.isTTY === true && process.env.TERM !== "dumb";
}

/** Standard input, or if that has been used up on a board or a replay, the terminal itself. */
function keyboard(): ReadStream {
  if (process.stdin.isTTY && !process.stdin.destroyed) return process.stdin;
  if (!process.stdin.readableEnded) throw new NoTerminal();
  try {
    const path = process.platform === "win32" ? "\\\\.\\CONIN$" : "/dev/tty";
    return new ReadStream(openSync(path, "r+"));
  } catch {
    throw new NoTerminal();
  }
}

/** The terminal and its modes, which are only ever borrowed. */
export class Tty {
  readonly keys: ReadStream;
  held = false;
  private mouse = false;

  constructor() {
    if (!hasScreen()) throw new NoTerminal();
    this.keys = keyboard().setEncoding("utf8");
  }

  /** A terminal that has not been told its size reports none. */
  get size(): Size {
    return { width: process.stdout.columns || 80, height: process.stdout.rows || 24 };
  }

  write(text: string): void {
    if (this.held && text) process.stdout.write(text);
  }

  borrow(): void {
    // Node skips a mode that it believes is set, and a shell may have unset it while we were stopped.
    if (this.held) this.keys.setRawMode(false);
    this.keys.setRawMode(true);
    this.held = true;
    this.mouse = false;
    this.write(ENTER);
  }

  trackMouse(on: boolean): void {
    if (on !== this.mouse) this.write(MOUSE_MODES.map((mode) => `\x1b[?${mode}${on ? "h" : "l"}`).join(""));
    this.mouse = on;
  }

  giveBack(): void {
    if (!this.held) return;
    this.trackMouse(false);
    this.write(LEAVE);
    this.held = false;
    this.keys.setRawMode(false);
  }
}
