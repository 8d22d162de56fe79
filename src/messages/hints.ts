// Help with a Tap or a Net: hints, Check and the solution.

import type { Square } from "../pipes/grid.ts";
import { meshOf } from "../pipes/mesh.ts";
import { limbCount, type Mask } from "../pipes/side.ts";
import type { Slot } from "../pipes/slot.ts";
import type { Puzzle } from "../turning/board.ts";
import type { Mistakes } from "../turning/compare.ts";
import type { HintStep, Objection, TileHint } from "../turning/hint.ts";
import { counted, listed } from "./figures.ts";
import { squarePlace } from "./names.ts";

/** Clockwise from up. No two sides of a tile are nearest to the same one. */
const DIRECTIONS = ["up", "up-right", "right", "down-right", "down", "down-left", "left", "up-left"];
const NEIGHBOURS = [
  "above",
  "above right",
  "on its right",
  "below right",
  "below",
  "below left",
  "on its left",
  "above left",
];

const TIMES = ["", "once", "twice", "three times", "four times"];

const OUTCOMES = {
  edge: "would run off the board",
  wall: "would hit a wall",
  hole: "would find no tile there",
  stubs: "would join two dead ends",
  loop: "would close a loop through the marked tiles",
  island: "would cut off an island of marked tiles",
  tried: "has been tried, and fails",
};

/** Names some sides of one tile, from a list that is clockwise from up. */
type Namer = (sides: Mask, names?: readonly string[]) => string[];

/** One step of a hint. Directions are those of a view that is turned so many quarters clockwise. */
export function stepSentence(board: Puzzle, hint: TileHint, at: number, viewTurn = 0): string {
  const step = hint.steps[at];
  const slot = meshOf(board.grid).slotOf(step.square);
  const name = namerFor(slot, viewTurn);
  const how = turnTo(board, step.square, step.open);
  const pointing = listed(name(step.open));
  switch (step.why) {
    case "route":
      return `Turn the marked tile ${how}: it is on a cheapest route.`;
    case "locked":
      return `The marked tile is locked the wrong way. Unlock it and turn it ${how}.`;
    case "clashing":
      return `No solution has the marked tile this way along with your other locks. Unlock it and turn it ${how}.`;
    case "searched":
      return `Reasoning runs out here. In a solution, the marked tile ${how ? `is turned ${how}` : "lies as it does"}.`;
    case "suppose":
      return `Suppose that this tile pointed ${pointing}.`;
    case "stuck":
      return `${reasons(step, name)} So it would have no way to lie.`;
    case "forced":
      return `${reasons(step, name)} So it would ${finding(step, slot, name, "have to", "not")}.`;
    case "reasoned":
      if ((step.open | step.shut) === slot.all && !how) return `${reasons(step, name)} So it is correct as it lies.`;
      if (at === hint.steps.length - 1) return `${reasons(step, name)} Turn it ${how}.`;
      return `${reasons(step, name)} So it ${finding(step, slot, name, "must", "cannot")}.`;
  }
}

function namerFor({ edges }: Slot, viewTurn: number): Namer {
  return (sides, names = DIRECTIONS) =>
    edges
      .filter(({ side }) => sides & side)
      .map(({ bearing }) => (Math.round(bearing / 45) + 2 * viewTurn) & 7)
      .sort()
      .map((direction) => names[direction]);
}

/** Such as "twice clockwise". It is empty if the tile lies so already. */
function turnTo({ grid, tiles }: Puzzle, square: Square, mask: Mask): string {
  const mesh = meshOf(grid);
  const steps = mesh.stepsBetween(square, tiles[square], mask) ?? 0;
  if (steps === 0 || 2 * steps === mesh.slotOf(square).edges.length) return TIMES[steps];
  return `${TIMES[Math.abs(steps)]} ${steps > 0 ? "clockwise" : "anticlockwise"}`;
}

function finding({ open, shut }: HintStep, { all }: Slot, name: Namer, must: string, cannot: string): string {
  const barred = (open | shut) === all ? 0 : shut;
  const parts = [
    open && `${must} point ${listed(name(open))}`,
    barred && `${cannot} point ${listed(name(barred), "or")}`,
  ];
  return parts.filter(Boolean).join(", and ");
}

/** Objections of one kind share a sentence. */
function reasons({ objections }: HintStep, name: Namer): string {
  const sentences = objections.map(({ rule, shown }) => {
    const alike = objections.filter((other) => other.rule === rule && other.shown === shown).map(({ sides }) => sides);
    const together = alike.reduce((all, sides) => all | sides);
    if (rule === "needed" || rule === "closed") return neighbourSentence(rule, shown, name(together, NEIGHBOURS));
    if (rule === "supposed") return `It is supposed to point ${listed(name(together))}.`;
    if (alike.every((sides) => limbCount(sides) === 1))
      return `Pointing ${listed(name(together), "or")} ${OUTCOMES[rule]}.`;
    const ways = alike.map((sides) => listed(name(sides)));
    return `Pointing ${ways.join(", or ")}${ways.length > 1 ? "," : ""} ${OUTCOMES[rule]}.`;
  });
  return [...new Set(sentences)].join(" ");
}

function neighbourSentence(rule: Objection["rule"], shown: boolean | undefined, places: string[]): string {
  const [tiles, are, point, does] =
    places.length > 1 ? ["tiles", "are", "point", "do"] : ["tile", "is", "points", "does"];
  const subject = `The ${tiles} ${listed(places)}`;
  if (shown) return `${subject} ${rule === "needed" ? "must" : "cannot"} point at it, as shown.`;
  return `${subject} ${are} already correct, and ${rule === "needed" ? point : `${does} not point`} at it.`;
}

export const UNSOLVED = {
  thinking: "Still working out the solution.",
  none: "This board has no solution.",
  unknown: "This board is too hard to solve here, so it has no par and no hints.",
};

export const PUZZLE_HELP = {
  shown: "This is the solution. Any move brings your own board back.",
  done: "There is nothing left to do.",
  late: "No answer could be found in time.",
  failed: "No answer could be found.",
  noPar: "none",
  unknownPar: "?",
  ask: "Hint",
  next: "Next",
  follow: "Turn it",
};

/** One step of a hint, as it stands under the board. */
export function hintLine(board: Puzzle, hint: TileHint, at: number, viewTurn: number): string {
  return numberedStep(stepSentence(board, hint, at, viewTurn), at, hint.steps.length);
}

export function numberedStep(sentence: string, at: number, count: number): string {
  return count > 1 ? `Step ${at + 1} of ${count}. ${sentence}` : sentence;
}

/** The same for someone who cannot see which tiles are marked. */
export function hintNews(board: Puzzle, hint: TileHint, at: number, viewTurn: number): string {
  return `Hint at ${squarePlace(board.grid, hint.steps[at].square)}. ${hintLine(board, hint, at, viewTurn)}${markedTiles(board, hint, at)}`;
}

const MOST_NAMED = 8;

/** Names the tiles of a loop or an island. Other reasons name their tiles by where they lie. */
export function markedTiles({ grid }: Puzzle, { steps }: TileHint, at: number): string {
  const { objections, involved } = steps[at];
  if (!objections.some(({ rule }) => rule === "loop" || rule === "island") || involved.length === 0) return "";
  const named = involved.slice(0, MOST_NAMED).map((square) => squarePlace(grid, square));
  return ` Marked: ${named.join("; ")}${involved.length > MOST_NAMED ? `; and ${involved.length - MOST_NAMED} more` : ""}.`;
}

export function checkSentence({ tiles, marks }: Mistakes): string {
  const count = tiles.length + marks.length;
  return count > 0 ? `${counted(count, "mistake")} marked.` : "No mistakes in what you have turned, locked or marked.";
}
