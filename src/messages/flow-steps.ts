import type { Plumbing, Step } from "../laying/flow.ts";
import { coordinates, NOWHERE, type Square } from "../pipes/grid.ts";
import { CROSS, type Mask, type Side, sideName, turn } from "../pipes/side.ts";
import { pieceName } from "./names.ts";

/**
 * One decision of the water in three lines: the way out, the test on the neighbour, and what follows. `won` if it ends
 * well. Sides, bits and places are those on the screen, where the board may be turned a quarter clockwise.
 */
export function explainStep(
  { grid, pieces }: Pick<Plumbing, "grid" | "pieces">,
  step: Step,
  won = false,
  viewTurn = 0,
): string[] {
  const bits = (mask: Mask) => turn(mask, viewTurn).toString(2).padStart(4, "0");
  const way = (side: Side) => sideName(turn(side, viewTurn));
  const place = (square: Square) => {
    const [x, y] = coordinates(grid, square);
    return viewTurn ? `[${grid.height - 1 - y}, ${x}]` : `[${x}, ${y}]`;
  };
  const { from, square, entry } = step;
  const here = pieces[from.square];
  const by = from.entry ? `in by the ${way(from.entry)}, ${here.mask === CROSS ? "straight over, " : ""}` : "";
  const leaving = `${place(from.square)} ${pieceName(here)} ${bits(here.mask)}: ${by}out by the ${way(from.exit)}.`;
  if (square === NOWHERE) return [leaving, "There is no square that way to test.", verdict(step, false, won)];

  const there = pieces[square];
  const test = `mask & entry = ${bits(there.mask)} & ${bits(entry)} (${way(entry)}) = ${bits(there.mask & entry)}`;
  const meeting = `${place(square)} ${pieceName(there)}: ${test}.`;
  return [leaving, meeting, verdict(step, (there.mask & entry) !== 0, won)];
}

function verdict({ end }: Step, open: boolean, won: boolean): string {
  const ends = won ? "Fountain" : "Leak";
  switch (end) {
    case undefined:
      return "The bit is set, so the water goes in.";
    case "drain":
      return "The bit is set, so the water goes down the drain.";
    case "edge":
      return `${ends}: it runs off the edge.`;
    case "empty":
      return `${ends}: bare board has no open side.`;
    case "blocked":
      return `${ends}: a blocked square has no open side.`;
    case "full":
      return `${ends}: that pipe is full, with no dry way through.`;
    case "mismatch":
      return open ? `${ends}: the bit is set, but that pipe runs the other way.` : `${ends}: that side is closed.`;
  }
}

/** The same decision in plain words. */
export function plainStep({ pieces }: Pick<Plumbing, "pieces">, step: Step, won = false, viewTurn = 0): string[] {
  const way = (side: Side) => sideName(turn(side, viewTurn));
  const { from, square, entry, end } = step;
  const leaving = `The water leaves the ${pieceName(pieces[from.square])} to the ${way(from.exit)}.`;
  const ends = won ? "and ends in a fountain" : "and leaks";
  if (square === NOWHERE) return [leaving, `It runs off the edge, ${ends}.`];
  const next = `The ${pieceName(pieces[square])} there`;
  const follows = {
    onward: `${next} is open to the ${way(entry)}, so the water goes in.`,
    drain: "It goes down the drain.",
    edge: `It runs off the edge, ${ends}.`,
    empty: `It finds no pipe there, ${ends}.`,
    blocked: `It meets a blocked square, ${ends}.`,
    full: `It meets a pipe that is full already, ${ends}.`,
    mismatch: `${next} ${pieces[square].mask & entry ? "runs the other way" : `is closed to the ${way(entry)}`}, so the water stops, ${ends}.`,
  };
  return [leaving, follows[end ?? "onward"]];
}

export const TOUR = {
  title: "How it works",
  helps: "Stops the clock, so it counts as help",
  warning: "It stops the water with the board in view, so this game will count as assisted.",
  show: "Show me",
  step: (number: number, count: number, masks: boolean) =>
    `Step ${number} of ${count}.${masks ? " Bits read west 8, south 4, east 2, north 1." : ""}`,
  back: "Step back",
  masks: "Masks",
  leave: "Done",
  next: "Next step",
};
