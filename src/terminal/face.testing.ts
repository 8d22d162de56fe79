import { Player } from "../app/app.testing.ts";
import { loadEveryPart } from "../app/services/parts.ts";
import { Emulator } from "./emulator.testing.ts";
import { Face } from "./face.ts";
import { Decoder } from "./input.ts";

await loadEveryPart();

/** Someone at an emulated terminal, where time passes only when a test says so. */
export class Seat extends Emulator {
  readonly player: Player;
  readonly app: Player["app"];
  readonly face: Face;
  private readonly decoder = new Decoder();
  private pressedAt = 0;
  /** Each frame, as it was written. */
  frames: string[] = [];

  constructor({ width = 80, height = 24, host = {}, ...display } = {}) {
    super(width, height);
    this.player = new Player({ face: "terminal", ...host });
    this.app = this.player.app;
    this.face = new Face(this.app, { colours: "true", ascii: false, light: false, ...display }, { width, height });
  }

  /** Opens a link's fragment, a board or anything else that the game can. */
  async open(text: string) {
    this.app.open(text);
    return this.show();
  }

  /** Sends input and leaves the screen as it was. Each press is stamped `apart` milliseconds after the one before. */
  send(text: string, apart = 1000) {
    for (const input of [...this.decoder.read(text), ...this.decoder.flush()]) {
      if (input.does !== "release") this.pressedAt = Math.max(this.pressedAt, this.player.host.time) + apart;
      this.face.take(input, this.pressedAt);
    }
  }

  async type(...reads: string[]) {
    for (const text of reads) this.send(text);
    return this.show();
  }

  async resize(width: number, height: number) {
    this.terminal.resize(width, height);
    this.face.resize({ width, height });
    return this.show();
  }

  /** Lets time pass, with frames as often as the face asks for them. */
  async wait(milliseconds: number) {
    const first = this.frames.length;
    for (let left = milliseconds; left > 0; ) {
      const step = Math.min(left, this.face.idleFor);
      this.player.host.pass(step);
      this.frames.push(this.face.frame());
      left -= step;
    }
    await this.write(this.frames.slice(first).join(""));
    return this;
  }

  async show() {
    this.frames.push(this.face.frame());
    await this.write(this.frames.at(-1));
    return this;
  }

  /** The rows that lie inside a board's frame, with the frame. */
  get board(): string[] {
    const [[left, top], [right, bottom]] = [this.find("╔"), this.find("╝")];
    return this.lines.slice(top, bottom + 1).map((line) => line.slice(left, right + 1));
  }
}
