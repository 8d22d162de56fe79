// The short duel that teaches the rules. Its rival follows a script, so each lesson comes at a known moment.
import { readOwnText } from "../formats/boards/board-text.ts";
import type { Start, Timed } from "../game/replay.ts";
import { type DuelGame, inPlay } from "../laying/duel/state.ts";
import type { Square } from "../pipes/grid.ts";
import { ticksOf } from "../pipes/ticks.ts";

const BOARD = `
mode: duel
fuse: 1
pace: 2
quicken-by: 0
rounds-to-win: 1
warning: 3
trail: 5
b: bonus ─
>bb─┐.....
....│.....
....└.....
..........
..........
..........
..........
`;

/** This seed deals ─ ┐ ┘ ─, which is what the link-up takes. */
const DEAL = 33990;

/** Three pieces ahead of the line, and the one that joins them. Both seats lay them. */
const LINK_UP: readonly Square[] = [26, 27, 37, 25];

export function firstDuelStart(): Start {
  return { board: readOwnText(BOARD), deal: DEAL };
}

/** The rival fires one rock with its link-up's charge, and three once its water has been through both stars. */
export const RIVAL_SCRIPT: readonly Timed[] = [
  ...LINK_UP.map((square, order): Timed => ({ tick: ticksOf(0.5 + order / 2), command: { type: "lay", square } })),
  { tick: ticksOf(2.5), command: { type: "fire" } },
  { tick: ticksOf(8), command: { type: "fire" } },
];

export type DuelTopic = "ahead" | "aheadAgain" | "link" | "charged" | "block" | "stars" | "fire" | "flying" | "landing";

export interface DuelStep {
  readonly topic: DuelTopic;
  /** The move that time waits for. */
  readonly asks?: { readonly type: "lay"; readonly square: Square } | { readonly type: "fire" };
}

/** What the lesson has come to. */
export function firstDuelStep(duel: DuelGame): DuelStep {
  const [{ game, incoming, fired }, rival] = duel.duellists;
  const { laid } = game;
  if (laid < LINK_UP.length) {
    const topic = laid === 0 ? "ahead" : laid < LINK_UP.length - 1 ? "aheadAgain" : "link";
    return { topic, asks: { type: "lay", square: LINK_UP[laid] } };
  }
  if (incoming.length === 1) return { topic: "block", asks: { type: "lay", square: incoming[0].square } };
  if (incoming.length > 1) return { topic: "fire", asks: { type: "fire" } };
  if (fired.length > 0 || rival.shots.length > 0) return { topic: "flying" };
  if (rival.incoming.length > 0 || !inPlay(duel)) return { topic: "landing" };
  return { topic: laid === LINK_UP.length ? "charged" : "stars" };
}
