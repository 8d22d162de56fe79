import type { LayingScene } from "../../game/scene.ts";
import { jamOf } from "../../laying/repeats.ts";
import type { Square } from "../../pipes/grid.ts";
import { secondsOf } from "../../pipes/ticks.ts";
import type { CellPatch } from "../board/patch.ts";
import type { Stroke } from "../board/sheet.ts";
import { bold, type CellColour, style, unpack } from "../palette.ts";
import type { CellBox, Cells } from "../screen.ts";

const PARTNER_GHOST: Stroke = { line: "dotted", ink: "rival", tube: "faultTube" };

/** Rust, a jam and the rocks that are coming, which count down their seconds, and the second seat's cursor on a shared board. */
export function drawVersusMarks(at: (square: Square) => CellPatch | undefined, scene: LayingScene): void {
  const { game, rocks = [], rusting = [], partner } = scene;
  for (const { square } of rusting) at(square)?.badge("~", "wall");
  for (const jam of [game, partner?.game].map((hand) => hand && !hand.stop && jamOf(hand))) {
    if (jam) at(jam.square)?.badge(secondsOf(jam.left).toFixed(1), "page", "accent");
  }
  for (const { square, left } of rocks) {
    const seconds = Math.ceil(secondsOf(left * (game.level.duel?.warning ?? 0)));
    at(square)?.badge(`(${Math.min(9, seconds)})`, "page", "danger");
  }
  if (!partner?.cursor) return;
  const { square } = partner.cursor;
  const patch = at(square);
  if (!patch) return;
  if (partner.ghost && !game.pieces[square].mask && square !== scene.cursor?.square) {
    patch.pipe(partner.game.queues[0][0], PARTNER_GHOST);
  }
  // Its brackets tell it from the first seat's where there is no colour, and where the two meet.
  patch.fill("warning");
  const reach = Math.max(1, (patch.size.width - 1) >> 1);
  patch.sheet.sign(patch.x - reach, patch.y, "<", "page", "rival");
  patch.sheet.sign(patch.x + reach, patch.y, ">", "page", "rival");
}

const SECOND_COLOURS: Partial<Record<CellColour, CellColour>> = {
  water: "rival",
  accent: "rival",
  wetTube: "rivalTube",
};

/** Gives the water and the cursor in a part of the screen the second seat's colour. */
export function tintSecond(screen: Cells, box: CellBox): void {
  for (let y = box.y; y < box.y + box.height; y++) {
    for (let at = y * screen.width + box.x; at < y * screen.width + box.x + box.width; at++) {
      const { ink, paper, bold: strong } = unpack(screen.styles[at]);
      screen.styles[at] = (strong ? bold : style)(SECOND_COLOURS[ink] ?? ink, SECOND_COLOURS[paper] ?? paper);
    }
  }
}
