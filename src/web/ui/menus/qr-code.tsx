import { useMemo } from "preact/hooks";
import { qrOf } from "../../../formats/pictures/qr.ts";
import { CHALLENGE } from "../../../messages/challenge.ts";

/** Always dark on white with a clear margin, whatever the theme, because that is what cameras look for. */
export function QrCode({ text }: { text: string }) {
  const code = useMemo(() => qrOf(text), [text]);
  if (!code) return null;
  return (
    <svg class="qr" role="img" aria-label={CHALLENGE.qr} viewBox={`0 0 ${code.size} ${code.size}`}>
      <path d={code.path} />
    </svg>
  );
}
