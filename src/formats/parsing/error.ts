import { UNPRINTABLE } from "./text.ts";

/** A place in a file, counted from one. */
export interface TextPlace {
  readonly line: number;
  readonly column: number;
}

/** Input that cannot be read, or a board that cannot be written. The message is a whole sentence, place included. */
export class FormatError extends Error {
  override name = "FormatError";
  readonly line?: number;
  readonly column?: number;

  constructor(problem: string, place?: TextPlace) {
    super(place ? `Line ${place.line}, column ${place.column}: ${problem}` : problem);
    this.line = place?.line;
    this.column = place?.column;
  }
}

/** Input that is well formed, but bigger than Spillway takes. */
export class LimitError extends FormatError {}

/** The usual complaint: what belongs at a place, and what is there instead. */
export function expected(wanted: string, found: string, place?: TextPlace, advice = ""): FormatError {
  const problem = `${place ? "expected" : "Expected"} ${wanted}, but found ${quote(found)}. ${advice}`;
  return new FormatError(problem.trimEnd(), place);
}

/** Someone's input, made short and safe enough to show back to them. What cannot be shown is marked, as it may be the fault. */
export function quote(text: string): string {
  if (text === "") return "nothing";
  if (/^[^ ]$/u.test(text) && /[\p{C}\p{Z}\p{M}\ufffd]/u.test(text)) {
    return `the character U+${text.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
  }
  const [shown] = text.slice(0, 30).split(/(?<=\S)[\r\n]/, 1);
  return `"${shown.replace(UNPRINTABLE, "\ufffd")}${shown.length < text.length ? "…" : ""}"`;
}

/** "a, b or c" */
export function oneOf(words: readonly string[]): string {
  return new Intl.ListFormat("en-GB", { type: "disjunction" }).format(words);
}

/** What `read` gives, or undefined if it finds fault with its input. */
export function unlessFaulty<Output>(read: () => Output): Output | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof FormatError) return undefined;
    throw error;
  }
}
