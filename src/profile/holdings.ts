import { unlessFaulty } from "../formats/parsing/error.ts";
import { unpackReplay } from "../formats/saves/replay.ts";
import { ASIDE, Entries, type Trouble } from "./entries.ts";
import { knownFrom } from "./known-boards.ts";
import { merge, type Records } from "./merge.ts";
import { Packs } from "./packs.ts";
import { type PackedGame, readSave, type Save, saveOf, writeSave } from "./save.ts";
import { type GameList, SavedGames } from "./saved-games.ts";
import type { ShelfPlace } from "./shelf.ts";
import type { Store } from "./store.ts";
import { StoredRecords } from "./stored-records.ts";
import { identityOf } from "./tables.ts";

export interface Surroundings {
  now(): number;
  /** Lower-case letters and digits, never the same twice in any tab or terminal. */
  unique(): string;
}

/** What an import added. */
export interface Imported {
  readonly games: number;
  readonly packs: number;
  readonly results: number;
  readonly settings: number;
  /** Games and packs that were here already, and have been brought up to date. */
  readonly advanced: number;
  /** Of the games and packs added, those that had gone another way here, and are now kept twice. */
  readonly forked: number;
}

/** The entries of formats 1 and 2. */
const EARLIER = /^(game-[a-z\d]+|results-.*)$/;

/** How often an export starts again because another writer has replaced an entry that it was about to read. */
const MOST_TRIES = 5;

/** The parts of a profile as they are stored, and the ways in and out for a whole one. */
export class Holdings {
  readonly entries: Entries;
  /** Settings, bests and stars, which the title needs. */
  readonly current: StoredRecords;
  /** The records that grow with every game, and are read only when they are needed. */
  readonly history: StoredRecords;
  readonly games: SavedGames;
  readonly packs: Packs;

  constructor(store: Store, surroundings: Surroundings, warn: (trouble: Trouble) => void) {
    const unique = () => surroundings.unique();
    this.entries = new Entries(store, unique, warn);
    this.current = new StoredRecords(this.entries, unique, "records-");
    this.history = new StoredRecords(this.entries, unique, "history-");
    this.games = new SavedGames(this.entries, unique, () => warn("game forked"));
    this.packs = new Packs(this.entries, this.current, {
      now: () => surroundings.now(),
      unique,
      refresh: () => this.refresh(),
      forked: () => warn("pack forked"),
    });
  }

  /** Whether all the records could be read, and so it is known which games hold one. */
  get recordsWhole(): boolean {
    const isRecords = (key: string) => /-(records|history|results)-/.test(key);
    return !this.entries.unreadable && !this.entries.keys(ASIDE).some(isRecords);
  }

  refresh(): void {
    this.entries.list();
    for (const part of [this.current, this.history, this.games.shelf, this.packs.shelf]) part.refresh();
  }

  addRecords(records: Records): void {
    const { finishes, dailies, helpedBoards, finishedBoards } = records;
    const growing = { finishes, dailies, helpedBoards, finishedBoards };
    this.current.add({ ...records, finishes: [], dailies: [], helpedBoards: [], finishedBoards: [] });
    if (Object.values(growing).some(({ length }) => length > 0)) this.history.add(saveOf(growing));
  }

  /** Moves in what an earlier release left, and what was set aside and can now be read. Each goes once it is stored. */
  takeInStrays(): void {
    const { entries } = this;
    const strays = entries.keys("").filter((key) => EARLIER.test(key) || key.startsWith(ASIDE));
    const read = strays.flatMap((key) => {
      const text = entries.text(key);
      if (text === undefined) return [];
      const whole = key.startsWith(ASIDE)
        ? unlessFaulty(() => readWhole(text))
        : entries.orSetAside(key, () => readWhole(text));
      return whole ? [{ key, ...whole }] : [];
    });
    if (read.length === 0) return;
    const games = read.flatMap(({ key, games }) => games.map((game) => ({ game, source: sourceOf(key, games) })));
    const packs = read.flatMap(({ packs }) => packs);
    this.takeIn(merge(...read.map(({ records }) => records)), games, packs, "done");
    entries.afterChanges(() => {
      if (!entries.refusal) for (const { key } of read) entries.remove(key);
    });
  }

  /** If any of the profile is damaged, it throws a FormatError and changes nothing. */
  import(text: string): Imported {
    const { records, games, packs } = readWhole(text);
    this.refresh();
    const before = merge(this.current.records, this.history.records);
    const arriving = games.map((game) => ({ game }));
    const places = this.takeIn(records, arriving, packs, "imported");
    const count = (some: ShelfPlace[], ...outcomes: ShelfPlace["outcome"][]) =>
      some.filter(({ outcome }) => outcomes.includes(outcome)).length;
    const all = [...places.games, ...places.packs];
    return {
      games: count(places.games, "added", "forked"),
      packs: count(places.packs, "added", "forked"),
      advanced: count(all, "advanced"),
      forked: count(all, "forked"),
      ...gains(before, merge(this.current.records, this.history.records)),
    };
  }

  /** A game that an import would refuse is set aside, so that it cannot spoil the rest. */
  export(): string {
    for (let tries = 1; ; tries++) {
      this.refresh();
      const copies = this.games.shelf.copies();
      const loaded = copies.map(({ id }) => this.games.load(id));
      const packs = this.packs.shelf.copies().map((copy) => this.packs.shelf.read(copy));
      if ([...loaded, ...packs].includes(undefined) && tries < MOST_TRIES) continue;

      const records = merge(this.current.records, this.history.records);
      // An import works these out again from the games.
      const implied = knownFrom(loaded.flatMap((game) => game?.replay ?? []));
      return writeSave({
        ...records,
        helpedBoards: without(records.helpedBoards, implied.helpedBoards),
        finishedBoards: without(records.finishedBoards, implied.finishedBoards),
        packs: packs.filter((pack) => pack !== undefined),
        games: loaded.flatMap((game) => game?.slot.stored ?? []),
      });
    }
  }

  private takeIn(records: Records, games: readonly Arriving[], packs: Save["packs"], list: GameList) {
    const places = {
      games: games.map(({ game, source }) => this.games.shelf.adopt(game, game.finished ? list : "open", source)),
      // Format 2 marked a deleted pack by emptying it.
      packs: packs.filter(({ levels }) => levels.length > 0).map((pack) => this.packs.import(pack)),
    };
    const ids = new Map(games.map(({ game }, at) => [game.id, places.games[at].id]));
    const renamed = (all: Save["bests"]) => all.map((finish) => ({ ...finish, id: ids.get(finish.id) ?? finish.id }));
    this.addRecords({ ...records, bests: renamed(records.bests), finishes: renamed(records.finishes) });
    return places;
  }
}

interface Arriving {
  readonly game: PackedGame;
  readonly source?: string;
}

/** An earlier release's entry for one game goes with that game, so that deleting it frees the room even on a full disk. */
function sourceOf(key: string, games: readonly PackedGame[]): string | undefined {
  return key === `game-${games[0].id}` ? key : undefined;
}

/** Reads a save and checks every game in it. */
function readWhole(text: string): { records: Records } & Pick<Save, "games" | "packs"> {
  const { games, packs, ...records } = readSave(text);
  const shown = games.map(({ replay }) => knownFrom([unpackReplay(replay)]));
  const known = [records, ...shown];
  const helpedBoards = known.flatMap((some) => some.helpedBoards);
  const finishedBoards = known.flatMap((some) => some.finishedBoards);
  return { records: { ...records, helpedBoards, finishedBoards }, games, packs };
}

function without(all: readonly string[], some: readonly string[]): string[] {
  const left = new Set(some);
  return all.filter((name) => !left.has(name));
}

/** How many results and settings are new. */
function gains(before: Records, after: Records): Pick<Imported, "results" | "settings"> {
  const resultsIn = ({ bests, finishes, stars, dailies, feats, packStars }: Records) => [
    ...new Set([...bests, ...finishes].map(identityOf)),
    ...[...stars, ...dailies, ...feats, ...packStars].map((result) => JSON.stringify(result)),
  ];
  const settingsIn = ({ settings }: Records) =>
    Object.entries(settings).map(([name, change]) => JSON.stringify([name, change?.value]));
  return {
    results: without(resultsIn(after), resultsIn(before)).length,
    settings: without(settingsIn(after), settingsIn(before)).length,
  };
}
