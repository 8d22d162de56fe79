import { type IDBPDatabase, openDB } from "idb";
import { SHELF_PREFIXES, type Store, StoreFull, UNFINISHED_PREFIX } from "../profile/store.ts";

const NAME = "spillway";
const TABLE = "entries";
/** Before each of our keys in `localStorage`, since other pages may share the origin. */
const LOCAL_PREFIX = "spillway:";
/** Sorts after every character of a key. */
const END = "~";
/** More new entries than this are quicker to read in one sweep. */
const FEW = 20;

type Database = IDBPDatabase<{ [TABLE]: { key: string; value: string } }>;

/** Resolves once it holds what the title needs, or else everything. If IndexedDB is denied, every change to it fails. */
export async function openBrowserStore(forTitle: boolean): Promise<BrowserStore> {
  const store = new BrowserStore();
  await store.open();
  if (!forTitle) await new Promise<void>((loaded) => store.whenLoaded(loaded));
  return store;
}

/** The saves in IndexedDB, with a copy in memory so that the game never waits to read one. */
class BrowserStore implements Store {
  private database?: Database;
  private readonly texts = new Map<string, string>();
  /** Writes that the database has yet to confirm. */
  private readonly underWay = new Map<string, string>();
  private readonly otherTabs = new BroadcastChannel(NAME);
  /** Undefined once every key has been read. */
  private waiting?: (() => void)[] = [];
  private changed?: () => void;
  private reading: "no" | "yes" | "again" = "no";

  async open(): Promise<void> {
    await this.readTitle().catch(() => {});
    // It is looked at on every start, because from disk Chromium sometimes shows it empty for one load.
    for (const [key, text] of localEntries()) {
      this.texts.set(key, text);
      this.write(key, text).catch(() => {});
    }
  }

  /** Reads the rest, and from then on calls `changed` whenever another tab has saved something. */
  follow(changed: () => void): void {
    this.changed = changed;
    const look = () => document.hidden || this.catchUp();
    this.otherTabs.onmessage = look;
    document.addEventListener("visibilitychange", look);
    void this.catchUp();
  }

  whenLoaded(call: () => void): void {
    if (!this.waiting) call();
    else if (this.waiting.push(call) === 1) void this.catchUp();
  }

  /**
   * A browser may drop the writes of a page that is closing. So they are also left in `localStorage`, which takes them at
   * once, and the next start moves in whatever is still there.
   */
  leaveSpares(): void {
    for (const [key, text] of this.underWay) locally(() => localStorage.setItem(LOCAL_PREFIX + key, text));
  }

  keys(): string[] {
    return [...this.texts.keys()];
  }

  read(key: string): string | undefined {
    return this.texts.get(key);
  }

  async write(key: string, text: string): Promise<void> {
    this.underWay.set(key, text);
    try {
      await this.change(key, text);
      locally(() => localStorage.getItem(LOCAL_PREFIX + key) === text && localStorage.removeItem(LOCAL_PREFIX + key));
    } finally {
      if (this.underWay.get(key) === text) this.underWay.delete(key);
    }
  }

  async remove(key: string): Promise<void> {
    this.underWay.delete(key);
    await this.change(key);
    locally(() => localStorage.removeItem(LOCAL_PREFIX + key));
  }

  async rename(from: string, to: string): Promise<void> {
    const text = this.read(from);
    if (text === undefined) return;
    await this.write(to, text);
    await this.remove(from);
  }

  /** With the database open, nothing is awaited before the commit, so a closing page still gets that far. */
  private async change(key: string, text?: string): Promise<void> {
    try {
      const transaction = (this.database ?? (await this.connect())).transaction(TABLE, "readwrite");
      const request = text === undefined ? transaction.store.delete(key) : transaction.store.put(text, key);
      transaction.commit();
      await Promise.all([request, transaction.done]);
    } catch (error) {
      throw (error as Error).name === "QuotaExceededError" ? new StoreFull() : error;
    }
    if (text === undefined) this.texts.delete(key);
    else this.texts.set(key, text);
    this.otherTabs.postMessage(key);
  }

  private async connect(): Promise<Database> {
    const forget = () => {
      this.database?.close();
      this.database = undefined;
    };
    this.database ??= await openDB(NAME, 1, {
      upgrade: (database) => database.createObjectStore(TABLE),
      blocking: forget,
      terminated: forget,
    });
    return this.database;
  }

  private async readTitle(): Promise<void> {
    const { store } = (await this.connect()).transaction(TABLE);
    const unfinished = IDBKeyRange.bound(UNFINISHED_PREFIX, UNFINISHED_PREFIX + END);
    const [latest, ...others] = await Promise.all([
      store.openCursor(unfinished, "prev"),
      ...offShelf().map((range) => entriesIn(store, range)),
    ]);
    for (const [key, text] of others.flat()) this.texts.set(key, text);
    if (latest) this.texts.set(latest.key, latest.value);
  }

  /** However many calls come during a reading, one more follows it. */
  private async catchUp(): Promise<void> {
    const busy = this.reading !== "no";
    this.reading = "again";
    if (busy) return;
    while (this.reading === "again") {
      this.reading = "yes";
      await this.readChanges().catch(() => {});
      this.changed?.();
    }
    this.reading = "no";
    const calls = this.waiting ?? [];
    this.waiting = undefined;
    for (const call of calls) call();
  }

  private async readChanges(): Promise<void> {
    const { store } = (await this.connect()).transaction(TABLE);
    const keys = await store.getAllKeys();
    const unread = keys.filter((key) => !this.texts.has(key));
    const span = unread.length > 0 ? [IDBKeyRange.bound(unread[0], unread.at(-1))] : [];
    const ranges = unread.length > FEW ? span : unread.map((key) => IDBKeyRange.only(key));
    const read = await Promise.all([...offShelf(), ...ranges].map((range) => entriesIn(store, range)));
    // What the database had no room to take from `localStorage` is still the player's.
    const present = new Set([...keys, ...this.underWay.keys(), ...localEntries().map(([key]) => key)]);
    for (const key of this.texts.keys()) if (!present.has(key)) this.texts.delete(key);
    for (const [key, text] of read.flat()) this.texts.set(key, text);
  }
}

/** Every key but those of games and packs. */
function offShelf(): IDBKeyRange[] {
  const { games, packs } = SHELF_PREFIXES;
  return [IDBKeyRange.upperBound(games), IDBKeyRange.bound(games + END, packs), IDBKeyRange.lowerBound(packs + END)];
}

interface Readable {
  getAllKeys(range: IDBKeyRange): Promise<string[]>;
  getAll(range: IDBKeyRange): Promise<string[]>;
}

async function entriesIn(table: Readable, range: IDBKeyRange): Promise<[string, string][]> {
  const [keys, texts] = await Promise.all([table.getAllKeys(range), table.getAll(range)]);
  return keys.map((key, at) => [key, texts[at]]);
}

/** What an earlier release, or a page that was closing, left in `localStorage`. */
function localEntries(): [string, string][] {
  const ours = locally(() => Object.entries<string>(localStorage).filter(([key]) => key.startsWith(LOCAL_PREFIX)));
  return (ours ?? []).map(([key, text]) => [key.slice(LOCAL_PREFIX.length), text]);
}

/** Merely naming `localStorage` or `sessionStorage` throws where it is denied. Nothing depends on either. */
export function locally<Output>(use: () => Output): Output | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
