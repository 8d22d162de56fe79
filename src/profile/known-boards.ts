import type { Replay, Start } from "../game/replay.ts";
import type { Records } from "./merge.ts";
import { saveOf } from "./save.ts";
import { fingerprintOf } from "./shelf.ts";
import type { StoredRecords } from "./stored-records.ts";

/** How a player has come to know a board: they had help on it, or saw it to its end. */
export type Knowledge = "helped" | "finished";

type Known = Pick<Records, "helpedBoards" | "finishedBoards">;

/** The boards on which the player can no longer set an unassisted record, by whatever way they come back to them. */
export class KnownBoards {
  constructor(private readonly history: StoredRecords) {}

  recall(start: Start): Knowledge | undefined {
    const { helpedBoards, finishedBoards } = this.history.records;
    const name = nameOf(start);
    return helpedBoards.includes(name) ? "helped" : finishedBoards.includes(name) ? "finished" : undefined;
  }

  /** Notes what playing or watching a game has shown. */
  remember(replay: Replay): void {
    const { records } = this.history;
    const shown = knownFrom([replay]);
    const isNew = (part: keyof Known) => shown[part].some((name) => !records[part].includes(name));
    if (isNew("helpedBoards") || isNew("finishedBoards")) this.history.add(saveOf(shown));
  }
}

export function knownFrom(replays: readonly Replay[]): Known {
  const ended = ({ rounds, result }: Replay) => (result.outcome === "unfinished" ? rounds.slice(0, -1) : rounds);
  return {
    helpedBoards: replays.flatMap(({ assisted, rounds }) => (assisted ? rounds.map(nameOf) : [])),
    finishedBoards: replays.flatMap((replay) => (replay.assisted ? [] : ended(replay).map(nameOf))),
  };
}

/** A board's layout and deal. Its name, walls, speed and scoring are left out, as changing them makes it no less known. */
function nameOf({ board, deal }: Start): string {
  const squares = "tiles" in board ? board.tiles : board.pieces.map(({ kind, mask }) => kind + mask);
  // Small Routes often have the same ground, and are told apart by their trays.
  const pieces = "tray" in board ? board.tray.toSorted() : typeof deal === "number" ? deal : deal.lists[0];
  return fingerprintOf(`${board.grid.width} ${pieces} ${squares.join()}`);
}
