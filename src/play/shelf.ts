import { packReplay, unpackReplay } from "../formats/replay.ts";
import { type PackedGame, type SavedGame, saveOf, writeSave } from "../formats/save.ts";
import { seedOf } from "../pipes/random.ts";
import type { Entries } from "./entries.ts";

const PREFIX = "game-";
/** Of unfinished games, and again of finished ones. */
const MOST_KEPT = 10;

/** The stored games, an entry each. A finished game is never overwritten, since a best may point to it. */
export class Shelf {
  private games = new Map<string, PackedGame>();
  /** Games that the store refused to take, or (as undefined) to drop. */
  private readonly unsaved = new Map<string, PackedGame | undefined>();
  /** The new ids of games that went on here after being finished elsewhere. */
  private readonly forks = new Map<string, string>();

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

  has(id: string): boolean {
    return this.games.has(id);
  }

  load(id: string): SavedGame | undefined {
    const packed = this.fetch(id);
    if (!packed) return undefined;
    const { order: _, ...game } = packed;
    const replay = this.entries.orSetAside(PREFIX + id, () => unpackReplay(game.replay));
    if (replay) return { ...game, replay };
    this.games.delete(id);
    this.unsaved.delete(id);
    return undefined;
  }

  /** Readies a game for `put`, under its own id unless that is taken. */
  pack(game: SavedGame): PackedGame {
    const order = Math.max(game.playedAt, ...this.list().map((other) => other.order + 1));
    const id = this.forks.get(game.id) ?? game.id;
    const [packed] = saveOf({ games: [{ ...game, id, order, replay: packReplay(game.replay) }] }).games;
    const held = this.fetch(id);
    const taken = held?.finished ? !isSameFinish(held, packed) : this.entries.isBarred(PREFIX + id);
    if (!taken) return packed;
    const fork = this.unique();
    this.forks.set(game.id, fork);
    return { ...packed, id: fork };
  }

  put(game: PackedGame): void {
    this.games.set(game.id, game);
    this.store(game.id, game);
  }

  /** Takes in a game from another profile, unless the one here has got further. Returns its id here. */
  adopt(game: PackedGame): string {
    const held = this.fetch(game.id);
    if (held?.finished && game.finished && !isSameFinish(held, game)) {
      // Named by its result, so that importing it again adds nothing.
      const id = game.id.slice(0, 50) + seedOf(game.id + JSON.stringify(game.replay.result)).toString(36);
      return this.adopt({ ...game, id });
    }
    const further = held && !held.finished && (game.finished || game.replay.result.ticks > held.replay.result.ticks);
    if (further || (!held && !this.entries.isBarred(PREFIX + game.id))) this.put(game);
    return game.id;
  }

  forget(id: string): void {
    this.drop(this.forks.get(id) ?? id);
  }

  /** Drops the oldest games, except those that `bests` names. */
  prune(bests: readonly string[]): void {
    const old = [false, true].flatMap((finished) => this.list(finished).slice(MOST_KEPT));
    for (const { id } of old) if (!bests.includes(id)) this.drop(id);
  }

  /** The keys of finished games, oldest first, but with those that `bests` names last. */
  spare(bests: readonly string[]): string[] {
    const ids = this.list(true).map(({ id }) => id);
    const rank = (id: string) => Number(bests.includes(id));
    const stored = ids.filter((id) => !this.unsaved.has(id)).reverse();
    return stored.sort((one, other) => rank(one) - rank(other)).map((id) => PREFIX + id);
  }

  /** Tries again whatever the store refused. */
  flush(): void {
    for (const [id, game] of [...this.unsaved]) this.store(id, game);
  }

  private drop(id: string): void {
    if (this.games.delete(id)) this.store(id, undefined);
  }

  private store(id: string, game: PackedGame | undefined): void {
    const key = PREFIX + id;
    this.unsaved.set(id, game);
    if (game ? this.entries.write(key, writeSave({ games: [game] })) : this.entries.remove(key))
      this.unsaved.delete(id);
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

function isSameFinish(one: PackedGame, other: PackedGame): boolean {
  return other.finished && JSON.stringify(one.replay.result) === JSON.stringify(other.replay.result);
}
