import { type Mask, quartersBetween, SIDES, turn } from "../pipes/side.ts";
import type { Hint, Objection } from "../turning/hint.ts";
import { listed } from "./figures.ts";

const TURNS: Record<number, string> = { [-1]: "once anticlockwise", 1: "once clockwise", 2: "twice" };
const DIRECTIONS = ["up", "right", "down", "left"];
const NEIGHBOURS = ["above", "on its right", "below", "on its left"];

const OUTCOMES = {
  edge: "run off the board",
  wall: "hit a wall",
  hole: "lead into a hole",
  closed: "find no pipe to meet",
  stubs: "join two dead ends",
  loop: "close a loop",
  island: "cut off an island",
};

const CLASHES = { leak: "a leak", loop: "a loop", island: "an island" };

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
    case "reasoned":
      return `${reasons(hint.objections, viewTurn)} Turn it ${how}.`;
  }
}

/** Objections with the same outcome share a sentence. */
function reasons(objections: readonly Objection[], viewTurn: number): string {
  const named = (sides: Mask, names: string[]) => names.filter((_, at) => turn(sides, viewTurn) & SIDES[at]);
  const sentences = objections.map((objection) => {
    const outcome = outcomeOf(objection);
    const alike = objections.filter((other) => outcomeOf(other) === outcome);
    if (!outcome) {
      const places = alike.flatMap(({ sides }) => named(sides, NEIGHBOURS));
      return `It has to meet the ${places.length > 1 ? "tiles" : "tile"} ${listed(places, "and")}.`;
    }
    const ways = alike.map(({ sides }) => listed(named(sides, DIRECTIONS), "and"));
    const choice =
      ways.some((way) => way.includes(" ")) && ways.length > 1 ? `${ways.join(", or ")},` : listed(ways, "or");
    return `Pointing ${choice} would ${outcome}.`;
  });
  return [...new Set(sentences)].join(" ");
}

function outcomeOf(objection: Objection): string | undefined {
  if (objection.rule === "lookahead") return `soon force ${CLASHES[objection.clash]} among the marked tiles`;
  return objection.rule === "needed" ? undefined : OUTCOMES[objection.rule];
}
