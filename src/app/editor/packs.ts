import { writeBoard } from "../../formats/boards/boards.ts";
import { type Pack, readPackLevel } from "../../formats/boards/pack.ts";
import { isSolvable } from "../../formats/boards/readings.ts";
import { unlessFaulty } from "../../formats/parsing/error.ts";
import { type Board, isLevel, isTurning } from "../../game/families.ts";
import { flawOf } from "../../laying/flaw.ts";
import { isContest } from "../../laying/level.ts";
import { laidOn, withAllLifted } from "../../laying/route/board.ts";
import { solveRoute } from "../../laying/route/solve.ts";
import { KIND_NAMES } from "../../messages/editor.ts";
import { sizeName } from "../../messages/figures.ts";
import { flawSentence } from "../../messages/flaw.ts";
import { PACKS } from "../../messages/packs.ts";
import { finishWithin } from "../../pipes/work.ts";
import { scrambled } from "../../turning/net/generate.ts";
import { isSolved, tileCount } from "../../turning/water.ts";
import { kindOfBoard } from "./kinds.ts";

/** How many levels that are not yet cleared a pack offers at once, so that one hard level never stops it. */
const CHOICE = 3;

/** A Route that takes longer than this to solve is given the benefit of the doubt. */
const ROUTE_STEPS = 50;

/** Undefined if its text has an error, as a draft's may. */
export function packBoard(text: string): Board | undefined {
  return unlessFaulty(() => readPackLevel(text));
}

export function packLevelName(board: Board | undefined): string {
  if (!board) return PACKS.broken;
  return (!isTurning(board) && board.name) || `${KIND_NAMES[kindOfBoard(board)]}, ${sizeName(board.grid)}`;
}

/** A board as a player gets it. A puzzle that is drawn solved is scrambled, the same way for everyone. */
export function asPlayed(drawn: Board): Board {
  if (drawn.mode === "route") return laidOn(drawn).length > 0 ? withAllLifted(drawn) : drawn;
  return isTurning(drawn) && isSolved(drawn) ? scrambled(drawn, "pack") : drawn;
}

/** A level of a pack as a player gets it. */
export interface PackLevel {
  /** Undefined if there is nothing to play. */
  readonly board?: Board;
  /** Why it cannot be played, or cannot be won. */
  readonly trouble?: string;
  readonly mostStars: 0 | 1 | 3;
}

export function packLevelOf(text: string): PackLevel {
  const drawn = packBoard(text);
  if (!drawn) return { trouble: PACKS.unreadable, mostStars: 0 };
  const board = asPlayed(drawn);
  if (isLevel(board)) {
    const flaw = !isContest(board) && flawOf(board);
    if (flaw) return { board, trouble: PACKS.cannotBeWon(flawSentence(board, flaw)), mostStars: 0 };
    return { board, mostStars: isContest(board) ? 0 : board.stars ? 3 : 1 };
  }
  if ((isTurning(board) ? tileCount(board) : board.tray.length) === 0) return { trouble: PACKS.empty, mostStars: 0 };
  if (isTurning(board) && isSolved(board)) return { trouble: PACKS.alwaysSolved, mostStars: 0 };
  const hopeless = isTurning(board)
    ? isSolvable(board) === false
    : finishWithin(ROUTE_STEPS, solveRoute(board))?.solutions === 0;
  return hopeless ? { board, trouble: PACKS.unsolvable, mostStars: 0 } : { board, mostStars: 3 };
}

/** A pack's menus are built again after every press, and judging a hundred levels is too slow for that. */
const JUDGED = new WeakMap<readonly string[], readonly PackLevel[]>();

export function packLevels({ levels }: Pack): readonly PackLevel[] {
  const judged = JUDGED.get(levels) ?? levels.map(packLevelOf);
  JUDGED.set(levels, judged);
  return judged;
}

/** The pack as it is passed on: without what cannot be played, and with no puzzle's answer in its text. */
export function packToShare(pack: Pack): Pack {
  const levels = packLevels(pack).flatMap(({ board }, index) => {
    if (!board) return [];
    return isLevel(board) ? pack.levels[index] : writeBoard(board);
  });
  return { name: pack.name, levels };
}

/** Which of a pack's levels may be played, given the stars won in each. One with no star to win holds no other back. */
export function openInPack(stars: readonly number[], levels: readonly PackLevel[]): boolean[] {
  let offered = 0;
  return stars.map((won, index) => won > 0 || (levels[index].mostStars > 0 ? offered++ : offered) < CHOICE);
}
