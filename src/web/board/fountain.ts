import type { Stop } from "../../laying/flow.ts";
import { clamp } from "../../pipes/clamp.ts";
import { turn } from "../../pipes/side.ts";
import type { Point } from "../../pipes/tilings.ts";
import { easeOut, scatter } from "./motion.ts";
import { type Palette, Pen } from "./pen.ts";
import { pointTowards } from "./run.ts";
import type { View } from "./view.ts";

/** In squares from its mouth: the most that a fountain rises, spreads and falls. */
const TALLEST = 2.2;
const WIDEST = 1.6;
const DEEPEST = 1.6;
const MARGIN = 0.4;

const JETS = 9;
const DROPS_A_JET = 15;

/** Where the water ends on a cleared level. It has a canvas of its own, so that it can spray beyond the board. */
export class Fountain {
  private canvas?: HTMLCanvasElement;

  constructor(private readonly board: HTMLCanvasElement) {}

  hide(): void {
    this.canvas?.remove();
    this.canvas = undefined;
  }

  /** It plays as `progress` runs to 1, and then stands still in full spray. */
  paint(view: View, palette: Palette, { from, square, end }: Stop, progress: number): void {
    const { size, frame, setting } = view;
    const [outX, outY] = end === "drain" ? [0, 0] : pointTowards(turn(from.exit, view.turn));
    const [middleX, middleY] = view.centreOf(end === "drain" ? square : from.square);
    const [x, y] = [middleX + outX * size, middleY + outY * size];
    if (x < frame.left - 1 || x > frame.right + 1 || y < frame.top - 1 || y > frame.bottom + 1) {
      this.hide();
      return;
    }
    this.canvas ??= this.board.insertAdjacentElement("afterend", document.createElement("canvas")) as HTMLCanvasElement;
    const [left, top] = [(WIDEST + MARGIN) * size, (TALLEST + MARGIN) * size];
    // Setting a canvas's size also wipes it.
    const { width, height } = Object.assign(this.canvas, { width: 2 * left, height: top + (DEEPEST + MARGIN) * size });
    const pixels = (length: number) => `${length / setting.ratio}px`;
    Object.assign(this.canvas.style, {
      left: pixels(x - left),
      top: pixels(y - top),
      width: pixels(width),
      height: pixels(height),
    });
    const pen = new Pen(this.canvas, palette);
    pen.place(left, top, size);
    drawSpray(pen, clamp((y - view.room.top) / size - 0.1, 0.4, TALLEST), progress);
  }
}

function drawSpray(pen: Pen, height: number, progress: number): void {
  // Just under the header there is no room to rise, so it falls further instead.
  const fall = Math.min(DEEPEST, 0.45 + (TALLEST - height) * 0.75);
  const grown = easeOut(Math.min(1, progress * 6));
  const drift = 4 * (1 - (1 - progress) ** 1.6);
  for (const radius of [0.75, 0.55, 0.36]) pen.blob(0, 0, radius * grown, "glow", 0.1);
  for (let jet = 0; jet < JETS; jet++) {
    const lean = (2 * jet) / (JETS - 1) - 1;
    const outward = Math.abs(lean);
    const arc = arcOf(
      lean * WIDEST,
      height * (1 - 0.55 * outward ** 1.5),
      fall * outward - height * 0.5 * (1 - outward),
    );
    pen.trail(
      Array.from({ length: 13 }, (_, step) => arc((step / 12) * 0.72 * grown)),
      "water",
      0.075,
      0.55,
    );
    for (let drop = 0; drop < DROPS_A_JET; drop++) {
      const luck = scatter(jet * DROPS_A_JET + drop + 1);
      const part = ((drop + luck) / DROPS_A_JET + drift) % 1;
      if (part > grown) continue;
      const [across, down] = arc(part);
      const colour = part < 0.3 && drop % 2 ? "foam" : drop % 3 ? "stream" : "water";
      pen.blob(across + (luck - 0.5) * 0.2 * part, down, 0.062 - 0.03 * part * (0.4 + luck), colour, 1 - part ** 4);
    }
  }
  pen.blob(0, 0, 0.15 * grown, "foam", 0.9);
}

/** The flight of a drop that rises by `height`, and lands `reach` across and `fall` down. */
function arcOf(reach: number, height: number, fall: number): (part: number) => Point {
  const top = 1 / (1 + Math.sqrt(Math.max(0, 1 + fall / height)));
  return (part) => [reach * part ** 1.35, height * ((part / top - 1) ** 2 - 1)];
}
