import { expected, FormatError, type TextPlace } from "./error.ts";
import { type Lines, nextWord, type Span } from "./lines.ts";

/** A bare word or number, or one mark. No token of JSON runs over the end of a line. */
const TOKEN = /[^\s"{}[\],:]+|\S/g;
const SCALAR = /^(".*"|-?\d+(\.\d+)?(e[+-]?\d+)?|true|false|null)$/is;
const DEEPEST = 20;

/**
 * Reads JSON a token at a time. `JSON.parse` says where it failed only in some engines, never says where a value
 * came from, and reads all of an outsize board before anyone can refuse it.
 */
export class LocatedJson {
  /** The token about to be read. Its text is empty at the end. */
  next: Span;

  constructor(
    private readonly lines: Lines,
    start: TextPlace,
  ) {
    this.next = { ...start, text: "" };
    this.take();
  }

  /** Reads a string, a number, true, false or null, and gives its text without quotes. */
  scalar(): Span {
    const token = this.next;
    if (!SCALAR.test(token.text)) throw this.complaint("a value");
    this.take();
    return token.text[0] === '"' ? { ...token, text: token.text.slice(1, -1) } : token;
  }

  /** Reads as many whole tokens as a sticky pattern matches here, which may be none. */
  run(pattern: RegExp): string {
    const line = this.lines.next;
    if (!line) return "";
    pattern.lastIndex = this.next.column - line.column;
    const text = pattern.exec(line.text)?.[0];
    if (!text) return "";
    this.next = { ...this.next, text };
    this.take();
    return text;
  }

  /** Reads a list. `item` must read each item. */
  list(item: () => void): void {
    this.between("[", "]", item);
  }

  /** Reads an object. `member` must read the value of each key. */
  object(member: (key: string) => void): void {
    this.between("{", "}", () => {
      if (this.next.text[0] !== '"') throw this.complaint("a key in double quotes");
      const key = this.scalar().text;
      this.mark(":");
      member(key);
    });
  }

  /** Passes over any one value. */
  skip(depth = 0): void {
    const inner = () => this.skip(depth + 1);
    if (depth > DEEPEST) throw new FormatError("this is nested too deeply to be a board.", this.next);
    if (this.next.text === "{") this.object(inner);
    else if (this.next.text === "[") this.list(inner);
    else this.scalar();
  }

  private between(open: string, close: string, item: () => void): void {
    const wanted = `"," or "${close}"`;
    this.mark(open);
    while (this.next.text !== close) {
      item();
      // A comma after the last item is not JSON, but it is a common slip with only one meaning.
      if (this.next.text !== close) this.mark(",", wanted);
    }
    this.take();
  }

  private mark(mark: string, wanted = `"${mark}"`): void {
    if (this.next.text !== mark) throw this.complaint(wanted);
    this.take();
  }

  private complaint(wanted: string): FormatError {
    const { next } = this;
    const rest = this.lines.fork();
    rest.advance();
    // A lone quotation mark opens a string that is never closed, and a bare word at the very end may be half of one.
    const isLast =
      !rest.next && (next.text === '"' || (/^\w+$/.test(next.text) && this.lines.next?.text.endsWith(next.text)));
    if (next.text && !isLast) return expected(wanted, next.text, next);
    return new FormatError("this board is cut short. Copy or download the whole of it again.", next);
  }

  private take(): void {
    const { lines, next: last } = this;
    for (let after: Span | undefined = last; lines.next; after = undefined, lines.advance()) {
      const token = nextWord(lines.next, TOKEN, after);
      if (!token) continue;
      this.next = token.text === '"' ? stringAt(lines.next, token) : token;
      return;
    }
    this.next = { text: "", line: last.line, column: last.column + last.text.length };
  }
}

/** The whole string that a quotation mark opens, however long, or the mark alone if it is never closed. */
function stringAt({ text, column }: Span, quote: Span): Span {
  const start = quote.column - column;
  for (let at = start + 1; at < text.length; at += text[at] === "\\" ? 2 : 1) {
    if (text[at] === '"') return { ...quote, text: text.slice(start, at + 1) };
  }
  return quote;
}
