import * as v from "valibot";
import { type Board, isLevel } from "../../game/families.ts";
import type { Start } from "../../game/replay.ts";
import type { Level } from "../../laying/level.ts";
import type { Tuning } from "../../laying/tuning.ts";
import { checkPlayable, readBoard, writeBoard } from "../boards/boards.ts";
import { FormatError } from "../parsing/error.ts";
import { whole, within } from "./document.ts";

/** Several times the text of the largest board with every wall up. */
const LONGEST_BOARD = 500_000;

export const StartSchema = v.object({
  board: v.string(),
  deal: whole(0, 2 ** 32 - 1),
  tuning: v.optional(v.record(v.string(), whole(0, 1e9))),
});

/** A start may leave these out of its tuning, and then they mean this, whatever today's default. */
const UNSAID: Partial<Tuning> = { deckSets: 0 };

type PackedStart = v.InferOutput<typeof StartSchema>;

/** A game in progress is written every second, and its boards never change. */
const texts = new WeakMap<Board, string>();

/** Board text names only the tuning that differs from today's defaults, so the whole of it goes alongside. */
export function packStart({ board, deal }: Start): PackedStart {
  const text = texts.get(board) ?? writeBoard(board);
  texts.set(board, text);
  return { board: text, deal, ...(isLevel(board) && { tuning: { ...board.tuning } }) };
}

export function unpackStart({ board: text, deal, tuning }: PackedStart): Start {
  if (text.length > LONGEST_BOARD) throw new FormatError("Its board is far too big to play.");
  const board = within("Its board cannot be read.", () => readBoard(text));
  checkPlayable(board);
  return { board: isLevel(board) ? retuned(board, { ...UNSAID, ...tuning }) : board, deal };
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
  return within("Its tuning is out of range.", () => readBoard(writeBoard({ ...level, tuning })));
}
