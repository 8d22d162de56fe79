// Watching a replay, and the review of a game.

export const REPLAY = {
  opened: (title: string) => `Replay of ${title}.`,
  over: (summary: string) => `The replay is over. ${summary}`,
  summary: (title: string, result: string, doubted: boolean) =>
    `${title}: ${result}.${doubted ? " It does not play out as it claims." : ""}`,
  edited: "Its rules are not the standard ones.",
  speed: (percent: number) => `Speed ×${percent / 100}.`,
  meter: (percent: number) => `Replay ×${percent / 100}`,
  close: "Close",
  stepBack: "Step back",
  step: "Step",
  slower: "Slower",
  faster: "Faster",
  pause: "Pause",
  play: "Play",
  again: "Watch again",
};

import type { Moment } from "../game/moments.ts";
import type { Review } from "../game/review.ts";
import { restingPlace } from "../laying/game.ts";
import type { Square } from "../pipes/grid.ts";
import { shapeOf } from "../pipes/side.ts";
import { secondsOf } from "../pipes/ticks.ts";
import { counted, duration } from "./figures.ts";
import { squarePlace } from "./names.ts";

export const REVIEW = {
  title: "Review",
  again: "Try the last ten seconds again",
  fromHere: "Play from here",
  practice: (title: string) => `Practice: ${title}`,
  waits: "Practice sets no record. Time waits for your first move.",
  looking: "Looking for the moments that mattered…",
  moments: "Choose a moment to see the coach's move, and to play on from there.",
  none: "No other single move does clearly better, when each is played out.",
  failed: "The moments could not be worked out.",
  lead: "Pipes ahead of the water",
  leads: (leads: readonly number[]) => `Pipes ahead of the water, from the start to the end: ${leads.join(", ")}`,
};

export function reviewRows({ piecesPerMinute, waste, linkUps, rocks }: Review): [string, string][] {
  const rows: [string, string][] = [
    ["Pieces a minute", String(Math.round(piecesPerMinute))],
    ["Never filled", `${Math.round(100 * waste)}%`],
    ["Link-ups", String(linkUps)],
  ];
  return rocks ? [...rows, ["Rocks sent, and stopped", `${rocks.sent}, ${rocks.stopped}`]] : rows;
}

/** A few words for a list. */
export function momentTitle({ instant, square, idle, saves }: Moment): string {
  const laid = saves ? "The piece that led to a leak" : "A longer line was there";
  const unlaid = idle > 0 ? "A long wait" : "Released too soon";
  return `${duration(instant.tick)} ${square === undefined ? unlaid : laid}`;
}

/** Squares go by their row and column, unless they are `marked` on a board. */
export function momentText({ game, square, idle, advice, saves, pipes }: Moment, marked = false): string {
  const place = (at: Square) => squarePlace(game.grid, restingPlace(game, at));
  const piece = shapeOf(game.queues[advice.queue][0]);
  const unlaid = idle > 0 ? `laid nothing for ${counted(Math.round(secondsOf(idle)), "second")}` : "released the water";
  const did = `You ${square === undefined ? unlaid : `laid at ${marked ? "the outline" : place(square)}`}.`;
  const gain = saves ? "that holds the water, and yours leaks" : `its line gets ${counted(pipes, "pipe")} further`;
  return `${did} The coach lays the ${piece} at ${marked ? "the mark" : place(advice.square)}. Played on at your pace, ${gain}.`;
}
