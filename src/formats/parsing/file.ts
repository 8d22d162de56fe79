import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-browser.js";
import { FormatError } from "./error.ts";
import { checkProfileLength } from "./limits.ts";
import { placeAfter } from "./lines.ts";
import { decodeText } from "./text.ts";

const NOT_TEXT =
  "this is not text that Spillway can read. A picture will not open; save the text as UTF-8, and open that.";

/** The text of someone's file: UTF-8, or UTF-16 with its byte-order mark. No other encoding is guessed at. */
export function textOfFile(bytes: Uint8Array): string {
  checkProfileLength(bytes.length);
  const binary = binaryError(decodeText(bytes.subarray(0, 4000)));
  if (binary) throw binary;
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    const [before] = decodeText(bytes).split("\ufffd", 1);
    const problem = "this character is not in UTF-8. Save the file as UTF-8, and open it again.";
    throw new FormatError(problem, placeAfter(before));
  }
}

/** The complaint about a file that is not text at all, if this is the start of one. */
export function binaryError(start: string): FormatError | undefined {
  return start.split("\0").length > 3 ? new FormatError(NOT_TEXT, { line: 1, column: 1 }) : undefined;
}
