import { encode } from "uqr";

/** Characters. Any more, and the squares are too small for a phone's camera to read. */
const LONGEST = 1400;

/** A QR code, with the clear margin that cameras look for. */
export interface Qr {
  /** How many squares across it is. */
  readonly size: number;
  /** Its dark squares, as an SVG path. */
  readonly path: string;
}

/** Undefined if the text is too long for one. */
export function qrOf(text: string): Qr | undefined {
  if (text.length > LONGEST) return undefined;
  const { size, data } = encode(text, { ecc: "L", border: 4 });
  const runs = data.flatMap((row, y) =>
    Array.from(
      row.map(Number).join("").matchAll(/1+/g),
      ({ 0: run, index }) => `M${index} ${y}h${run.length}v1H${index}z`,
    ),
  );
  return { size, path: runs.join("") };
}
