import { expected, type Place } from "./error.ts";
import { type Lines, type Span, wordsOf } from "./lines.ts";

/** A string, a bare word or number, or one mark. No token of JSON runs over the end of a line. */
const TOKEN = /"(?:[^"\\]|\\.){0,2000}"|[^\s"{}[\],:]+|\S/g;
const SCALAR = /^(".*"|-?\d+(\.\d+)?(e[+-]?\d+)?|true|false|null)$/i;
const DEEPEST = 20;

/**
 * Reads JSON a token at a time. `JSON.parse` says where it failed only in some engines, never says where a value
 * came from, and reads all of an outsize board before anyone can refuse it.
 */
export class LocatedJson {
  /** The token about to be read. Its text is empty at the end. */
  next: Span;
  private readonly tokens: Generator<Span>;

  constructor(lines: Lines, start: Place) {
    this.tokens = (function* () {
      for (const line of lines) yield* wordsOf(line, TOKEN);
    })();
    this.next = { ...start, text: "" };
    this.take();
  }

  /** Reads a string, a number, true, false or null, and gives its text without quotes. */
  scalar(): Span {
    const { text, line, column } = this.next;
    if (!SCALAR.test(text)) throw expected("a value", text, this.next);
    this.take();
    return { text: text[0] === '"' ? text.slice(1, -1) : text, line, column };
  }

  /** Reads a list. `item` must read each item. */
  list(item: () => void): void {
    this.between("[", "]", item);
  }

  /** Reads an object. `member` must read the value of each key. */
  object(member: (key: string) => void): void {
    this.between("{", "}", () => {
      if (this.next.text[0] !== '"') throw expected("a key in double quotes", this.next.text, this.next);
      const key = this.scalar().text;
      this.mark(":");
      member(key);
    });
  }

  /** Passes over any one value. */
  skip(depth = 0): void {
    const inner = () => this.skip(depth + 1);
    if (depth < DEEPEST && this.next.text === "{") this.object(inner);
    else if (depth < DEEPEST && this.next.text === "[") this.list(inner);
    else this.scalar();
  }

  private between(open: string, close: string, item: () => void): void {
    this.mark(open);
    for (let first = true; this.next.text !== close; first = false) {
      if (!first) this.mark(",", `"," or "${close}"`);
      item();
    }
    this.take();
  }

  private mark(mark: string, wanted = `"${mark}"`): void {
    if (this.next.text !== mark) throw expected(wanted, this.next.text, this.next);
    this.take();
  }

  private take(): void {
    const { text, line, column } = this.next;
    this.next = this.tokens.next().value ?? { text: "", line, column: column + text.length };
  }
}
