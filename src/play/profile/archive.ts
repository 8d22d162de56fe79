import { FormatError } from "../../formats/error.ts";
import type { Mode } from "../../formats/options.ts";
import { type Result, unpackReplay } from "../../formats/replay.ts";
import {
  type PackedGame,
  type Request,
  readSave,
  type Save,
  type SavedGame,
  type Settings,
  writeSave,
} from "../../formats/save.ts";
import type { Store } from "../store.ts";
import { ASIDE, Entries, type Trouble } from "./entries.ts";
import { bestOf, booking, changing, dailyOf, settingsOf } from "./ledger.ts";
import { Results } from "./results.ts";
import { Shelf, type Slot } from "./shelf.ts";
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
export class Archive {
  private readonly entries: Entries;
  private readonly results: Results;
  private readonly shelf: Shelf;

  constructor(
    store: Store,
    private readonly world: World,
    warn: (trouble: Trouble) => void,
  ) {
    const unique = () => world.unique();
    this.entries = new Entries(store, unique, warn, () => this.shelf.spare(this.bestIds()));
    this.results = new Results(this.entries, unique);
    this.shelf = new Shelf(this.entries, unique);
    const setAside = this.entries.keys(ASIDE) ?? [];
    this.refresh();
    for (const key of setAside) this.recover(key);
  }

  get settings(): Settings {
    return settingsOf(this.results.ledger);
  }

  /** Whether the store holds everything, so that nothing would be lost by closing now. */
  get saved(): boolean {
    return this.results.saved && this.shelf.saved;
  }

  change(settings: Partial<Settings>): void {
    this.results.refresh();
    this.results.add(changing(this.results.ledger, settings, this.world.now()));
  }

  /** Takes in what other tabs or terminals wrote. */
  refresh(): void {
    // The reverse of the order of writing, so that a best's game is never seen without its result, and pruned.
    this.shelf.refresh();
    this.results.refresh();
  }

  /** Saves a game in progress, over its last save. */
  keep(slot: Slot, game: SavedGame): void {
    this.shelf.claim(slot);
    const isNew = slot.order === undefined;
    this.shelf.put(slot, game);
    if (isNew) this.tidy();
    this.results.flush();
  }

  /** Saves a game for the last time and books its result. Returns whether that beats an earlier best. */
  finish(slot: Slot, game: SavedGame, stars?: number): boolean {
    this.refresh();
    this.shelf.claim(slot);
    const rival = this.best(game.request, game.replay.assisted);
    const booked = booking(this.results.ledger, slot.id, game, stars);
    this.results.add(booked);
    this.shelf.put(slot, game);
    this.tidy();
    return rival !== undefined && booked.bests.length > 0;
  }

  forget(slot: Slot): void {
    this.shelf.forget(slot);
  }

  unfinished(): Listed[] {
    return this.shelf.list(false).map(listed);
  }

  recent(): Listed[] {
    return this.shelf.recent().map(listed);
  }

  /** A best outlives its replay if that is damaged or would not fit, and then `load` finds nothing. */
  bests(): Listed[] {
    return this.results.ledger.bests.toSorted((a, b) => b.playedAt - a.playedAt);
  }

  load(id: string): (SavedGame & { slot: Slot }) | undefined {
    return this.shelf.load(id);
  }

  best(request: Request, assisted: boolean): Result | undefined {
    return bestOf(this.results.ledger, request, assisted)?.result;
  }

  /** The most stars won unassisted, or failing that assisted. */
  stars(level: number): { stars: number; assisted: boolean } {
    const won = this.results.ledger.stars.filter((entry) => entry.level === level);
    const { stars, assisted } = won.find((entry) => !entry.assisted) ?? won[0] ?? { stars: 0, assisted: false };
    return { stars, assisted };
  }

  daily(mode: Mode, date: string): (Result & { assisted: boolean }) | undefined {
    const daily = dailyOf(this.results.ledger, mode, date);
    return daily && { ...daily.result, assisted: daily.assisted };
  }

  streak(mode: Mode, today: Day): number {
    const days = this.results.ledger.dailies.filter((daily) => daily.mode === mode);
    return streakOf(days, today);
  }

  export(): string {
    this.refresh();
    return writeSave({ ...this.results.ledger, games: this.shelf.list() });
  }

  /** Merges a profile into this one. If any of it is damaged, it throws a FormatError and changes nothing. */
  import(text: string): Save {
    const save = readSave(text);
    for (const game of save.games) unpackReplay(game.replay);
    this.refresh();
    const ids = new Map(save.games.map((game) => [game.id, this.shelf.adopt(game)]));
    this.results.add({ ...save, bests: save.bests.map((best) => ({ ...best, id: ids.get(best.id) ?? best.id })) });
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
    this.shelf.tidy(this.bestIds());
  }

  private bestIds(): string[] {
    return this.results.ledger.bests.map(({ id }) => id);
  }
}

function listed({ id, playedAt, request, replay: { title, assisted, result } }: PackedGame): Listed {
  return { id, playedAt, request, title, assisted, result };
}
