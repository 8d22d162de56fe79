import { packReplay, TooLongError, unpackReplay } from "../formats/saves/replay.ts";
import { seedOf } from "../pipes/random.ts";
import type { Entries } from "./entries.ts";
import { type PackedGame, type SavedGame, saveOf } from "./save.ts";

const PREFIX = "game-";
/** Of the latest finished games, of the latest unfinished ones, and of the older unfinished ones with most in them. */
const MOST_KEPT = 10;

/** Where a game in hand is kept, and the `order` that it had when last read or written from here. */
export interface Slot {
  id: string;
  order?: number;
}

/** The stored games, an entry each. */
export class SavedGames {
  private games = new Map<string, PackedGame>();
  /** Games that the store refused to take, or (as undefined) to drop. */
  private readonly unsaved = new Map<string, PackedGame | undefined>();

  constructor(
    private readonly entries: Entries,
    private readonly unique: () => string,
  ) {}

  get saved(): boolean {
    return this.unsaved.size === 0;
  }

  refresh(): void {
    const keys = this.entries.keys(PREFIX);
    if (!keys) return;
    this.games = new Map();
    for (const id of [...keys.map((key) => key.slice(PREFIX.length)), ...this.unsaved.keys()]) this.fetch(id);
  }

  /** Newest first. */
  list(finished?: boolean): PackedGame[] {
    const games = [...this.games.values()].filter((game) => finished === undefined || game.finished === finished);
    return games.sort((one, other) => other.order - one.order);
  }

  recent(): PackedGame[] {
    return this.list(true).slice(0, MOST_KEPT);
  }

  load(id: string): (SavedGame & { slot: Slot }) | undefined {
    const game = this.fetch(id);
    if (!game) return undefined;
    const replay = this.entries.orSetAside(PREFIX + id, () => unpackReplay(game.replay));
    if (replay) return { ...game, replay, slot: { id, order: game.order } };
    this.games.delete(id);
    this.unsaved.delete(id);
    return undefined;
  }

  /** Makes sure that a slot is ours to write. If the game has gone on elsewhere too, ours moves, and both are kept. */
  claim(slot: Slot): void {
    if (!this.holds(slot)) Object.assign(slot, { id: this.unique(), order: undefined });
  }

  /** Saves a game as the latest. */
  put(slot: Slot, game: SavedGame): void {
    this.write(slot, game, Math.max(game.playedAt, ...this.list().map(({ order }) => order + 1)));
  }

  /** Saves a game in its old place among the others, unless it has gone on elsewhere. */
  touch(slot: Slot, game: SavedGame): void {
    const held = this.holds(slot) && this.games.get(slot.id);
    if (held) this.write(slot, { ...game, playedAt: held.playedAt }, held.order);
  }

  /** A game that has grown too long to be read back stays as it was last saved. */
  private write(slot: Slot, { replay, ...game }: SavedGame, order: number): void {
    try {
      const next = { ...this.games.get(slot.id), ...game, id: slot.id, order, replay: packReplay(replay) };
      this.store(slot.id, saveOf({ games: [next] }).games[0]);
      slot.order = order;
    } catch (error) {
      if (!(error instanceof TooLongError)) throw error;
      this.entries.say("long");
    }
  }

  /** Returns the game, unless it has gone on elsewhere and so stays. */
  forget(slot: Slot): PackedGame | undefined {
    return this.holds(slot) ? this.remove(slot.id) : undefined;
  }

  /** Returns the game, if there was one. */
  remove(id: string): PackedGame | undefined {
    const game = this.fetch(id);
    if (game) this.store(id, undefined);
    return game;
  }

  /** Takes in a game from another profile, unless the one here has got further. Returns its id here. */
  adopt(game: PackedGame): string {
    const held = this.fetch(game.id);
    const result = JSON.stringify(game.replay.result);
    if (held?.finished && game.finished && result !== JSON.stringify(held.replay.result)) {
      // Named by its result, so that importing it again adds nothing.
      return this.adopt({ ...game, id: game.id.slice(0, 50) + seedOf(game.id + result).toString(36) });
    }
    const further = held && !held.finished && (game.finished || lengthOf(game) > lengthOf(held));
    if (further || (!held && !this.entries.isBarred(PREFIX + game.id))) this.store(game.id, game);
    return game.id;
  }

  /** Retries what the store refused. Drops and returns the games least missed, never one that `tabled` names. */
  tidy(tabled: ReadonlySet<string>): PackedGame[] {
    const [unfinished, finished] = [false, true].map((kind) => this.list(kind).slice(MOST_KEPT));
    const slight = unfinished.sort((one, other) => lengthOf(other) - lengthOf(one)).slice(MOST_KEPT);
    for (const [id, game] of [...this.unsaved]) this.store(id, game);
    const dropped = [...slight, ...finished].filter(({ id }) => !tabled.has(id));
    for (const { id } of dropped) this.store(id, undefined);
    return dropped;
  }

  /** The keys of the stored, finished games that `bests` does not name: oldest first, and those in a table last. */
  spare(bests: readonly string[], tabled: ReadonlySet<string>): string[] {
    const games = this.list(true).filter(({ id }) => !this.unsaved.has(id) && !bests.includes(id));
    const missed = ({ id }: PackedGame) => Number(tabled.has(id));
    return games
      .reverse()
      .sort((one, other) => missed(one) - missed(other))
      .map(({ id }) => PREFIX + id);
  }

  private holds({ id, order }: Slot): boolean {
    const held = this.fetch(id);
    return held ? held.order === order && !held.finished : !this.entries.isBarred(PREFIX + id);
  }

  private store(id: string, game: PackedGame | undefined): void {
    const key = PREFIX + id;
    this.unsaved.set(id, game);
    this.fetch(id);
    if (game ? this.entries.write(key, { games: [game] }) : this.entries.remove(key)) this.unsaved.delete(id);
  }

  /** A game as it now stands, whoever last wrote it. */
  private fetch(id: string): PackedGame | undefined {
    const stored = () => this.entries.read(PREFIX + id)?.games.find((game) => game.id === id);
    const game = this.unsaved.has(id) ? this.unsaved.get(id) : stored();
    if (game) this.games.set(id, game);
    else this.games.delete(id);
    return game;
  }
}

/** How much play has gone into a game. */
function lengthOf({ replay }: PackedGame): number {
  return replay.rounds.reduce((sum, { commands }) => sum + commands.length, 0);
}
