import { FormatError, quote, type TextPlace } from "./error.ts";
import { type Lines, nextWord, partOfSpan, type Span } from "./lines.ts";
import type { Value } from "./value.ts";

/** A `key: value` line. Its name is the key, and its place is the value's. */
export interface Header extends Value {
  readonly place: TextPlace;
  readonly start: TextPlace;
}

const KEY = /^([a-z0-9][\w -]{0,30}?)\s*:/i;

/** More than there are keys, so one of them is sure to be refused and the rest need not be read. */
const MOST_HEADERS = 200;

/** The header on a line, if it is one. A key of one character stands for a piece, and keeps its case. */
export function headerOn(line: Span): Header | undefined {
  const [opening, key] = KEY.exec(line.text) ?? [];
  if (!opening) return undefined;
  const value = partOfSpan(line, opening.length);
  const name = key.length > 1 ? key.toLowerCase().replace(/[ _]/g, "-") : key;
  return { name, text: value.text, place: value, start: line };
}

/** The lines above a picture. Each is taken by whoever understands it, and one that nobody takes is an error. */
export class Headers {
  private readonly left = new Map<string, Header>();

  constructor(lines: Lines) {
    for (const line of lines) {
      const header = headerOn(line);
      if (!header || this.left.size > MOST_HEADERS) break;
      const earlier = this.left.get(header.name)?.start.line;
      if (earlier) throw new FormatError(`${quote(header.name)} was already given on line ${earlier}.`, line);
      this.left.set(header.name, header);
    }
  }

  get names(): string[] {
    return [...this.left.keys()];
  }

  /** What `read` makes of a header, or undefined if there is no such header. */
  take<Result>(name: string, read: (header: Header) => Result): Result | undefined {
    const header = this.left.get(name);
    this.left.delete(name);
    return header && read(header);
  }

  /** Refuses any header that is not one of `keys`. One with no value is only a label, such as "map:". */
  allow(keys: readonly string[], mode: string): void {
    const stray = [...this.left.values()].find(({ name, text }) => text && !keys.includes(name));
    if (!stray) return;
    const meant = nearest(stray.name, keys);
    const advice = meant ? `Did you mean "${meant}"?` : `Expected a key such as ${keys.slice(0, 4).join(", ")}.`;
    throw new FormatError(`a ${mode} board has no ${quote(stray.name)}. ${advice}`, stray.start);
  }
}

/** The key that a word is, or would be with one letter added, dropped, changed or moved. */
export function nearest(word: string, keys: readonly string[]): string | undefined {
  const shortened = (text: string) => [text, ...[...text].map((_, at) => text.slice(0, at) + text.slice(at + 1))];
  const forms = shortened(word);
  return keys.find((key) => shortened(key).some((form) => forms.includes(form)));
}

/** The items of a header that holds a list. */
export function* itemsOf({ name, text, place }: Header, item = /[^\s,;]+/g): Generator<Value> {
  const list = { ...place, text };
  for (let word = nextWord(list, item); word; word = nextWord(list, item, word)) {
    yield { name, text: word.text, place: word };
  }
}

/** Writes the headers that have something to say. */
export function writeHeaders(headers: readonly (readonly [string, string | number | false | undefined])[]): string {
  return headers.map(([key, value]) => (value || value === 0 ? `${key}: ${value}\n` : "")).join("");
}
