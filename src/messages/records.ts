import type { Request } from "../catalog/request.ts";
import { rungOf } from "../catalog/rivals.ts";
import { type Mode, rulesOf } from "../game/families.ts";
import type { Result } from "../game/rules.ts";
import type { Listed } from "../profile/profile.ts";
import { counted, duration, exactTime, points, resultLine } from "./figures.ts";
import { RUSH } from "./menus.ts";
import { MODE_NAMES, PLAYERS } from "./names.ts";
import { puzzleName } from "./titles.ts";

export const RECORDS = {
  title: "Records",
  none: "Finish a game, and its table starts here.",
  levels: (count: number) => `Tables for ${counted(count, "level")}`,
  best: (line: string) => `Best: ${line}`,
  average: (count: number) => `Average of ${count}`,
  noAverage: "–",
  plot: (count: number) => `Your last ${count} times`,
};

const OUTCOMES = { won: "Won", lost: "Lost", drawn: "Drawn", unfinished: "Stopped" };

/** How a game in a list ended, or where it stands. */
export function standingLine({ request, result, assisted, against }: Listed, finished: boolean): string {
  const { mode } = request;
  if (request.outcome) return `${OUTCOMES[request.outcome]} online`;
  if (mode === "duel" || against) return contestLine(request, result, assisted);
  const line = resultLine(mode, result, assisted);
  if (!finished) return `So far ${line}`;
  if (rulesOf(mode).rankedBy === "time") return `Solved in ${line}`;
  // Every Rush ends in a leak, which is no defeat.
  if (mode === "rush" && result.outcome === "lost") return `Ended with ${line}`;
  return `${OUTCOMES[result.outcome]} with ${line}`;
}

/** A stored result is the first seat's, whose points say nothing of who won. */
function contestLine(request: Request, { outcome, ticks }: Result, assisted: boolean): string {
  const [won, lost] =
    rungOf(request) === undefined ? PLAYERS.map((name) => `${name} won`) : [OUTCOMES.won, OUTCOMES.lost];
  const words = { won: `${won} in`, lost: `${lost} in`, drawn: "Drawn after", unfinished: "So far" }[outcome];
  return `${words} ${duration(ticks)}${assisted ? ", assisted" : ""}`;
}

/** What a row of a table is ranked by, and its other figure. */
export function rowFigures(mode: Mode, { score, ticks }: Result): [string, string] {
  return rulesOf(mode).rankedBy === "time"
    ? [exactTime(ticks), counted(score, "move")]
    : [points(score), `in ${duration(ticks)}`];
}

/** Names all that sets one table apart from another. */
export function tableName({ request, title, assisted }: Pick<Listed, "request" | "title" | "assisted">): string {
  const { mode, size, wrap = false, walls, grid, daily } = request;
  const tiling = grid === "square" ? undefined : grid;
  const name = size ? puzzleName(request, { ...size, wrap, tiling }) : daily ? MODE_NAMES[mode] : title;
  const old = (mode === "rush" || mode === "campaign") && !request.scoring && RUSH.firstScoring;
  return [name, old, walls && `${Math.round(100 * walls)}% walls`, assisted && "assisted"].filter(Boolean).join(", ");
}
