import { packReplay, TooLongError, unpackReplay } from "../formats/saves/replay.ts";
import type { Entries } from "./entries.ts";
import { type PackedGame, type SavedGame, saveOf } from "./save.ts";
import { type Copy, copyOf, Shelf } from "./shelf.ts";
import { SHELF_PREFIXES, UNFINISHED_PREFIX } from "./store.ts";

/** How many of the games finished here are kept for being the latest. */
export const MOST_RECENT = 200;

/** Unfinished games; those finished here; and finished games that were imported, which never roll off. */
export type GameList = "open" | "done" | "imported";

/** Where a game in hand is kept, and its state when last read or written from here. Its id changes if it forks. */
export interface SaveSlot {
  id: string;
  order?: number;
  key?: string;
  /** As last stored, with whatever a later release has added to it. */
  stored?: PackedGame;
}

/** The stored games. */
export class SavedGames {
  readonly shelf: Shelf<"games">;

  constructor(
    private readonly entries: Entries,
    unique: () => string,
    private readonly forked: () => void,
  ) {
    this.shelf = new Shelf(entries, unique, "games", { orderOf: ({ order }) => order, follows, forked });
  }

  /** The latest first. */
  copies(...lists: GameList[]): Copy[] {
    return this.shelf.copies().filter(({ list }) => lists.includes(list as GameList));
  }

  /** The latest unfinished game, as a rule without looking at any other. */
  latest(): PackedGame | undefined {
    const key = this.entries.keys(UNFINISHED_PREFIX).sort().at(-1);
    const copy = key === undefined ? undefined : copyOf(key);
    if (!copy) return undefined;
    const mark = `-${copy.id}-`;
    const isAlone = this.entries.keys(SHELF_PREFIXES.games).every((other) => other === key || !other.includes(mark));
    const quick = isAlone ? this.shelf.read(copy) : undefined;
    if (quick) return quick;
    for (const other of this.copies("open")) {
      const game = this.shelf.read(other);
      if (game) return game;
    }
    return undefined;
  }

  load(id: string): (SavedGame & { slot: SaveSlot }) | undefined {
    const copy = this.shelf.find(id);
    const stored = copy && this.shelf.read(copy);
    if (!copy || !stored) return undefined;
    const replay = this.entries.orSetAside(copy.key, () => unpackReplay(stored.replay));
    if (replay) return { ...stored, replay, slot: { id, order: stored.order, key: copy.key, stored } };
    this.shelf.refresh();
    return undefined;
  }

  /**
   * Saves a game as the latest. If it has gone another way elsewhere too, ours takes a new id, and both are kept.
   * `first` is called when the slot has the id, and before anything is written.
   */
  put(slot: SaveSlot, game: SavedGame, first?: () => void): void {
    // The clock may have been set back.
    const order = Math.max(game.playedAt, (this.shelf.copies()[0]?.order ?? 0) + 1);
    this.write(slot, game, order, first);
  }

  /** Saves a game in its old place among the others, unless it has gone on elsewhere. */
  touch(slot: SaveSlot, game: SavedGame): void {
    const { stored } = slot;
    if (stored && this.ownCopy(slot)) this.write(slot, { ...game, playedAt: stored.playedAt }, stored.order);
  }

  /** Removes a game, unless it has gone on elsewhere. */
  forget(slot: SaveSlot): void {
    const copy = this.ownCopy(slot);
    if (copy) this.shelf.remove(copy);
  }

  private ownCopy({ id, key }: SaveSlot): Copy | undefined {
    const copy = this.shelf.find(id);
    return copy?.key === key ? copy : undefined;
  }

  private write(slot: SaveSlot, game: SavedGame, order: number, first?: () => void): void {
    const packed = this.pack(slot, game, order);
    const place = packed && this.shelf.placeOf(packed, slot.key);
    if (place && place.outcome !== "held" && place.id !== slot.id) this.forked();
    if (place && (place.outcome !== "held" || game.finished)) slot.id = place.id;
    first?.();
    if (!place || place.outcome === "held") return;
    const copy = this.shelf.put(place, packed, game.finished ? "done" : "open");
    Object.assign(slot, { order, key: copy.key, stored: this.shelf.read(copy) });
  }

  /** A game that has grown too long to be read back stays as it was last saved. */
  private pack({ id, stored }: SaveSlot, { replay, ...game }: SavedGame, order: number): PackedGame | undefined {
    try {
      return saveOf({ games: [{ ...stored, ...game, id, order, replay: packReplay(replay) }] }).games[0];
    } catch (error) {
      if (!(error instanceof TooLongError)) throw error;
      this.entries.say("long");
      return undefined;
    }
  }
}

/** Whether a game has every command of another, and any help that it had. Time that merely passed is no work. */
function follows(later: PackedGame, earlier: PackedGame): boolean {
  const [ahead, behind] = [later.replay, earlier.replay];
  const continues = behind.rounds.every(({ deal, commands }, index) => {
    const round = ahead.rounds[index];
    return (
      JSON.stringify(round?.deal) === JSON.stringify(deal) &&
      (commands === "" || `${round.commands} `.startsWith(`${commands} `))
    );
  });
  if (!continues || later.request.seed !== earlier.request.seed || (behind.assisted && !ahead.assisted)) return false;
  const same = ahead.rounds.length === behind.rounds.length && lastCommands(later) === lastCommands(earlier);
  if (earlier.finished) return later.finished && same && ahead.result.ticks === behind.result.ticks;
  return !same || later.finished || ahead.assisted !== behind.assisted || ahead.result.ticks >= behind.result.ticks;
}

function lastCommands({ replay: { rounds } }: PackedGame): string {
  return rounds[rounds.length - 1].commands;
}
