import { distance } from "../../pipes/geometry.ts";
import type { Point } from "../../pipes/tilings.ts";

/** Milliseconds for which a press stays still to be a hold. */
const HOLD = 450;

/** Milliseconds for which two quick taps may overlap. Two fingers that stay down longer are a pinch. */
const OVERLAP = 150;

/** Follows a pointer from one place to the next. */
export type Drag = (from: Point, to: Point) => void;

/** What one press does, for each thing that it may turn out to be. */
export interface Meaning {
  /** How far it may wander and still be a tap. */
  readonly slop: number;
  /** Whether two thumbs may be tapping in turn, so that a second finger is not at once a pinch. */
  readonly hurried?: boolean;
  tap(): void;
  /** Each is called as the press becomes that gesture, and may return what to do as it then travels. */
  drag?(): Drag | undefined;
  hold?(): Drag | undefined;
  /** For a press that can be nothing else, and so need not wait to be lifted. */
  atOnce?(): Drag | undefined;
  /** Called as a drag or a hold is lifted. */
  lift?(): void;
}

/** What a face does about gestures that are not the game's business. */
export interface GestureHost {
  later(call: () => void, milliseconds: number): void;
  /** `pan` is how far the middle of the fingers has moved, and `scale` how much they have spread. */
  pinch?(pan: Point, scale: number, about: Point): void;
  /** Shows where a press has become a hold, or that none has. */
  showHold?(at: Point | undefined): void;
}

interface Contact {
  readonly meaning: Meaning;
  readonly start: Point;
  at: Point;
  state: "undecided" | "held" | "decided" | "pinching";
  drag?: Drag;
}

/**
 * Tells taps from drags, holds and pinches. A press is at most one of them. A finger that stays still does nothing
 * until it lifts or travels, because however long it has waited, a second may yet join it in a pinch.
 */
export class Gestures {
  private readonly contacts = new Map<number, Contact>();

  constructor(private readonly host: GestureHost) {}

  has(id: number): boolean {
    return this.contacts.has(id);
  }

  down(id: number, at: Point, meaning: Meaning): void {
    const { contacts, host } = this;
    const contact: Contact = { meaning, start: at, at, state: "undecided" };
    contacts.set(id, contact);
    const whileDown = (milliseconds: number, call: () => void) =>
      host.later(() => contacts.get(id) === contact && call(), milliseconds);
    if (contacts.size > 1) {
      const tapping = [...contacts.values()].every(({ meaning, state }) => meaning.hurried && state === "undecided");
      if (tapping) whileDown(OVERLAP, () => contacts.size > 1 && this.beginPinch());
      else this.beginPinch();
    } else if (meaning.atOnce) this.decide(contact, meaning.atOnce);
    else if (meaning.hold) {
      whileDown(HOLD, () => {
        if (contact.state !== "undecided" || contacts.size > 1) return;
        contact.state = "held";
        host.showHold?.(at);
      });
    }
  }

  move(id: number, to: Point): void {
    const contact = this.contacts.get(id);
    if (!contact) return;
    const { meaning, start, at, state } = contact;
    const other = [...this.contacts.values()].find((finger) => finger !== contact);
    contact.at = to;
    if (state === "pinching") this.spread(at, to, other?.at);
    else if (state === "decided") contact.drag?.(at, to);
    else if (other) {
      if (distance(start, to) + distance(other.start, other.at) > meaning.slop / 2) this.beginPinch();
    } else if (distance(start, to) > meaning.slop) {
      this.decide(contact, state === "held" ? meaning.hold : meaning.drag);
      contact.drag?.(start, to);
    }
  }

  up(id: number): void {
    const contact = this.contacts.get(id);
    this.contacts.delete(id);
    if (contact?.state === "undecided") contact.meaning.tap();
    if (contact?.state === "held") this.decide(contact, contact.meaning.hold);
    if (contact?.state === "decided") contact.meaning.lift?.();
  }

  /** The system has taken a finger for a gesture of its own, of which any others are a part. */
  cancel(id: number): void {
    if (this.contacts.delete(id)) this.beginPinch();
  }

  clear(): void {
    this.beginPinch();
    this.contacts.clear();
  }

  private decide(contact: Contact, begin?: () => Drag | undefined): void {
    this.host.showHold?.(undefined);
    contact.state = "decided";
    contact.drag = begin?.();
  }

  private beginPinch(): void {
    this.host.showHold?.(undefined);
    for (const finger of this.contacts.values()) finger.state = "pinching";
  }

  /** The finger that is left after a pinch goes on panning. */
  private spread(from: Point, to: Point, other?: Point): void {
    const share = other ? 0.5 : 1;
    const pan: Point = [(to[0] - from[0]) * share, (to[1] - from[1]) * share];
    if (!other) this.host.pinch?.(pan, 1, to);
    else {
      const scale = Math.max(1, distance(to, other)) / Math.max(1, distance(from, other));
      this.host.pinch?.(pan, scale, [(to[0] + other[0]) / 2, (to[1] + other[1]) / 2]);
    }
  }
}
