import { type Cause, causeOf, type Stop } from "../laying/flow.ts";
import { isContest } from "../laying/level.ts";
import { distanceOf, type LayingGame } from "../laying/state.ts";
import { secondsOf } from "../pipes/ticks.ts";
import { counted } from "./figures.ts";

/** Words that rise from the board. */
export const CHEERS = {
  jammed: (ticks: number) => `Jammed ${secondsOf(ticks).toFixed(1)} s`,
  linked: (pipes: number) => (pipes > 1 ? `Link-up ×${pipes}` : "Link-up"),
  crossed: "Cross",
  crossGoal: "Cross bonus",
  bonus: "Bonus",
  early: "Early",
  flooded: "Every square!",
  drain: "Drain",
  cleared: "Target reached!",
  alternated: (run: number) => `Alternate ×${run}`,
  streak: (run: number) => `Streak of ${run}`,
  sent: (rocks: number) => `${counted(rocks, "rock")} sent`,
  cancelled: (rocks: number) => `${counted(rocks, "rock")} smashed!`,
  blocked: "Blocked!",
  shoved: "Surge!",
  dodged: "Missed!",
  clashed: "Clash!",
};

const CAUSES: Record<Cause, string> = {
  edge: "Off the edge",
  empty: "No pipe here",
  blocked: "Blocked",
  full: "Already full",
  mismatch: "Closed on this side",
  backwards: "Wrong way",
  drain: "Too soon",
};

/** What to write beside the place where a level was lost: why, and by how much. */
export function lossLabel(game: LayingGame, stop: Stop): readonly [why: string, margin: string] {
  const why = CAUSES[causeOf(game.pieces, stop)];
  if (isContest(game.level)) return [why, `after ${counted(distanceOf(game), "pipe")}`];
  const short = game.level.target - distanceOf(game);
  return [why, short > 0 ? `${counted(short, "pipe")} short` : "Missed the drain"];
}
