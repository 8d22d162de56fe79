import type { Stop } from "../../laying/flow.ts";
import { clamp } from "../../pipes/clamp.ts";
import { turn } from "../../pipes/side.ts";
import type { Mosaic } from "./mosaic.ts";
import { easeOut, scatter } from "./motion.ts";
import { roomAround } from "./remarks.ts";
import { type Point, towards } from "./run.ts";

/** In squares: the tallest that a fountain grows, and how far out from its mouth any drop lands. */
const TALLEST = 2.1;
const WIDEST = 1.5;

const JETS = 9;
const DROPS_A_JET = 15;

/** Where the water ends on a cleared level. It plays as `progress` runs to 1, and then stands still in full spray. */
export function drawFountain(mosaic: Mosaic, { from, square, end }: Stop, progress: number): void {
  const { pen, view } = mosaic;
  const [at, [x, y]] = end === "drain" ? [square, [0, 0]] : [from.square, towards(turn(from.exit, view.turn))];
  if (!mosaic.over(at, TALLEST + 0.3, x, y)) return;
  const room = roomAround(mosaic);
  const height = clamp(room.top - 0.1, 0.2, TALLEST);
  // Under the top edge there is no room to rise, so it pours down over the board instead.
  const fall = Math.min(room.bottom, 0.35 + (TALLEST - height) * 0.75);
  const grown = easeOut(Math.min(1, progress * 6));
  const drift = 4 * (1 - (1 - progress) ** 1.6);

  for (const radius of [0.75, 0.55, 0.36]) pen.blob(0, 0, radius * grown, "glow", 0.1);
  for (let jet = 0; jet < JETS; jet++) {
    const lean = (2 * jet) / (JETS - 1) - 1;
    const reach = lean * clamp(lean < 0 ? room.left : room.right, 0.15, WIDEST) + x * 0.3;
    const arc = arcOf(
      reach,
      height * (1 - 0.5 * lean * lean),
      fall * Math.abs(lean) - height * 0.5 * (1 - Math.abs(lean)),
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
      pen.blob(across + (luck - 0.5) * 0.2 * part, down, 0.062 - 0.035 * part * (0.4 + luck), colour, 1 - part ** 4);
    }
  }
  pen.blob(0, 0, 0.15 * grown, "foam", 0.9);
}

/** The flight of a drop that rises by `height`, and lands `reach` across and `fall` down. */
function arcOf(reach: number, height: number, fall: number): (part: number) => Point {
  const top = 1 / (1 + Math.sqrt(Math.max(0, 1 + fall / height)));
  return (part) => [reach * part ** 1.35, height * ((part / top - 1) ** 2 - 1)];
}
