import type { Request } from "../catalog/request.ts";
import { FormatError } from "../formats/parsing/error.ts";
import { unpackReplay } from "../formats/saves/replay.ts";
import type { Mode } from "../game/families.ts";
import type { Result } from "../game/rules.ts";
import { ASIDE, Entries, type Trouble } from "./entries.ts";
import { Packs } from "./packs.ts";
import { bestOf, booking, changing, dailyOf, isPractice, settingsOf } from "./records.ts";
import { type PackedGame, readSave, type Save, type SavedGame, type Settings, saveOf, writeSave } from "./save.ts";
import { SavedGames, type Slot } from "./saved-games.ts";
import type { Store } from "./store.ts";
import { StoredRecords } from "./stored-records.ts";
import { type Day, streakOf } from "./streak.ts";
import { type Table, tablesOf } from "./tables.ts";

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
  readonly packs: Packs;
  private readonly entries: Entries;
  private readonly stored: StoredRecords;
  private readonly games: SavedGames;
  private known?: { readonly records: object; readonly settings: Settings };

  constructor(
    store: Store,
    private readonly world: World,
    warn: (trouble: Trouble) => void,
  ) {
    const unique = () => world.unique();
    this.entries = new Entries(store, unique, warn, () =>
      this.games.spare(
        this.bests().map(({ id }) => id),
        this.tabled(),
      ),
    );
    this.stored = new StoredRecords(this.entries, unique);
    this.packs = new Packs(this.stored, () => world.now());
    this.games = new SavedGames(this.entries, unique);
    const setAside = this.entries.keys(ASIDE) ?? [];
    this.refresh();
    for (const key of setAside) this.recover(key);
  }

  get settings(): Settings {
    // It is asked for many times in each frame.
    const { records } = this.stored;
    if (this.known?.records !== records) this.known = { records, settings: settingsOf(records) };
    return this.known.settings;
  }

  /** Whether the store holds everything, so that nothing would be lost by closing now. */
  get saved(): boolean {
    return this.stored.saved && this.games.saved;
  }

  /** A measure of how much there is to lose. */
  get resultCount(): number {
    const { bests, finishes, stars, dailies } = this.stored.records;
    return bests.length + finishes.length + stars.length + dailies.length;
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

  /** Saves a game in which only the clock has moved, without making it the one to continue. */
  keepClock(slot: Slot, game: SavedGame): void {
    this.games.touch(slot, game);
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
    const game = this.games.forget(slot);
    if (game) this.noteEnded([game]);
  }

  /** Deletes a saved game. Any result that it set stays in the records. */
  delete(id: string): void {
    const game = this.games.remove(id);
    if (game?.finished) this.noteEnded([game]);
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

  /** A table for each kind of game played, the latest played first. */
  tables(): Table[] {
    return tablesOf([...this.stored.records.bests, ...this.stored.records.finishes]);
  }

  hasPassed(lesson: string): boolean {
    return this.stored.records.lessons.some(({ name }) => name === lesson);
  }

  /** When each feat was first done, by its id. */
  feats(): ReadonlyMap<string, number> {
    return new Map(this.stored.records.feats.map(({ id, at }) => [id, at]));
  }

  addFeats(ids: readonly string[]): void {
    this.stored.add(saveOf({ feats: ids.map((id) => ({ id, at: this.world.now() })) }));
  }

  /** The highest level that any Rush run has climbed to. */
  get reached(): number {
    return this.stored.records.reached[0]?.level ?? 1;
  }

  reach(level: number): void {
    if (level > this.reached) this.stored.add(saveOf({ reached: [{ level }] }));
  }

  isPractice(request: Request): boolean {
    return isPractice(this.stored.records, request);
  }

  load(id: string): (SavedGame & { slot: Slot }) | undefined {
    return this.games.load(id);
  }

  best(request: Request, assisted: boolean): Result | undefined {
    return bestOf(this.stored.records, request, assisted)?.result;
  }

  /** The most stars won, and whether so many took assistance. */
  stars(level: number): { stars: number; assisted: boolean } {
    const won = this.stored.records.stars.filter((entry) => entry.level === level);
    const stars = Math.max(0, ...won.map((entry) => entry.stars));
    return { stars, assisted: stars > 0 && !won.some((entry) => entry.stars === stars && !entry.assisted) };
  }

  daily(mode: Mode, date: string): (Result & { assisted: boolean; late: boolean }) | undefined {
    const daily = dailyOf(this.stored.records, mode, date);
    return daily && { ...daily.result, assisted: daily.assisted, late: daily.late ?? false };
  }

  streak(mode: Mode, today: Day): number {
    const days = this.stored.records.dailies.filter((daily) => daily.mode === mode && !daily.late);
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
    const ended = new Map(this.stored.records.ended.map(({ id, at }) => [id, at]));
    const games = save.games.filter(({ id, finished, order }) => finished || order > (ended.get(id) ?? -Infinity));
    const ids = new Map(games.map((game) => [game.id, this.games.adopt(game)]));
    const renamed = (list: Save["bests"]) => list.map((finish) => ({ ...finish, id: ids.get(finish.id) ?? finish.id }));
    this.stored.add({ ...save, bests: renamed(save.bests), finishes: renamed(save.finishes) });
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
    this.noteEnded(this.games.tidy(this.tabled()).filter(({ finished }) => finished));
  }

  /** Remembers games that are over and gone, so that an old export cannot bring them back as unfinished. */
  private noteEnded(games: readonly PackedGame[]): void {
    if (games.length > 0) this.stored.add(saveOf({ ended: games.map(({ id, order }) => ({ id, at: order })) }));
  }

  private tabled(): Set<string> {
    return new Set(this.tables().flatMap(({ top }) => top.map(({ id }) => id)));
  }
}

function listed({ id, playedAt, request, replay: { title, assisted, result } }: PackedGame): Listed {
  return { id, playedAt, request, title, assisted, result };
}
