import { App } from "../app/app.ts";
import type { Server } from "../app/services/host.ts";
import { loadEveryPart } from "../app/services/parts.ts";
import type { Opened } from "../formats/links/opened.ts";
import { Face } from "./face.ts";
import { terminalHost } from "./host.ts";
import { Decoder, type Input } from "./input.ts";
import { displayOf } from "./look.ts";
import { Tty } from "./tty.ts";

const ASK_BACKGROUND = "\x1b]11;?\x1b\\";

/** Milliseconds that the first frame waits for the answer, so that a light terminal does not flash dark. */
const ANSWER_TIME = 5;

/** What a shell reports for a program that each signal has ended. */
const ENDINGS = { SIGINT: 130, SIGQUIT: 131, SIGTERM: 143 } as const;

/** Calls `reopen` with a way to read a file, at once and whenever the file changes. */
export type Watch = (reopen: (read: () => Opened) => void) => void;

export interface TerminalOptions {
  readonly ascii?: boolean;
  readonly server?: Server;
}

/** Plays in this process's terminal, from the menu or from what is given, and ends the process when the player quits. */
export function openTerminal(opened?: Opened | Watch, { ascii = false, server }: TerminalOptions = {}): Promise<never> {
  new Terminal(new Tty(), ascii, server).begin(opened);
  return new Promise(() => {});
}

/** Ties a face to a real terminal, its clock and its signals. */
class Terminal {
  private readonly app: App;
  private readonly face: Face;
  private readonly decoder = new Decoder();
  private nextFrame?: NodeJS.Timeout;
  private patience?: NodeJS.Timeout;
  /** Whether a frame is on its way. The first is, until the terminal has been set up. */
  private soon = true;

  constructor(
    private readonly tty: Tty,
    ascii: boolean,
    server?: Server,
  ) {
    this.app = new App({
      ...terminalHost(
        (text) => tty.write(text),
        () => this.drawSoon(),
        () => this.end(0),
      ),
      server,
    });
    this.face = new Face(this.app, displayOf(process.env, ascii), tty.size);
  }

  begin(opened: Opened | Watch | undefined): void {
    const { app, tty } = this;
    process.on("exit", () => tty.giveBack());
    // This comes before whatever reports the error, which would otherwise be lost with our screen.
    process.on("uncaughtExceptionMonitor", () => this.crash());
    for (const [signal, status] of Object.entries(ENDINGS)) process.on(signal, () => this.end(status));
    process.on("SIGTSTP", this.onStop);
    process.on("SIGCONT", () => this.resume());
    process.stdout.on("resize", () => this.redraw());
    tty.keys.on("data", (text: string) => this.hear(this.decoder.read(text)));
    process.on("SIGHUP", this.hangUp);
    process.stdout.prependListener("error", this.hangUp);
    tty.keys.on("error", this.hangUp).on("end", this.hangUp);

    tty.borrow();
    tty.write(ASK_BACKGROUND);
    this.nextFrame = setTimeout(() => this.draw(), ANSWER_TIME);
    if (typeof opened === "function") opened((read) => app.reopen(read));
    else if (opened) app.openWith(() => opened);
    else app.welcome();
    this.soon = false;
  }

  /** The first frame needs little of the game. The rest is loaded for the first key, so that no key meets a wait. */
  private hear(inputs: readonly Input[]): void {
    if (inputs.length > 0 && inputs.every(({ type }) => type === "background")) this.take(inputs);
    else void loadEveryPart().then(() => this.take(inputs));
  }

  private take(inputs: readonly Input[]): void {
    for (const input of inputs) {
      const key = input.type === "key" && input.key;
      if (key === "Ctrl+C") this.end(ENDINGS.SIGINT);
      else if (key === "Ctrl+Z") this.stop(0);
      else if (key === "Ctrl+L") this.restore();
      else this.face.take(input);
    }
    clearTimeout(this.patience);
    const { patience } = this.decoder;
    if (patience) this.patience = setTimeout(() => this.take(this.decoder.flush()), patience);
    this.drawSoon();
  }

  /** However much changes at once, it makes one frame. */
  private drawSoon(): void {
    if (!this.soon) setImmediate(() => this.draw());
    this.soon = true;
  }

  private draw(): void {
    const { tty, face } = this;
    clearTimeout(this.nextFrame);
    if (tty.held) {
      const frame = face.frame();
      tty.trackMouse(face.wantsMouse);
      tty.write(frame);
      if (face.idleFor < Number.POSITIVE_INFINITY) this.nextFrame = setTimeout(() => this.draw(), face.idleFor);
    }
    this.soon = false;
  }

  /** Another program may have written over the screen, and reset the terminal's modes too. */
  private restore(): void {
    this.tty.borrow();
    this.redraw();
  }

  private redraw(): void {
    this.face.resize(this.tty.size);
    this.drawSoon();
  }

  private readonly onStop = () => this.stop(process.pid);

  /** Stops a process, or with 0 its whole job, as the terminal would have done had we not taken its keys. */
  private stop(pid: number): void {
    if (process.platform === "win32") return;
    this.app.suspend();
    this.tty.giveBack();
    process.off("SIGTSTP", this.onStop);
    process.kill(pid, "SIGTSTP");
    // With no shell to come back to, the signal is ignored and no SIGCONT follows.
    setTimeout(() => this.tty.held || this.resume(), 100);
  }

  private resume(): void {
    process.off("SIGTSTP", this.onStop).on("SIGTSTP", this.onStop);
    this.app.suspend();
    this.tty.borrow();
    // The window may have changed while we were not listening.
    process.kill(process.pid, "SIGWINCH");
    this.redraw();
  }

  private end(status: number): never {
    this.app.suspend();
    // Nothing can come back to this process's seat, so the others need not wait for it.
    this.app.visit?.leave();
    process.exit(status);
  }

  /** Node aborts if it exits with its terminal gone, so the signal is left to end the process. */
  private readonly hangUp = () => {
    this.app.suspend();
    this.tty.giveBack();
    process.off("SIGHUP", this.hangUp);
    process.kill(process.pid, process.platform === "win32" ? "SIGTERM" : "SIGHUP");
  };

  private crash(): void {
    this.tty.giveBack();
    try {
      this.app.session?.save();
    } catch {
      // The first error is the one to report.
    }
  }
}
