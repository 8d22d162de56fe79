// Every host has these two, but the core's types describe no host.
declare const TextDecoder: new (encoding: string) => { decode(bytes: Uint8Array): string };
declare const TextEncoder: new () => { encode(text: string): Uint8Array<ArrayBuffer> };

/** Reads a file as any editor might have saved it. A byte-order mark is dropped. */
export function decodeText(bytes: Uint8Array): string {
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  // If no byte past ASCII made sense as UTF-8, the file is in Windows' old Western encoding.
  const western = text.includes("\ufffd") && !/[\u0080-\ufffc]/.test(text);
  return western ? new TextDecoder("windows-1252").decode(bytes) : text;
}

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // UTF-16 has a zero byte beside a line feed, and where that is shows which way round its pairs are.
  const start = bytes.subarray(0, 4096);
  const feed = start.indexOf(10);
  if (!(feed < 0 ? start.includes(0) : bytes[feed - 1] === 0 || bytes[feed + 1] === 0)) return "utf-8";
  const highByte = feed >= 0 ? feed + 1 : start.indexOf(0);
  return highByte % 2 ? "utf-16le" : "utf-16be";
}

export function encodeText(text: string): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(text);
}

/** One line of text that can neither command a terminal nor reorder the words around it. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, "");
}
