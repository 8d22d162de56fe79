import type { DAILY_MODES } from "../../catalog/daily.ts";
import { dailyRequest } from "../../catalog/daily.ts";
import { boardFor } from "../../catalog/making.ts";
import { unlessFaulty } from "../../formats/parsing/error.ts";
import { readReplay, writeReplay } from "../../formats/saves/replay.ts";
import { packStart } from "../../formats/saves/start.ts";
import { isLevel } from "../../game/families.ts";
import { Match } from "../../game/match.ts";
import { isAssisted, type Round, type Start, startOf, type Timed } from "../../game/replay.ts";
import { nextStart } from "../../game/run.ts";
import { Timeline } from "../../game/timeline.ts";
import { headingOf } from "../../messages/titles.ts";
import type { DailyRefusal } from "../../online/api.ts";
import { clamp } from "../../pipes/clamp.ts";
import { secondsOf, ticksOf } from "../../pipes/ticks.ts";
import { finish } from "../../pipes/work.ts";
import { STANDINGS } from "../store/places.ts";

export interface DailyTry {
  readonly date: string;
  readonly mode: (typeof DAILY_MODES)[number];
  readonly replay: string;
}

export type Judgement =
  | { readonly refusal: DailyRefusal }
  | { readonly standing: number; readonly score: number; readonly ticks: number; readonly replay: string };

/** The most squares that a hand can move on in a second: over a whole round, and over any run of so many presses. */
const PACE = { round: 10, burst: 15, presses: 30 };
/** No try lasts longer than its day does. */
const LONGEST = ticksOf(50 * 60 * 60);

/** Plays a try's commands on the day's own boards. Nothing else that it says is believed, or kept. */
export function judgeDaily({ date, mode, replay: text }: DailyTry): Judgement {
  const replay = unlessFaulty(() => readReplay(text));
  if (!replay || replay.rounds.reduce((sum, { ticks }) => sum + ticks, 0) > LONGEST) return { refusal: "unreadable" };
  if (isAssisted(replay)) return { refusal: "assisted" };

  const { board, request } = dayOf(date, mode);
  const match = new Match(headingOf(request, board), startOf(board, request.seed));
  for (const [index, round] of replay.rounds.entries()) {
    if (index > 0 && match.result().outcome !== "won") return { refusal: "unreadable" };
    if (index > 0) match.nextRound(nextStart(match, request.seed));
    const refusal = differenceOf(round, match.start);
    if (refusal) return { refusal };
    match.timeline = Timeline.of({ ...match.start, commands: round.commands, ticks: round.ticks });
    if (isTooFast(match.timeline.round())) return { refusal: "impossible-pace" };
  }

  const { outcome, score, ticks } = match.result();
  const byPoints = match.rules.rankedBy === "points";
  // A Rush counts wherever its player stopped, as it does in their own records.
  if (byPoints ? !match.begun : outcome !== "won") return { refusal: "unfinished" };
  const standing = clamp(byPoints ? STANDINGS - 1 - score : ticks, 0, STANDINGS - 1);
  return { standing, score, ticks, replay: writeReplay(match.replay()) };
}

/** The boards of the few days that are open. Making one costs more than playing it. */
const days = new Map<string, ReturnType<typeof makeDay>>();
const MOST_DAYS = 16;

function dayOf(date: string, mode: DailyTry["mode"]): ReturnType<typeof makeDay> {
  const day = days.get(date + mode) ?? makeDay(date, mode);
  if (days.size >= MOST_DAYS) days.clear();
  days.set(date + mode, day);
  return day;
}

function makeDay(date: string, mode: DailyTry["mode"]) {
  return finish(boardFor(dailyRequest(mode, { date, zone: 0 })));
}

function differenceOf(sent: Start, own: Start): "other-board" | "edited-rules" | undefined {
  const isOwn = (start: Start) => JSON.stringify(packStart(start)) === JSON.stringify(packStart(own));
  if (isOwn(sent)) return undefined;
  if (!isLevel(sent.board) || !isLevel(own.board) || sent.deal !== own.deal) return "other-board";
  const layoutOf = ({ grid, pieces }: typeof own.board) => JSON.stringify([grid, pieces]);
  return layoutOf(sent.board) === layoutOf(own.board) ? "edited-rules" : "other-board";
}

function isTooFast({ commands, ticks }: Round): boolean {
  // A held key repeats on one square, and a spin turns many tiles at a press, so neither is a further move.
  const moves = commands
    .filter(({ command }) => "square" in command && !("more" in command && command.more))
    .filter((timed, index, all) => index === 0 || squareOf(timed) !== squareOf(all[index - 1]));
  if (moves.length > 1 + PACE.round * secondsOf(ticks)) return true;
  // One stroke may drag, lock or mark a whole row.
  const presses = moves.filter(({ command }) => !["drag", "lock", "mark"].includes(command.type));
  const least = ticksOf(PACE.presses / PACE.burst);
  return presses.slice(PACE.presses).some(({ tick }, index) => tick - presses[index].tick < least);
}

function squareOf({ command }: Timed): number | undefined {
  return "square" in command ? command.square : undefined;
}
