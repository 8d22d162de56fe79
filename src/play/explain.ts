import { type Plumbing, passageOf, type Step, sidesWetBy, traceLevel } from "../laying/flow.ts";
import type { LayingGame } from "../laying/state.ts";
import { NOWHERE } from "../pipes/grid.ts";
import { CROSS, type Mask } from "../pipes/side.ts";
import { pieceName, sideName, squareLabel } from "./words/names.ts";

/** Every decision that the water has made or, as the pipe now lies, will make. */
export function stepsOf({ level, pieces }: LayingGame): Step[] {
  const { path, stop } = traceLevel({ ...level, pieces });
  return [...path, stop];
}

/** The game as it would stand at the moment of one of its steps, for drawing. */
export function gameAtStep(game: LayingGame, steps: readonly Step[], index: number): LayingGame {
  const filled = [steps[0].from, ...steps.slice(0, index).flatMap((step) => (step.end ? [] : [passageOf(step)]))];
  const wet = game.wet.map(() => 0);
  for (const passage of filled) wet[passage.square] |= sidesWetBy(passage);
  const head = { ...steps[index].from, progress: 1, span: 1, slowed: true };
  return { ...game, phase: "flowing", fast: false, wet, filled: filled.slice(0, -1), head };
}

function bits(mask: Mask): string {
  return mask.toString(2).padStart(4, "0");
}

/** One decision of the water in three lines: the way out, the test on the neighbour, and what follows. */
export function explainStep({ grid, pieces }: Pick<Plumbing, "grid" | "pieces">, step: Step): string[] {
  const { from, square, entry } = step;
  const here = pieces[from.square];
  const by = from.entry ? `in by the ${sideName(from.entry)}, ${here.mask === CROSS ? "straight over, " : ""}` : "";
  const leaving = `${squareLabel(grid, from.square)} ${pieceName(here)} ${bits(here.mask)}: ${by}out by the ${sideName(from.exit)}.`;
  if (square === NOWHERE) return [leaving, "There is no square that way to test.", verdict(step, false)];

  const there = pieces[square];
  const test = `mask & entry = ${bits(there.mask)} & ${bits(entry)} (${sideName(entry)}) = ${bits(there.mask & entry)}`;
  const meeting = `${squareLabel(grid, square)} ${pieceName(there)}: ${test}.`;
  return [leaving, meeting, verdict(step, (there.mask & entry) !== 0)];
}

function verdict({ end }: Step, open: boolean): string {
  switch (end) {
    case undefined:
      return "The bit is set, so the water goes in.";
    case "drain":
      return "The bit is set, so the water goes down the drain.";
    case "edge":
      return "Leak: it runs off the edge.";
    case "empty":
      return "Leak: bare board has no open side.";
    case "blocked":
      return "Leak: a blocked square has no open side.";
    case "full":
      return "Leak: that pipe is full, with no dry way through.";
    case "mismatch":
      return open ? "Leak: the bit is set, but that pipe runs the other way." : "Leak: that side is closed.";
  }
}
