import { FormatError } from "../formats/parsing/error.ts";
import { NewerError } from "../formats/saves/document.ts";
import { EMPTY_SAVE, readSave, type Save, writeSave } from "./save.ts";
import { type Store, StoreFull } from "./store.ts";

export const ASIDE = "aside-";
/** A full store and a denied one are told of under this one topic, so the player hears of only the first. */
const CANNOT_SAVE = "cannot save";

export type StoreRefusal = "full" | "denied";
export type Trouble = StoreRefusal | "damaged" | "newer" | "long" | "game forked" | "pack forked";

/** A text that the store does not have yet, and the keys that may go once it does. */
interface Write {
  readonly text: string;
  readonly replaces: readonly string[];
  refused?: boolean;
}

/**
 * A store that never throws, never harms what it cannot read, and tells the player of each trouble once. A write shows
 * at once, even if the store is slow or refuses it, but what it replaces is removed only when the store has taken it.
 */
export class Entries {
  /** Why something is held only in memory, while anything is. */
  refusal?: StoreRefusal;
  /** Whether the store has failed to list its keys or to read one. */
  unreadable = false;
  private listed = new Set<string>();
  private readonly unsaved = new Map<string, Write>();
  /** Keys that the store may still have, but which are replaced, deleted or unreadable. */
  private readonly hidden = new Set<string>();
  private readonly parsed = new Map<string, Save>();
  private readonly said = new Set<string>();
  private underWay = 0;
  private readonly waiting: (() => void)[] = [];

  constructor(
    private readonly store: Store,
    private readonly unique: () => string,
    private readonly warn: (trouble: Trouble) => void,
  ) {}

  /** Asks the store what it holds now. */
  list(): void {
    const keys = this.ask(() => this.store.keys());
    if (!keys) return;
    this.listed = new Set([...keys.filter((key) => !this.hidden.has(key)), ...this.unsaved.keys()]);
    for (const key of this.parsed.keys()) if (!this.listed.has(key)) this.parsed.delete(key);
  }

  /** As last listed, with our own changes since. */
  keys(prefix: string): string[] {
    return [...this.listed].filter((key) => key.startsWith(prefix));
  }

  text(key: string): string | undefined {
    if (this.hidden.has(key)) return undefined;
    return this.unsaved.get(key)?.text ?? this.ask(() => this.store.read(key));
  }

  /** A save is never written over, so each is read once. */
  read(key: string): Save | undefined {
    const known = this.parsed.get(key);
    const text = known ? undefined : this.text(key);
    if (text === undefined) return known;
    const save = this.orSetAside(key, () => readSave(text));
    if (save) this.parsed.set(key, save);
    return save;
  }

  /** Sets an entry aside, untouched, if `read` finds fault with it. */
  orSetAside<Output>(key: string, read: () => Output): Output | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      this.say(error instanceof NewerError ? "newer" : "damaged");
      this.hide(key);
      this.change(() => this.store.rename(key, `${ASIDE}${this.unique()}-${key}`));
      return undefined;
    }
  }

  write(key: string, parts: Partial<Save>, replaces: readonly string[]): void {
    const text = writeSave(parts);
    this.parsed.set(key, { ...EMPTY_SAVE, ...parts });
    this.writeText(key, text, replaces);
  }

  writeText(key: string, text: string, replaces: readonly string[] = []): void {
    const write = { text, replaces: replaces.flatMap((old) => this.hide(old)) };
    this.hidden.delete(key);
    this.listed.add(key);
    this.unsaved.set(key, write);
    this.send(key, write);
  }

  remove(key: string): void {
    for (const old of new Set([key, ...this.hide(key)])) this.drop(old);
    this.noteIfSaved();
  }

  /** Offers the store again all that it has refused. */
  retry(): void {
    for (const [key, write] of [...this.unsaved]) if (write.refused) this.send(key, write);
  }

  /** Calls back once the store has taken or refused every change so far. */
  afterChanges(call: () => void): void {
    if (this.underWay === 0) call();
    else this.waiting.push(call);
  }

  say(trouble: Trouble, topic: string = trouble): void {
    if (this.said.has(topic)) return;
    this.said.add(topic);
    this.warn(trouble);
  }

  /** Returns every key under which the store may hold the entry: its own, and any that it has yet to replace. */
  private hide(key: string): string[] {
    const { replaces = [], refused } = this.unsaved.get(key) ?? {};
    for (const known of [this.unsaved, this.parsed, this.listed]) known.delete(key);
    if (refused) return [...replaces];
    this.hidden.add(key);
    return [key, ...replaces];
  }

  private send(key: string, write: Write): void {
    write.refused = false;
    this.change(
      () => this.store.write(key, write.text),
      (refusal) => {
        const isLatest = this.unsaved.get(key) === write;
        if (refusal) {
          write.refused = true;
          if (isLatest) this.refusal = refusal;
          return;
        }
        if (isLatest) this.unsaved.delete(key);
        for (const old of write.replaces) this.drop(old);
        this.noteIfSaved();
      },
    );
  }

  private drop(key: string): void {
    this.change(
      () => this.store.remove(key),
      (refusal) => refusal || this.hidden.delete(key),
    );
  }

  /** Once a full store has caught up, the player is to be told if it fills again. */
  private noteIfSaved(): void {
    if (!this.refusal || this.unsaved.size > 0) return;
    if (this.refusal === "full") this.said.delete(CANNOT_SAVE);
    this.refusal = undefined;
  }

  private change(act: () => void | Promise<void>, then?: (refusal?: StoreRefusal) => void): void {
    const end = (refusal?: StoreRefusal) => {
      then?.(refusal);
      if (refusal) this.say(refusal, CANNOT_SAVE);
      this.underWay--;
      while (this.underWay === 0 && this.waiting.length > 0) this.waiting.shift()?.();
    };
    const fail = (error: unknown) => end(error instanceof StoreFull ? "full" : "denied");
    this.underWay++;
    let later: unknown;
    try {
      later = act();
    } catch (error) {
      fail(error);
      return;
    }
    if (later instanceof Promise) later.then(() => end(), fail);
    else end();
  }

  private ask<Output>(read: () => Output): Output | undefined {
    try {
      return read();
    } catch {
      this.unreadable = true;
      this.say("denied", CANNOT_SAVE);
      return undefined;
    }
  }
}

/** Texts that belong to this browser or machine alone, such as a server's token. No export holds them. */
export class DeviceEntries {
  constructor(private readonly entries: Entries) {}

  /** A name is one lower-case word, and is the key in the store. */
  get(name: string): string | undefined {
    return this.entries.text(name);
  }

  set(name: string, text: string): void {
    this.entries.writeText(name, text);
  }

  delete(name: string): void {
    this.entries.remove(name);
  }
}
