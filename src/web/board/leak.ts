import type { LayingScene } from "../../game/scene.ts";
import { endsWell } from "../../game/scene.ts";
import type { Stop } from "../../laying/flow.ts";
import type { LayingGame } from "../../laying/state.ts";
import { lossLabel } from "../../messages/cheers.ts";
import { NOWHERE, type Square } from "../../pipes/grid.ts";
import { NORTH, SOUTH, turn } from "../../pipes/side.ts";
import { CROSS_OUT, drawRing, drawTarget } from "./marks.ts";
import type { Mosaic } from "./mosaic.ts";
import { easeOut, scatter } from "./motion.ts";
import { circle, FULL_TURN } from "./pen.ts";
import { drawLabel, leastType, roomAround } from "./remarks.ts";
import { angleOf, pointTowards } from "./run.ts";

/** The narrowest board that says why it leaked, in heights of the smallest type. */
const LEAST_MEASURE = 12;

const DROPS = 26;
const PUDDLE = "M-.2 0C-.6 0-.5-.3-.33-.35S-.3-.75-.05-.66S.3-.8.3-.5S.6-.05.2 0z";

/** Puts the pen where the water would leave its pipe, pointing the way it goes. */
function overMouth(mosaic: Mosaic, { from }: Stop, reach: number): boolean {
  const exit = turn(from.exit, mosaic.view.turn);
  if (!mosaic.over(from.square, reach, ...pointTowards(exit))) return false;
  mosaic.pen.ink.rotate(angleOf(exit));
  return true;
}

function leakSquare({ square, from }: Stop): Square {
  return square === NOWHERE ? from.square : square;
}

/** Shows where the joined pipe ends, and warns as the water nears it: in red only if that would lose the level. */
export function drawOpenEnd(mosaic: Mosaic, scene: LayingScene, seconds: number): void {
  const { outlook, alarm } = scene;
  const { stop } = outlook;
  if (stop.end === "drain") return;
  const { pen } = mosaic;
  const safe = endsWell(scene);
  const warning = safe ? "mark" : "danger";
  const throb = 0.7 + 0.3 * Math.cos(seconds * FULL_TURN * 2);
  if (alarm > 0) drawTarget(mosaic, leakSquare(stop), warning, (0.45 + 0.55 * alarm) * throb);
  if (!overMouth(mosaic, stop, 0.3)) return;
  if (stop.end === "empty") pen.stroke("M-.11-.09L0-.2L.11-.09", alarm > 0 ? warning : "water", 0.05, 0.9);
  else {
    pen.fill(circle(0.12), warning);
    pen.stroke(safe ? "M-.07 0H.07" : "M-.05-.05L.05.05M.05-.05L-.05.05", "square", 0.035);
  }
}

/** Shows where a level was lost, why, and by how much. */
export function drawLoss(mosaic: Mosaic, game: LayingGame, stop: Stop, progress: number): void {
  const { pen } = mosaic;
  drawRing(mosaic, leakSquare(stop), "danger");
  if (!overMouth(mosaic, stop, 1.5)) return;
  pen.aside(0, 0, 0, () => {
    pen.ink.scale(easeOut(progress), easeOut(progress));
    pen.fill(PUDDLE, "water", 0.55);
    pen.stroke(PUDDLE, "stream", 0.025, 0.8);
  });
  for (let drop = 0; progress < 1 && drop < DROPS; drop++) {
    const age = (progress - (drop / DROPS) * 0.5) * 2;
    if (age <= 0 || age >= 1) continue;
    const angle = (scatter(drop + 1) - 0.5) * 3.6;
    const flown = easeOut(age) * (0.4 + scatter(drop + 40));
    pen.blob(flown * Math.sin(angle), -flown * Math.cos(angle), 0.075 * (1 - age), drop % 3 ? "water" : "foam");
  }
  pen.fill(circle(0.2), "danger");
  pen.ink.scale(0.6, 0.6);
  pen.stroke(CROSS_OUT, "square", 0.09);
  drawReason(mosaic, game, stop);
}

/** The words keep off the pipe that leaked. A rival's board in a corner is too small for them. */
function drawReason(mosaic: Mosaic, game: LayingGame, stop: Stop): void {
  const square = leakSquare(stop);
  if (!mosaic.over(square)) return;
  const room = roomAround(mosaic);
  if (room.left + room.right < LEAST_MEASURE * leastType(mosaic)) return;
  // On small squares the words are bigger than usual, and must stand further off to leave the leak in view.
  const half = Math.max(0.32, leastType(mosaic) * 1.1);
  const exit = turn(stop.from.exit, mosaic.view.turn);
  const above = exit !== SOUTH && room.top >= 0.7 + 2 * half;
  const below = exit !== NORTH && room.bottom >= 0.7 + 2 * half;
  const [why, margin] = lossLabel(game, stop);
  const lines = [
    [why, "danger", 0.3],
    [margin, "text", 0.25],
  ] as const;
  const aside = !above && !below;
  const up = above && (!below || room.top > room.bottom);
  const away = aside ? 0 : 0.65 + half;
  drawLabel(mosaic, square, { lines, above: up ? away : -away, aside, card: "danger" });
}
