import type { Point } from "../../pipes/tilings.ts";

/** Milliseconds. */
const BUZZ = 15;

/** A way to tell a finger that it has held for long enough, and may lift: a ring round it, and a buzz. */
export function holdRing(): (at: Point | undefined) => void {
  const ring = Object.assign(document.createElement("div"), { className: "hold-ring" });
  return (at) => {
    if (!at) return ring.remove();
    Object.assign(ring.style, { left: `${at[0] / devicePixelRatio}px`, top: `${at[1] / devicePixelRatio}px` });
    document.body.append(ring);
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ);
  };
}
