import xterm from "@xterm/headless";

/** A real terminal emulator, to read back what a player would see. */
export class Emulator {
  readonly terminal: xterm.Terminal;

  constructor(width: number, height: number) {
    this.terminal = new xterm.Terminal({ cols: width, rows: height, allowProposedApi: true });
  }

  write(text: string): Promise<void> {
    return new Promise((resolve) => this.terminal.write(text, resolve));
  }

  private line(y: number) {
    const { active } = this.terminal.buffer;
    return active.getLine(active.baseY + y);
  }

  get lines(): string[] {
    const { rows, cols } = this.terminal;
    return Array.from({ length: rows }, (_, y) => this.line(y)?.translateToString(false, 0, cols).trimEnd() ?? "");
  }

  get text(): string {
    return this.lines.join("\n");
  }

  /** Colours are -1 for the terminal's own, an index into its palette, or true colour. */
  cell(x: number, y: number) {
    const cell = this.line(y)?.getCell(x);
    if (!cell) throw new RangeError(`There is no cell at ${x}, ${y}.`);
    return {
      glyph: cell.getChars() || " ",
      ink: cell.getFgColor(),
      paper: cell.getBgColor(),
      trueColour: Boolean(cell.isFgRGB() || cell.isBgRGB()),
      bold: Boolean(cell.isBold()),
      dim: Boolean(cell.isDim()),
      reversed: Boolean(cell.isInverse()),
    };
  }

  get cells() {
    const { rows, cols } = this.terminal;
    return Array.from({ length: rows }, (_, y) => Array.from({ length: cols }, (_, x) => this.cell(x, y)));
  }

  /** The cell at which some text starts. */
  find(text: string): [x: number, y: number] {
    const y = this.lines.findIndex((line) => line.includes(text));
    if (y < 0) throw new Error(`"${text}" is not on the screen:\n${this.text}`);
    return [this.lines[y].indexOf(text), y];
  }
}

export const KEYS = { up: "\x1b[A", down: "\x1b[B", right: "\x1b[C", left: "\x1b[D", enter: "\r", escape: "\x1b" };

/** `code` is a button from 0 to 2, plus 32 for a movement (35 with no button), or 64 and up for the wheel. */
export function mouse(code: number, [x, y]: readonly number[], final = "M"): string {
  return `\x1b[<${code};${x + 1};${y + 1}${final}`;
}

export function click(cell: readonly number[], button = 0): string {
  return mouse(button, cell) + mouse(button, cell, "m");
}

export function paste(text: string): string {
  return `\x1b[200~${text.replaceAll("\n", "\r")}\x1b[201~`;
}
