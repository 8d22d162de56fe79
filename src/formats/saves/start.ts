import * as v from "valibot";
import { type Board, isLevel } from "../../game/families.ts";
import type { Start } from "../../game/replay.ts";
import type { Level } from "../../laying/level.ts";
import { PIPES } from "../../laying/piece.ts";
import { RUSH_TUNING, type Tuning } from "../../laying/tuning.ts";
import type { Mask } from "../../pipes/side.ts";
import { checkPlayable, readOwnText, writeOwnText } from "../boards/board-text.ts";
import { expected, FormatError } from "../parsing/error.ts";
import { whole, within } from "./document.ts";

/** Several times the text of the largest board with every wall up. */
const LONGEST_BOARD = 500_000;

/** A deal that lists its pieces has a list for each round of a duel. */
const MOST_LISTS = 100;

export const StartSchema = v.object({
  board: v.string(),
  deal: v.union([whole(0, 2 ** 32 - 1), v.pipe(v.array(v.string()), v.maxLength(MOST_LISTS))]),
  tuning: v.optional(v.record(v.string(), whole(0, 1e9))),
});

/** The numbers that every release has written. */
const ALWAYS_SAID = (
  "pipePoints extraPipePoints bonusPoints extraBonusPoints crossPoints drainPoints earlyPoints crossGoal " +
  "crossGoalPoints replaceCost replaceDelay unusedCost fastSpeed reservoirTime pumpReach pumpSpeed straightWeight " +
  "elbowWeight crossWeight drought"
).split(" ");

/** A start may lack any other, and then it has the rule as first released. */
const UNSAID: Partial<Tuning> = {
  ...Object.fromEntries(Object.entries(RUSH_TUNING).filter(([field]) => !ALWAYS_SAID.includes(field))),
  deckSets: 0,
};

type PackedStart = v.InferOutput<typeof StartSchema>;

/** A game in progress is written every second, and its boards never change. */
const packedBoards = new WeakMap<Board, Omit<PackedStart, "deal">>();

/** Refuses a board that would not be read back. */
export function packStart({ board, deal }: Start): PackedStart {
  const { board: text, tuning } = packedBoards.get(board) ?? packBoard(board);
  return {
    board: text,
    deal: typeof deal === "number" ? deal : deal.lists.map(writePieces),
    ...(tuning && { tuning }),
  };
}

/** Board text names only the tuning that differs from today's defaults, so the numbers go alongside. */
function packBoard(board: Board): Omit<PackedStart, "deal"> {
  const tuning = isLevel(board) ? { ...board.tuning } : undefined;
  const packed = { board: writeOwnText(board), tuning };
  unpackStart({ ...packed, deal: 0 });
  packedBoards.set(board, packed);
  return packed;
}

export function unpackStart({ board: text, deal, tuning }: PackedStart): Start {
  if (text.length > LONGEST_BOARD) throw new FormatError("Its board is far too big to play.");
  const board = within("Its board cannot be read.", () => readOwnText(text));
  checkPlayable(board);
  const dealt = typeof deal === "number" ? deal : { lists: deal.map(readPieces) };
  return { board: isLevel(board) ? retuned(board, { ...UNSAID, ...tuning }) : board, deal: dealt };
}

/** Each piece is its mask, as a hexadecimal digit. */
export function writePieces(pieces: readonly Mask[]): string {
  return pieces.map((mask) => mask.toString(16)).join("");
}

export function readPieces(text: string): Mask[] {
  return Array.from(text, (digit) => {
    const mask = Number.parseInt(digit, 16);
    if (!PIPES.includes(mask)) throw expected(`each piece of its deal to be one of ${writePieces(PIPES)}`, digit);
    return mask;
  });
}

function retuned(level: Level, recorded: Record<string, number>): Board {
  const tuning = { ...level.tuning };
  const fields = Object.keys(tuning) as (keyof Tuning)[];
  if (fields.every((field) => recorded[field] === tuning[field])) return level;
  for (const field of fields) {
    if (recorded[field] === undefined) throw new FormatError(`Its tuning has no ${field}.`);
    tuning[field] = recorded[field];
  }
  // Board text knows each number's range.
  return within("Its tuning is out of range.", () => readOwnText(writeOwnText({ ...level, tuning })));
}
