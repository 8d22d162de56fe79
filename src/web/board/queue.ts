import type { LayingScene } from "../../game/scene.ts";
import { UNTOLD } from "../../laying/dealer.ts";
import type { Bounds } from "../../pipes/geometry.ts";
import type { Mask } from "../../pipes/side.ts";
import { PIECE_ONLY } from "./appearance.ts";
import { pieceLook } from "./look.ts";
import { easeOut } from "./motion.ts";
import { box, type Pen } from "./pen.ts";
import { Sprites } from "./sprites.ts";

/** In sides of the first slot: each later slot, and the step from one to the next. */
const LATER = 0.74;
const PITCH = 0.82;

/** The pieces to come. Two queues share the room end to end, with their first pieces side by side in the middle. */
export class Queues {
  private queues: Queue[] = [];

  constructor(
    private readonly pen: Pen,
    private readonly room: Bounds,
  ) {}

  /** `slide` runs from 0 to 1 as the pieces move up after one is laid. */
  paint({ game, chosen = 0 }: LayingScene, quarters: number, slide: number): void {
    const { pen, room } = this;
    const { queues, lastQueue = 0, tick, readyAt } = game;
    if (this.queues.length !== queues.length) {
      const rooms = queues.length === 1 ? [room] : halves(room);
      this.queues = rooms.map(
        (half, index) => new Queue(pen, half, rooms.length === 1 ? "alone" : index ? "after" : "before"),
      );
    }
    for (const [index, queue] of this.queues.entries()) {
      const moving = queues.length === 1 || index === lastQueue;
      queue.paint(queues[index], quarters, moving ? slide : 1, tick >= readyAt, index === chosen);
    }
  }
}

function halves(room: Bounds): Bounds[] {
  const [x, y] = [(room.left + room.right) >> 1, (room.top + room.bottom) >> 1];
  return room.right - room.left > room.bottom - room.top
    ? [
        { ...room, right: x },
        { ...room, left: x },
      ]
    : [
        { ...room, bottom: y },
        { ...room, top: y },
      ];
}

/** One queue, along whichever way its room is longer. Before the middle it runs backwards. */
class Queue {
  private sprites?: Sprites;
  private shown = "";

  constructor(
    private readonly pen: Pen,
    private readonly room: Bounds,
    private readonly place: "alone" | "before" | "after",
  ) {}

  paint(queue: readonly Mask[], quarters: number, slide: number, ready: boolean, chosen: boolean): void {
    const { pen, room, place } = this;
    const state = `${queue} ${slide} ${ready} ${chosen}`;
    if (state === this.shown) return;
    this.shown = state;

    const [width, height] = [room.right - room.left, room.bottom - room.top];
    const span = (place === "alone" ? 1.06 : 1.11) + (queue.length - 1) * PITCH;
    const size = Math.max(1, Math.floor(Math.min(width, height, Math.max(width, height) / span)));
    const sprites = Sprites.renewed(this.sprites, size, pen.palette);
    this.sprites = sprites;
    const placeAt = (slot: number) => {
      const along = ((place === "alone" ? 0.5 : 0.55) + slot * PITCH + Math.min(1, slot) * 0.18) * size;
      const offset = place === "before" ? Math.max(width, height) - along : along;
      const start = place === "alone" ? (width - span * size) / 2 : 0;
      if (width > height) pen.place(room.left + start + offset, room.top + height / 2, size);
      else pen.place(room.left + width / 2, room.top + offset, size);
    };

    pen.ink.resetTransform();
    pen.ink.clearRect(room.left, room.top, width, height);
    for (const slot of queue.keys()) {
      placeAt(slot);
      pen.fill(box(slot ? LATER / 2 : 0.48), "square");
      if (slot === 0)
        pen.stroke(box(0.48), ready && chosen ? "mark" : "steel", chosen && place !== "alone" ? 0.06 : 0.035);
    }
    for (const [slot, mask] of queue.entries()) {
      const last = slot === queue.length - 1;
      const at = slot + (last ? 0 : 1 - easeOut(slide));
      placeAt(at);
      const side = 0.86 - Math.min(1, at) * 0.22;
      const alpha = last ? slide : ready ? 1 : 0.5;
      if (mask === UNTOLD) pen.write("?", "steel", side / 2, alpha);
      else pen.sprite(sprites.of(pieceLook({ kind: "pipe", mask }, quarters) | PIECE_ONLY), side, alpha);
    }
  }
}
