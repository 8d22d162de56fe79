/** A browser does not say what made a wheel event, so it must be told from the numbers. */
export type Rolled = Pick<WheelEvent, "deltaX" | "deltaY" | "deltaMode" | "ctrlKey" | "timeStamp">;

/** A mouse's wheel turning by a notch, two fingers sliding on a trackpad, or two fingers pinching on one. */
export type Roll = "notch" | "swipe" | "pinch";

/** On a Mac, a mouse's notches come as whole multiples of this. */
const MAC_NOTCH = 4.000244140625;

/** Elsewhere a notch is at least this long, and a swipe starts with less. */
const LEAST_NOTCH = 50;

/** Milliseconds of quiet that end a gesture. */
const PAUSE = 250;

function isNotch({ deltaX, deltaY, deltaMode }: Rolled): boolean {
  if (deltaMode !== 0) return true;
  const notches = Math.abs(deltaY) / MAC_NOTCH;
  const onMac = notches > 0.5 && Math.abs(notches - Math.round(notches)) < 1e-5;
  return deltaX === 0 && (onMac || Math.abs(deltaY) >= LEAST_NOTCH);
}

/** A quick swipe grows as long as a notch, so a gesture that began on a trackpad stays there until it pauses. */
export class Wheel {
  private trackpadAt = Number.NEGATIVE_INFINITY;

  read(event: Rolled): Roll {
    if (event.timeStamp - this.trackpadAt > PAUSE && isNotch(event)) return "notch";
    this.trackpadAt = event.timeStamp;
    return event.ctrlKey ? "pinch" : "swipe";
  }
}
