import type { Request } from "../catalog/request.ts";
import type { Mode } from "../game/families.ts";
import type { Replay } from "../game/replay.ts";
import type { Result } from "../game/rules.ts";
import type { StoreRefusal, Trouble } from "./entries.ts";
import { DeviceEntries } from "./entries.ts";
import { Holdings, type Imported, type Surroundings } from "./holdings.ts";
import { KnownBoards } from "./known-boards.ts";
import type { Packs } from "./packs.ts";
import type { LocalDay } from "./records.ts";
import { bestOf, booking, dailyOf, isPractice, streakOf } from "./records.ts";
import { type PackedGame, type SavedGame, saveOf } from "./save.ts";
import { MOST_RECENT, type SavedGames, type SaveSlot } from "./saved-games.ts";
import type { Settings } from "./settings.ts";
import { changesFor, settingsOf } from "./settings.ts";
import type { Copy } from "./shelf.ts";
import type { Store } from "./store.ts";
import type { Finish } from "./tables.ts";
import { type Table, tablesOf } from "./tables.ts";

/** A game as a menu shows it. */
export interface Listed extends Finish {
  /** Whether it is the second of two copies that went different ways. */
  readonly forked?: boolean;
  readonly imported?: boolean;
  /** Whether two people played against each other on one board. Of a drawn board, only its text says so. */
  readonly against?: boolean;
}

/** All that the player keeps: settings, results and games. Whatever the store does, it works on from memory. */
export class Profile {
  readonly packs: Packs;
  readonly boards: KnownBoards;
  readonly device: DeviceEntries;
  /** The game that this tab was playing before a reload, which it continues rather than another tab's. */
  preferred?: string;
  /** Called when a Daily has been finished. */
  dailyBooked?: () => void;
  private readonly holdings: Holdings;
  private readonly games: SavedGames;
  private known?: { readonly records: object; readonly settings: Settings };

  constructor(
    private readonly store: Store,
    private readonly surroundings: Surroundings,
    warn: (trouble: Trouble) => void,
  ) {
    this.holdings = new Holdings(store, surroundings, warn);
    this.games = this.holdings.games;
    this.packs = this.holdings.packs;
    this.boards = new KnownBoards(this.holdings.history);
    this.device = new DeviceEntries(this.holdings.entries);
    this.holdings.refresh();
    this.holdings.takeInStrays();
  }

  private get records() {
    return this.holdings.current.records;
  }

  private get history() {
    return this.holdings.history.records;
  }

  get settings(): Settings {
    // It is asked for many times in each frame.
    const { records } = this;
    if (this.known?.records !== records) this.known = { records, settings: settingsOf(records.settings) };
    return this.known.settings;
  }

  /** Why some of the profile is only in memory, and would be lost by closing now. */
  get refusal(): StoreRefusal | undefined {
    return this.holdings.entries.refusal;
  }

  get saved(): boolean {
    return !this.refusal;
  }

  /** Whether the store has given all that it was asked for. */
  get readable(): boolean {
    return !this.holdings.entries.unreadable;
  }

  /** Whether no game has ever been kept or finished. */
  get isNew(): boolean {
    const { bests, stars } = this.records;
    return bests.length + stars.length === 0 && !this.latest() && this.history.dailies.length === 0;
  }

  /** A measure of how much there is to lose. */
  get resultCount(): number {
    const { records, history } = this;
    return records.bests.length + records.stars.length + history.finishes.length + history.dailies.length;
  }

  change(settings: Partial<Settings>): void {
    this.holdings.refresh();
    this.holdings.addRecords(
      saveOf({ settings: changesFor(settings, this.records.settings, this.surroundings.now()) }),
    );
  }

  /** Takes in what other tabs or terminals wrote, and offers the store again whatever it refused. */
  refresh(): void {
    this.holdings.entries.retry();
    this.holdings.refresh();
  }

  /** Calls back once every game and pack can be seen, which in the page is a moment after it opens. */
  whenLoaded(call: () => void): void {
    if (!this.store.whenLoaded) call();
    else {
      this.store.whenLoaded(() => {
        this.holdings.refresh();
        call();
      });
    }
  }

  /** Calls back once `saved` is known for every change so far. */
  afterSaving(call: () => void): void {
    this.holdings.entries.afterChanges(call);
  }

  /** Saves a game in progress, in place of its last save. */
  keep(slot: SaveSlot, game: SavedGame): void {
    if (slot.order === undefined) this.refresh();
    else this.holdings.refresh();
    this.preferred = undefined;
    this.games.put(slot, game);
    this.boards.remember(game.replay);
  }

  /** Saves a game in which only the clock has moved, without making it the one to continue. */
  keepClock(slot: SaveSlot, game: SavedGame): void {
    this.holdings.refresh();
    this.games.touch(slot, game);
  }

  /** Saves a game for the last time and books its result. Returns whether that beats an earlier best. */
  finish(slot: SaveSlot, game: SavedGame, stars?: number): boolean {
    this.refresh();
    const records = { ...this.records, dailies: this.history.dailies };
    const rival = bestOf(records, game.request, game.replay.assisted);
    const booked = () => booking(records, slot.id, game, stars);
    // The result goes first: a crash in between then leaves a game to finish again, and not one that counted for nothing.
    this.games.put(slot, game, () => this.holdings.addRecords(booked()));
    this.boards.remember(game.replay);
    this.afterSaving(() => this.rollRecent());
    if (game.request.daily) this.dailyBooked?.();
    return rival !== undefined && booked().bests.length > 0;
  }

  /** Whether another tab has saved or deleted this game since it was last saved from here. */
  isOvertaken({ key }: SaveSlot): boolean {
    return key !== undefined && this.holdings.entries.text(key) === undefined;
  }

  forget(slot: SaveSlot): void {
    this.holdings.refresh();
    this.games.forget(slot);
  }

  /** Deletes saved games, as the player last saw them. Any result that they set stays in the records. */
  delete(...ids: readonly string[]): void {
    for (const id of ids) this.games.shelf.delete(id);
    this.afterSaving(() => this.refresh());
  }

  /** The game to continue. */
  latest(): Listed | undefined {
    const own = this.preferred === undefined ? undefined : this.games.shelf.find(this.preferred);
    const game = (own?.list === "open" && this.games.shelf.read(own)) || this.games.latest();
    return game && listed(game);
  }

  unfinished(): Listed[] {
    return this.listed(this.games.copies("open"));
  }

  /** The unfinished games that may be deleted. Deleting today's Daily would be a way to a second first try. */
  droppable(today: string): Listed[] {
    return this.unfinished().filter(({ request }) => request.daily?.date !== today);
  }

  /** The latest games that were finished here, and all that were imported. */
  recent(): Listed[] {
    const older = new Set(this.games.copies("done").slice(MOST_RECENT));
    return this.listed(this.games.copies("done", "imported").filter((copy) => !older.has(copy)));
  }

  /** The room that a game or a pack takes, in characters. */
  sizeOf(id: string): number {
    const copy = this.games.shelf.find(id) ?? this.packs.shelf.find(id);
    return (copy && this.holdings.entries.text(copy.key)?.length) ?? 0;
  }

  /** The ids of the games in the tables of records. */
  tabled(): Set<string> {
    return new Set(this.tables().flatMap(({ top }) => top.map(({ id }) => id)));
  }

  /** A best outlives its replay if that is deleted or damaged, and then `load` finds nothing. */
  bests(): Listed[] {
    return this.records.bests.toSorted((a, b) => b.playedAt - a.playedAt);
  }

  /** A table for each kind of game played, the latest played first. */
  tables(): Table[] {
    return tablesOf([...this.records.bests, ...this.history.finishes]);
  }

  hasPassed(lesson: string): boolean {
    return this.records.lessons.some(({ name }) => name === lesson);
  }

  /** When each feat was first done, by its id. */
  feats(): ReadonlyMap<string, number> {
    return new Map(this.records.feats.map(({ id, at }) => [id, at]));
  }

  addFeats(ids: readonly string[]): void {
    this.holdings.addRecords(saveOf({ feats: ids.map((id) => ({ id, at: this.surroundings.now() })) }));
  }

  /** The highest level that any Rush run has climbed to. */
  get reached(): number {
    return this.records.reached[0]?.level ?? 1;
  }

  reach(level: number): void {
    if (level > this.reached) this.holdings.addRecords(saveOf({ reached: [{ level }] }));
  }

  isPractice(request: Request): boolean {
    return request.daily !== undefined && isPractice(this.history, request);
  }

  load(id: string): (SavedGame & { slot: SaveSlot }) | undefined {
    this.holdings.refresh();
    return this.games.load(id);
  }

  best(request: Request, assisted: boolean): Result | undefined {
    return bestOf(this.records, request, assisted)?.result;
  }

  /** The most stars won, and whether so many took assistance. */
  stars(level: number): { stars: number; assisted: boolean } {
    const won = this.records.stars.filter((entry) => entry.level === level);
    const stars = Math.max(0, ...won.map((entry) => entry.stars));
    return { stars, assisted: stars > 0 && !won.some((entry) => entry.stars === stars && !entry.assisted) };
  }

  daily(mode: Mode, date: string): (Result & { assisted: boolean; late: boolean; standIn?: boolean }) | undefined {
    const daily = dailyOf(this.history, mode, date);
    return daily && { ...daily.result, assisted: daily.assisted, late: daily.late ?? false, standIn: daily.standIn };
  }

  /** The game that is a day's result, unless no table would take it. */
  firstTry(mode: Mode, date: string): Replay | undefined {
    const daily = this.daily(mode, date);
    if (!daily || daily.assisted || daily.late || daily.standIn) return undefined;
    const game = this.recent().findLast(
      ({ request, result }) => request.mode === mode && request.daily?.date === date && result.ticks === daily.ticks,
    );
    return game && this.load(game.id)?.replay;
  }

  streak(mode: Mode, today: LocalDay): number {
    const days = this.history.dailies.filter((daily) => daily.mode === mode && !daily.late);
    return streakOf(days, today);
  }

  /** The whole profile, as a file. Throws a FormatError if that would be too big to import. */
  export(): string {
    return this.holdings.export();
  }

  /** Adds a profile to this one. If any of it is damaged, it throws a FormatError and changes nothing. */
  import(text: string): Imported {
    return this.holdings.import(text);
  }

  /** The one place where anything goes unasked: a finished game that is neither recent nor in a table. */
  private rollRecent(): void {
    const older = this.games.copies("done").slice(MOST_RECENT);
    if (older.length === 0 || !this.saved) return;
    const tabled = this.tabled();
    if (this.holdings.recordsWhole) for (const copy of older) if (!tabled.has(copy.id)) this.games.shelf.remove(copy);
  }

  private listed(copies: readonly Copy[]): Listed[] {
    return copies.flatMap((copy) => {
      const game = this.games.shelf.read(copy);
      return game ? [{ ...listed(game), imported: copy.list === "imported" }] : [];
    });
  }
}

function listed({ id, origin, playedAt, request, replay }: PackedGame): Listed {
  const { title, assisted, result, rounds } = replay;
  const against = rounds[0].board.includes("\nplayers: against\n");
  return { id, playedAt, request, title, assisted, result, forked: origin !== undefined, against };
}
