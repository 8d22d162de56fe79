import { distance, type Point } from "../board/run.ts";

/** Milliseconds for which a press stays still to be a hold. */
const HOLD = 450;

/** Follows a pointer from one place to the next. */
export type Drag = (from: Point, to: Point) => void;

/** What one press does, for each thing that it may turn out to be. */
export interface Meaning {
  /** How far it may wander and still be a tap. */
  readonly slop: number;
  tap(): void;
  /** Each is called as the press becomes that gesture, and may return what to do as it then travels. */
  drag?(): Drag | undefined;
  hold?(): Drag | undefined;
  /** For a press that can be nothing else, and so need not wait to be lifted. */
  atOnce?(): Drag | undefined;
  /** Called as a drag or a hold is lifted. */
  lift?(): void;
}

/** `pan` is how far the middle of the fingers has moved, and `scale` how much they have spread. */
export type Pinch = (pan: Point, scale: number, about: Point) => void;

interface Contact {
  readonly meaning: Meaning;
  readonly start: Point;
  at: Point;
  state: "undecided" | "decided" | "pinching";
  drag?: Drag;
}

/** Tells taps from drags, holds and pinches. A press is at most one of them. */
export class Gestures {
  private readonly contacts = new Map<number, Contact>();

  constructor(
    private readonly pinch: Pinch,
    private readonly later: (call: () => void, milliseconds: number) => void,
  ) {}

  has(id: number): boolean {
    return this.contacts.has(id);
  }

  down(id: number, at: Point, meaning: Meaning): void {
    const contact: Contact = { meaning, start: at, at, state: "undecided" };
    this.contacts.set(id, contact);
    if (meaning.atOnce) this.decide(contact, meaning.atOnce);
    else if (meaning.hold) {
      const waiting = () => this.contacts.size === 1 && this.contacts.get(id) === contact;
      this.later(() => waiting() && contact.state === "undecided" && this.decide(contact, meaning.hold), HOLD);
    }
  }

  move(id: number, to: Point): void {
    const contact = this.contacts.get(id);
    if (!contact) return;
    const { meaning, start, at } = contact;
    const other = [...this.contacts.values()].find((finger) => finger !== contact);
    contact.at = to;
    // Two thumbs may tap in turn, so a second finger makes a pinch only once the two have travelled.
    if (contact.state === "pinching") this.spread(at, to, other?.at);
    else if (other && distance(start, to) + distance(other.start, other.at) > meaning.slop) {
      const still = contact.state === "undecided" && other.state === "undecided";
      for (const finger of this.contacts.values()) finger.state = "pinching";
      if (still) this.spread(other.start, other.at, start);
      this.spread(still ? start : at, to, other.at);
    } else if (contact.state === "decided") contact.drag?.(at, to);
    else if (distance(start, to) > meaning.slop) {
      this.decide(contact, meaning.drag);
      contact.drag?.(start, to);
    }
  }

  up(id: number): void {
    const contact = this.contacts.get(id);
    this.contacts.delete(id);
    if (contact?.state === "undecided") contact.meaning.tap();
    else if (contact?.state === "decided") contact.meaning.lift?.();
  }

  cancel(id: number): void {
    this.contacts.delete(id);
  }

  clear(): void {
    this.contacts.clear();
  }

  private decide(contact: Contact, begin?: () => Drag | undefined): void {
    contact.state = "decided";
    contact.drag = begin?.();
  }

  /** The finger that is left after a pinch goes on panning. */
  private spread(from: Point, to: Point, other?: Point): void {
    const share = other ? 0.5 : 1;
    const pan: Point = [(to[0] - from[0]) * share, (to[1] - from[1]) * share];
    if (!other) this.pinch(pan, 1, to);
    else {
      const scale = Math.max(1, distance(to, other)) / Math.max(1, distance(from, other));
      this.pinch(pan, scale, [(to[0] + other[0]) / 2, (to[1] + other[1]) / 2]);
    }
  }
}
