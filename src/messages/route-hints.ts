import { glyphOf } from "../formats/boards/glyph.ts";
import { PIPES } from "../laying/piece.ts";
import type { Gap, RouteHint, RouteStep } from "../laying/route/hint.ts";
import type { Consequence } from "../laying/route/reason.ts";
import type { Grid } from "../pipes/grid.ts";
import { type Mask, SIDES, type Side, sideName, sidesOf, turn } from "../pipes/side.ts";
import { counted, listed } from "./figures.ts";
import { numberedStep } from "./hints.ts";
import { maskName, squarePlace } from "./names.ts";

/** How a sentence names shapes and sides, for the way that it reaches the player. */
export interface Naming {
  shape(mask: Mask): string;
  /** Where a side is, and the way that it leads. */
  from(side: Side): string;
  towards(side: Side): string;
}

/** For the eye, on a view that is turned so many quarters clockwise. */
export function seen(viewTurn = 0): Naming {
  const on = (side: Side) => SIDES.indexOf(turn(side, viewTurn));
  return {
    shape: (mask) => glyphOf(turn(mask, viewTurn)),
    from: (side) => ["above", "the right", "below", "the left"][on(side)],
    towards: (side) => ["up", "right", "down", "left"][on(side)],
  };
}

/** For a screen reader, which has no use for box characters, and knows the board by the compass. */
export const SPOKEN: Naming = { shape: maskName, from: (side) => `the ${sideName(side)}`, towards: sideName };

const BARS = { edge: "the edge", blocked: "a block", closed: "a closed side" };

export function routeStepSentence(step: RouteStep, naming: Naming): string {
  if (step.why === "gap") return gapSentence(step, step.supposed.length > 0, naming);
  const piece = naming.shape(step.mask);
  switch (step.why) {
    case "wrong":
      return `No solution has ${piece} on this square, along with your other pieces. Lift it.`;
    case "searched":
      return `Reasoning runs out here. A solution has ${piece} on this square.`;
    case "homes":
      return step.marked.length === 1
        ? `The tray's ${piece} has to go somewhere, and only this square can take it.`
        : `The tray has ${step.marked.length} of ${piece}, and only the marked squares can take one. So this one does.`;
    case "fails":
      return `With ${piece} here, ${outcome(step.because, naming)}.`;
    case "suppose":
      return `Suppose that it took ${piece}.`;
    case "refuted":
      return `${step.because ? `Then ${outcome(step.because, naming)}.` : "That leaves nothing for it."} So ${piece} cannot go here.`;
    case "left":
      return `That leaves ${piece}.`;
  }
}

/** The same for someone who cannot see which squares are marked. */
export function routeHintNews(grid: Grid, { steps }: RouteHint, at: number): string {
  return `Hint at ${squarePlace(grid, steps[at].square)}. ${numberedStep(routeStepText(grid, steps[at], SPOKEN), at, steps.length)}`;
}

/** A step, with its marked squares named. */
export function routeStepText(grid: Grid, step: RouteStep, naming: Naming): string {
  const places = step.marked.map((square) => squarePlace(grid, square));
  return routeStepSentence(step, naming) + (places.length > 0 ? ` Marked: ${places.join("; ")}.` : "");
}

function gapSentence({ needed, barred, spent, choices }: Gap, supposing: boolean, naming: Naming): string {
  const sides = sidesOf(needed).map(naming.from);
  const bars = Object.entries(BARS).flatMap(([by, name]) => {
    const ways = barred.filter((bar) => bar.by === by).map(({ side }) => naming.towards(side));
    return ways.length > 0 ? [`${ways.join(" or ")} (${name})`] : [];
  });
  const pipes = sides.length === 1 ? "pipe comes" : "pipes come";
  return [
    `${supposing ? `Then ${sides.length === 1 ? "a " : ""}${pipes}` : sides.length === 1 ? `A ${pipes}` : "Pipes come"} in from ${listed(sides)}.`,
    bars.length > 0 && `No way ${bars.join(" or ")}.`,
    spent.length > 0 && `The tray has no ${shapes(spent, naming)}.`,
    choices.length > 0 && `So it takes ${shapes(choices, naming)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function outcome(because: Exclude<Consequence, { rule: "trial" }>, naming: Naming): string {
  switch (because.rule) {
    case "loop":
      return "the pipe would close a loop";
    case "early":
      return "the water would reach the drain with pipes still dry";
    case "against":
      return "the water would have to run the wrong way";
    case "deadEnd":
      if (because.lacking.length === 0) return "the marked square would be a dead end";
      return `the tray would have no ${shapes(because.lacking, naming)} for the marked square`;
    case "stranded":
      if (because.lacking.length === 0) return "the loose end at the marked square would be cut off";
      return `the loose end at the marked square could not be joined up with no ${shapes(because.lacking, naming)} left`;
    case "short":
      return `joining the marked ends would take ${amount(because.need, because.shapes, naming)} or more, and the tray would have ${because.have}${because.crosses ? ", counting a cross as two" : ""}`;
    case "spare":
      if (because.squares.length === 0)
        return `the tray's ${because.shapes.length > 1 ? "pieces" : naming.shape(because.shapes[0])} would have nowhere to go`;
      return `the tray would have ${amount(because.have, because.shapes, naming)}, and only the marked ${because.squares.length > 1 ? "squares" : "square"} for them`;
  }
}

function amount(count: number, masks: readonly Mask[], naming: Naming): string {
  if (masks.length === 1) return `${count} of ${naming.shape(masks[0])}`;
  return counted(count, masks.length === PIPES.length ? "piece" : "elbow");
}

function shapes(masks: readonly Mask[], naming: Naming): string {
  return listed(masks.map(naming.shape), "or");
}
