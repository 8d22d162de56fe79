import { FormatError } from "../formats/parsing/error.ts";
import { unpackReplay } from "../formats/saves/replay.ts";
import {
  type PackedGame,
  type Request,
  readSave,
  type Save,
  type SavedGame,
  type Settings,
  writeSave,
} from "../formats/saves/save.ts";
import type { Mode } from "../game/families.ts";
import type { Result } from "../game/rules.ts";
import { ASIDE, Entries, type Trouble } from "./entries.ts";
import { bestOf, booking, changing, dailyOf, settingsOf } from "./records.ts";
import { SavedGames, type Slot } from "./saved-games.ts";
import type { Store } from "./store.ts";
import { StoredRecords } from "./stored-records.ts";
import { type Day, streakOf } from "./streak.ts";

/** A game as a menu shows it. */
export interface Listed {
  readonly id: string;
  readonly playedAt: number;
  readonly request: Request;
  readonly title: string;
  readonly assisted: boolean;
  readonly result: Result;
}

interface World {
  now(): number;
  /** Lower-case letters and digits, never the same twice in any tab or terminal. */
  unique(): string;
}

/** All that the player keeps: settings, results and games. Whatever the store does, it works on from memory. */
export class Profile {
  private readonly entries: Entries;
  private readonly stored: StoredRecords;
  private readonly games: SavedGames;

  constructor(
    store: Store,
    private readonly world: World,
    warn: (trouble: Trouble) => void,
  ) {
    const unique = () => world.unique();
    this.entries = new Entries(store, unique, warn, () => this.games.spare(this.bestIds()));
    this.stored = new StoredRecords(this.entries, unique);
    this.games = new SavedGames(this.entries, unique);
    const setAside = this.entries.keys(ASIDE) ?? [];
    this.refresh();
    for (const key of setAside) this.recover(key);
  }

  get settings(): Settings {
    return settingsOf(this.stored.records);
  }

  /** Whether the store holds everything, so that nothing would be lost by closing now. */
  get saved(): boolean {
    return this.stored.saved && this.games.saved;
  }

  change(settings: Partial<Settings>): void {
    this.stored.refresh();
    this.stored.add(changing(this.stored.records, settings, this.world.now()));
  }

  /** Takes in what other tabs or terminals wrote. */
  refresh(): void {
    // The reverse of the order of writing, so that a best's game is never seen without its result, and pruned.
    this.games.refresh();
    this.stored.refresh();
  }

  /** Saves a game in progress, over its last save. */
  keep(slot: Slot, game: SavedGame): void {
    this.games.claim(slot);
    const isNew = slot.order === undefined;
    this.games.put(slot, game);
    if (isNew) this.tidy();
    this.stored.flush();
  }

  /** Saves a game for the last time and books its result. Returns whether that beats an earlier best. */
  finish(slot: Slot, game: SavedGame, stars?: number): boolean {
    this.refresh();
    this.games.claim(slot);
    const rival = this.best(game.request, game.replay.assisted);
    const booked = booking(this.stored.records, slot.id, game, stars);
    this.stored.add(booked);
    this.games.put(slot, game);
    this.tidy();
    return rival !== undefined && booked.bests.length > 0;
  }

  forget(slot: Slot): void {
    this.games.forget(slot);
  }

  unfinished(): Listed[] {
    return this.games.list(false).map(listed);
  }

  recent(): Listed[] {
    return this.games.recent().map(listed);
  }

  /** A best outlives its replay if that is damaged or would not fit, and then `load` finds nothing. */
  bests(): Listed[] {
    return this.stored.records.bests.toSorted((a, b) => b.playedAt - a.playedAt);
  }

  load(id: string): (SavedGame & { slot: Slot }) | undefined {
    return this.games.load(id);
  }

  best(request: Request, assisted: boolean): Result | undefined {
    return bestOf(this.stored.records, request, assisted)?.result;
  }

  /** The most stars won unassisted, or failing that assisted. */
  stars(level: number): { stars: number; assisted: boolean } {
    const won = this.stored.records.stars.filter((entry) => entry.level === level);
    const { stars, assisted } = won.find((entry) => !entry.assisted) ?? won[0] ?? { stars: 0, assisted: false };
    return { stars, assisted };
  }

  daily(mode: Mode, date: string): (Result & { assisted: boolean }) | undefined {
    const daily = dailyOf(this.stored.records, mode, date);
    return daily && { ...daily.result, assisted: daily.assisted };
  }

  streak(mode: Mode, today: Day): number {
    const days = this.stored.records.dailies.filter((daily) => daily.mode === mode);
    return streakOf(days, today);
  }

  export(): string {
    this.refresh();
    return writeSave({ ...this.stored.records, games: this.games.list() });
  }

  /** Merges a profile into this one. If any of it is damaged, it throws a FormatError and changes nothing. */
  import(text: string): Save {
    const save = readSave(text);
    for (const game of save.games) unpackReplay(game.replay);
    this.refresh();
    const ids = new Map(save.games.map((game) => [game.id, this.games.adopt(game)]));
    this.stored.add({ ...save, bests: save.bests.map((best) => ({ ...best, id: ids.get(best.id) ?? best.id })) });
    return save;
  }

  /** What an earlier start set aside may be readable now, by a newer release or after mending. */
  private recover(key: string): void {
    try {
      this.import(this.entries.text(key) ?? "");
      if (this.saved) this.entries.remove(key);
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
    }
  }

  private tidy(): void {
    this.refresh();
    this.games.tidy(this.bestIds());
  }

  private bestIds(): string[] {
    return this.stored.records.bests.map(({ id }) => id);
  }
}

function listed({ id, playedAt, request, replay: { title, assisted, result } }: PackedGame): Listed {
  return { id, playedAt, request, title, assisted, result };
}
