import type { TextPlace } from "./error.ts";
import { halfWidth } from "./text.ts";

/** Some text and where it starts. */
export interface Span extends TextPlace {
  readonly text: string;
}

/** The part of a span from `from` to `to`, without the space round it. */
export function partOfSpan({ text, line, column }: Span, from: number, to?: number): Span {
  const part = text.slice(from, to).trimStart();
  return { text: part.trimEnd(), line, column: column + Math.min(to ?? text.length, text.length) - part.length };
}

/** The one character at a position in a span, which is empty past its end. */
export function characterAt({ text, line, column }: Span, at: number): Span {
  return { text: [...text.slice(at, at + 2)][0] ?? "", line, column: column + at };
}

/** The first stretch of a span that matches a global pattern, or the first after an earlier one. */
export function nextWord({ text, line, column }: Span, word: RegExp, after?: Span): Span | undefined {
  word.lastIndex = after ? after.column - column + after.text.length : 0;
  const match = word.exec(text);
  return match ? { text: match[0], line, column: column + match.index } : undefined;
}

/** The place just past the end of a text. */
export function placeAfter(text: string): TextPlace {
  const lines = text.split(/\r{0,2}\n|\r/);
  return { line: lines.length, column: lines[lines.length - 1].length + 1 };
}

/** A text that is nothing but comments, without their marks: it can only be meant for what is behind them. */
export function uncommented(text: string): string {
  const lines = new Lines(text);
  return lines.ended && !lines.next ? text.replace(/^([ \t]*)\/\//gm, "$1  ") : text;
}

/** What follows one of these keys is someone's own words. */
const PROSE = /^\s*(name|title|note|pack)\s*:|"comment"\s*:/i;

/** A line in plain characters, but for any words of the writer's own at its end. */
function plainLine(typed: string): string {
  const plain = halfWidth(typed);
  const key = plain !== typed && PROSE.exec(plain);
  return key ? plain.slice(0, key.index) + key[0] + typed.slice(key.index + key[0].length) : plain;
}

const BREAK = /\r{0,2}\n|\r/y;
const LINE = /[^\r\n]*/y;

/** A comment, the fence round a pasted code block, or a line that is blank even to a spreadsheet. */
const IGNORED = /^(\/\/|```|[\s,;]*$)/;
const DIVIDER = /^-{3,}$/;

/**
 * Walks the lines that matter, a section between `---` dividers at a time. It reads no further than it is asked to,
 * so a board past a limit is refused without looking at the rest.
 */
export class Lines {
  /** The next line of this section, or undefined at its end. */
  next: Span | undefined;
  /** Whether there is no section after this one. */
  ended = false;
  /** At the end of a section, the dashes that ended it. */
  divider: Span | undefined;
  private at = 0;
  private line = 0;

  constructor(private readonly text: string) {
    this.advance();
  }

  /** Moves on a line, or at the end of a section into the next. */
  advance(): void {
    this.next = undefined;
    this.divider = undefined;
    while (this.at < this.text.length) {
      const line = partOfSpan({ text: plainLine(this.take(LINE)), line: ++this.line, column: 1 }, 0);
      this.take(BREAK);
      if (DIVIDER.test(line.text)) {
        this.divider = line;
        return;
      }
      if (IGNORED.test(line.text)) continue;
      this.next = line;
      return;
    }
    this.ended = true;
  }

  /** A copy to look ahead with. */
  fork(): Lines {
    return Object.assign(new Lines(""), this);
  }

  /** The rest of this section. */
  *[Symbol.iterator](): Generator<Span> {
    for (; this.next; this.advance()) yield this.next;
  }

  private take(pattern: RegExp): string {
    pattern.lastIndex = this.at;
    const taken = pattern.exec(this.text)?.[0] ?? "";
    this.at += taken.length;
    return taken;
  }
}
