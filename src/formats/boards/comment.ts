import { printable } from "../parsing/text.ts";

const LONGEST = 2000;

/** A Net's comment as one safe line, to spread into a board. One that is too long is cut, and never costs the board. */
export function commentFrom(text = ""): { comment?: string } {
  const comment = printable(text.slice(0, LONGEST).replace(/\s+/g, " ")).trim();
  return comment ? { comment } : {};
}
