import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { Readable, Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { Emulator } from "../../src/terminal/emulator.testing.ts";

export const SPILLWAY = [process.execPath, resolve("dist/cli.js")];

export interface Setting {
  width?: number;
  height?: number;
  env?: Record<string, string>;
}

const PATIENCE = 120_000;

/** A program running on a real pseudo-terminal, in a folder of its own, with an emulator for a screen. */
export class Pty extends Emulator {
  /** Every byte that the program has written. */
  output = "";
  readonly folder = mkdtempSync(join(tmpdir(), "spillway-"));
  readonly exited: Promise<number>;
  private readonly relay;

  constructor(command: string[], { width = 80, height = 24, env }: Setting = {}) {
    super(width, height);
    const { NO_COLOR, COLORFGBG, ...inherited } = process.env;
    const own = { TERM: "xterm-256color", COLORTERM: "truecolor", SPILLWAY_HOME: join(this.folder, "saves") };
    this.relay = spawn("python3", [resolve("e2e/terminal/relay.py"), String(width), String(height), ...command], {
      cwd: this.folder,
      env: { ...inherited, ...own, ...env },
      stdio: ["pipe", "pipe", "inherit", "pipe"],
    });
    this.relay.stdin?.on("error", () => {});
    this.relay.stdout?.setEncoding("utf8").on("data", (text: string) => {
      this.output += text;
      this.terminal.write(text);
    });
    this.exited = once(this.relay, "close").then(([status]) => this.write("").then(() => status));
  }

  type(text: string): void {
    this.relay.stdin?.write(text);
  }

  resize(width: number, height: number): void {
    this.terminal.resize(width, height);
    this.order(`size ${width} ${height}`);
  }

  signal(name: NodeJS.Signals): void {
    this.order(`signal ${name}`);
  }

  /** Waits until the screen shows some text, or a condition holds. */
  async until(wanted: string | RegExp | (() => boolean)): Promise<void> {
    const holds = () =>
      typeof wanted === "function"
        ? wanted()
        : typeof wanted === "string"
          ? this.text.includes(wanted)
          : wanted.test(this.text);
    for (const began = Date.now(); !holds() || this.terminal.modes.synchronizedOutputMode; await sleep(10)) {
      if (Date.now() - began > PATIENCE) throw new Error(`Waited in vain for ${wanted}. The screen:\n${this.text}`);
    }
  }

  /** Waits until the program has written some text, and not a moment longer. */
  async untilWritten(text: string): Promise<void> {
    const signal = AbortSignal.timeout(PATIENCE);
    while (!this.output.includes(text)) await once(this.relay.stdout as Readable, "data", { signal });
  }

  /** Hangs up, as closing a window does. */
  async close(): Promise<void> {
    this.relay.stdin?.end();
    await this.exited;
    rmSync(this.folder, { recursive: true, force: true });
  }

  private order(line: string): void {
    (this.relay.stdio[3] as Writable).write(`${line}\n`);
  }
}
