import { type Mask, quartersBetween, SIDES, type Side, turn } from "../../pipes/side.ts";
import type { Hint, Objection } from "../../turning/hint.ts";

const TURNS: Record<number, string> = { [-1]: "once anticlockwise", 1: "once clockwise", 2: "twice" };

/** Why a hint is so, and what to do about a tile that lies as `mask`. Directions are as the turned view shows them. */
export function hintSentence(hint: Hint, mask: Mask, viewTurn: number): string {
  const how = TURNS[quartersBetween(mask, hint.mask) ?? 0];
  switch (hint.why) {
    case "route":
      return `Turn the marked tile ${how}: it is on a cheapest route.`;
    case "locked":
      return `The marked tile is locked the wrong way. Unlock it and turn it ${how}.`;
    case "searched":
      return `Reasoning runs out here. In a solution, the marked tile is turned ${how}.`;
    case "reasoned": {
      const reasons = new Set(hint.objections.map((objection) => reason(objection, viewTurn)));
      return `${[...reasons].slice(0, 2).join(" ")} Turn it ${how}.`;
    }
  }
}

function reason(objection: Objection, viewTurn: number): string {
  if (objection.rule === "lookahead") return "Lying any other way soon leaves a nearby tile with no way to fit.";
  const seen = (side: Side, words: string[]) => words[SIDES.indexOf(turn(side, viewTurn))];
  const pointing = `Pointing ${seen(objection.side, ["up", "right", "down", "left"])}`;
  const neighbour = `the tile ${seen(objection.side, ["above", "on its right", "below", "on its left"])}`;
  switch (objection.rule) {
    case "edge":
      return `${pointing} would run off the board.`;
    case "wall":
      return `${pointing} would hit a wall.`;
    case "hole":
      return `${pointing} would lead into a hole.`;
    case "closed":
      return `${pointing} would leak: ${neighbour} cannot meet it.`;
    case "needed":
      return `It has to meet ${neighbour}.`;
    case "stubs":
      return `${pointing} would join two dead ends.`;
    case "loop":
      return `${pointing} would close a loop.`;
    case "island":
      return `${pointing} would cut off an island.`;
  }
}
