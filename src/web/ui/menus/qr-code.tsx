import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { CHALLENGE } from "../../../messages/challenge.ts";

/** Characters. Any more, and the squares are too small for a phone's camera to read off a screen. */
const LONGEST = 1400;

/** Always dark on white with a clear margin, whatever the theme, because that is what cameras look for. */
export function QrCode({ text }: { text: string }) {
  const code = useMemo(() => (text.length > LONGEST ? undefined : encode(text, { ecc: "L", border: 4 })), [text]);
  if (!code) return null;
  const dark = code.data.flatMap((row, y) => row.map((filled, x) => (filled ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr" role="img" aria-label={CHALLENGE.qr} viewBox={`0 0 ${code.size} ${code.size}`}>
      <path d={dark.join("")} />
    </svg>
  );
}
