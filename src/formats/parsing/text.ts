import { legacyHookDecode, TextEncoder } from "@exodus/bytes/encoding-browser.js";

export const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** UTF-8, or whatever a byte-order mark says. A byte that makes no sense becomes U+FFFD. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

export function encodeText(text: string): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(text);
}

/** One line of text that can neither command a terminal nor reorder the words around it. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, "");
}

/** Text with the full-width characters of an East Asian input method as their plain ones, each in its own place. */
export function halfWidth(text: string): string {
  return text.replace(
    /[\uff01-\uff5e\u3000。、]/g,
    (wide) => ({ "。": ".", "、": "," })[wide] ?? wide.normalize("NFKC"),
  );
}

/** Words that someone has typed, as one printable line with single spaces. */
export function tidyLine(typed: string): string {
  return printable(typed.replace(/\s+/g, " ")).trim();
}
