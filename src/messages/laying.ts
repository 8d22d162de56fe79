import type { GameEvent } from "../game/families.ts";
import { type Cause, causeOf, type Stop } from "../laying/flow.ts";
import { hasDrain, isContest } from "../laying/level.ts";
import { SCORE_LINES, type ScoreLine, type Tally } from "../laying/score.ts";
import { distanceOf, type LayingGame, type Refusal } from "../laying/state.ts";
import { type Outlook, outlookOf } from "../laying/water.ts";
import type { Grid } from "../pipes/grid.ts";
import { sideName } from "../pipes/side.ts";
import { counted, signed } from "./figures.ts";
import { RUSH } from "./menus.ts";
import { maskName, squarePlace } from "./names.ts";

const LEAKS: Record<Exclude<Cause, "drain">, string> = {
  edge: "the water ran off the edge",
  empty: "the water ran onto bare board",
  blocked: "the water hit a blocked square",
  full: "the water met a full pipe",
  mismatch: "the next pipe was closed on that side",
  backwards: "the water met a one-way pipe backwards",
};

const REFUSALS: Record<Refusal, string> = {
  over: "The level is over.",
  outside: "That is off the board.",
  wet: "Wet pipe stays where it is.",
  permanent: "Nothing can be laid there.",
  busy: "Still clearing the old pipe.",
  stacked: "That column is full.",
};

export const SCORE_LINE_NAMES: Record<ScoreLine, string> = {
  pipes: "Pipes",
  extra: "Extra pipes",
  bonus: "Bonus pipes",
  fast: "Filled fast",
  alternated: "Alternated",
  links: "Link-ups",
  crosses: "Crosses",
  crossGoal: "Cross bonus",
  drain: "Drain",
  flood: "Full board",
  early: "Early release",
  tidy: "Tidy work",
  unpaid: "Rival's unpaid costs",
  replaced: "Replaced",
  unused: "Unused",
};

const ONCE: readonly ScoreLine[] = ["crossGoal", "drain", "flood", "early"];

export function tallyRows(tally: Tally): [string, string][] {
  return SCORE_LINES.flatMap((line) => {
    const entry = tally[line];
    if (!entry) return [];
    const times = line === "tidy" ? multiplier(entry.count) : `× ${entry.count}`;
    return [
      [ONCE.includes(line) ? SCORE_LINE_NAMES[line] : `${SCORE_LINE_NAMES[line]} ${times}`, signed(entry.points)],
    ];
  });
}

export function multiplier(tenths: number): string {
  return `×${(tenths / 10).toFixed(1)}`;
}

/** How a level ended, or "" if it has not. */
export function ending(game: LayingGame): string {
  const { stop, level, cleared } = game;
  if (!stop) return "";
  const short = counted(level.target - distanceOf(game), "pipe");
  const cause = causeOf(game.pieces, stop);
  if (cause === "drain")
    return cleared ? "The water reached the drain." : `The water reached the drain ${short} too soon.`;
  if (cleared) return `A fountain, after ${counted(distanceOf(game), "pipe")}.`;
  const missed = distanceOf(game) < level.target ? `, ${short} short` : ", not the drain";
  return `Leak: ${LEAKS[cause]}${missed}.`;
}

export function goal({ level }: Pick<LayingGame, "level">): string {
  if (level.drop) return RUSH.bonusGoal;
  if (isContest(level)) return level.mode === "duel" ? "Outlast your rival." : "Outscore your rival.";
  return `Fill ${counted(level.target, "pipe")}${hasDrain(level) ? ", then reach the drain" : ""}.`;
}

/** Where the line has got to and what there is to lay, for someone who cannot see either. */
export function bearings(game: LayingGame, chosen = 0): string {
  return `${lineEnd(game, outlookOf(game))} ${nextPieces(game, chosen)}`;
}

export function nextPieces({ queues }: LayingGame, chosen: number): string {
  const other = queues[1 - chosen];
  return `Next: ${maskName(queues[chosen][0])}.${other ? ` Other queue: ${maskName(other[0])}.` : ""}`;
}

/** Such as "east into the drain". */
export function headingInto(grid: Grid, { from, end, square }: Stop): string {
  const place = end === "edge" ? "the edge" : end === "drain" ? "the drain" : squarePlace(grid, square);
  return `${sideName(from.exit)} into ${place}`;
}

function lineEnd({ grid, level }: LayingGame, { stop, length }: Outlook): string {
  return `Line ${length}${level.drop || isContest(level) ? "" : ` of ${level.target}`}, heading ${headingInto(grid, stop)}.`;
}

/** What a screen reader says of an event, if anything. */
export function layingNews(game: LayingGame, event: GameEvent, chosen = 0): string | undefined {
  switch (event.type) {
    case "laid":
      return `Laid ${maskName(game.pieces[event.square].mask)}. ${bearings(game, chosen)}`;
    case "refused":
      return REFUSALS[event.why];
    case "released":
      return "The water is running.";
    case "paced":
      return event.fast ? "Fast pace." : "Normal pace.";
    case "linked":
      return `Link-up of ${counted(event.ahead.length, "pipe")}.`;
    case "flooded":
      return "Every square is filled.";
    case "crossed":
      return "Crossed.";
    case "cleared":
      return game.stop ? undefined : "Level cleared.";
    case "leaked":
    case "drained":
      if (game.level.drop) return `${ending(game)} ${RUSH.bonusOver}.`;
      return `${ending(game)} ${game.cleared ? "Level cleared." : "Game over."}`;
    default:
      return undefined;
  }
}
