import { FormatError } from "../formats/parsing/error.ts";
import { NewerError } from "../formats/saves/document.ts";
import { EMPTY_SAVE, readSave, type Save, writeSave } from "./save.ts";
import { type Store, StoreFull } from "./store.ts";

export const ASIDE = "aside-";

export type Trouble = "damaged" | "newer" | "full" | "denied" | "long";

/** A store of saves that never throws, never harms what it cannot read, and tells the player of each trouble once. */
export class Entries {
  private readonly parsed = new Map<string, { text: string; save: Save }>();
  /** Keys that hold something unreadable which could not be moved away. */
  private readonly barred = new Set<string>();
  private readonly said = new Set<string>();
  private shedInVain = false;

  constructor(
    private readonly store: Store,
    private readonly unique: () => string,
    private readonly warn: (trouble: Trouble) => void,
    /** Keys that may go when the store is full, the least missed first. */
    private readonly spare: () => string[],
  ) {}

  /** Undefined if the store will not say. */
  keys(prefix: string): string[] | undefined {
    const keys = this.attempt(() => this.store.keys());
    for (const key of this.parsed.keys()) if (!keys?.includes(key)) this.parsed.delete(key);
    return keys?.filter((key) => key.startsWith(prefix) && !this.barred.has(key));
  }

  text(key: string): string | undefined {
    return this.attempt(() => this.store.read(key));
  }

  read(key: string): Save | undefined {
    const text = this.barred.has(key) ? undefined : this.text(key);
    if (text === undefined) return undefined;
    const known = this.parsed.get(key);
    if (known?.text === text) return known.save;
    return this.orSetAside(key, () => {
      const save = readSave(text);
      this.parsed.set(key, { text, save });
      return save;
    });
  }

  /** Sets an entry aside, untouched, if `read` finds fault with it. */
  orSetAside<Output>(key: string, read: () => Output): Output | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      this.say(error instanceof NewerError ? "newer" : "damaged");
      if (!this.succeeds(() => this.store.rename(key, `${ASIDE}${this.unique()}-${key}`))) this.barred.add(key);
      return undefined;
    }
  }

  isBarred(key: string): boolean {
    return this.barred.has(key);
  }

  /** Whether it was stored. */
  write(key: string, parts: Partial<Save>): boolean {
    const text = writeSave(parts);
    this.parsed.set(key, { text, save: { ...EMPTY_SAVE, ...parts } });
    return this.succeeds(() => {
      try {
        this.store.write(key, text);
      } catch (error) {
        if (!(error instanceof StoreFull) || this.shedInVain || !this.squeezeIn(key, text)) throw error;
      }
    });
  }

  remove(key: string): boolean {
    return this.succeeds(() => this.store.remove(key));
  }

  /** Sheds no more than the text needs: if that makes no room, something else is taking it as fast as it is freed. */
  private squeezeIn(key: string, text: string): boolean {
    let freed = 0;
    for (const spare of this.spare()) {
      if (freed > key.length + text.length) break;
      freed += this.store.read(spare)?.length ?? 0;
      this.store.remove(spare);
      try {
        this.store.write(key, text);
        return true;
      } catch (error) {
        if (!(error instanceof StoreFull)) throw error;
      }
    }
    this.shedInVain = true;
    return false;
  }

  private succeeds(act: () => void): boolean {
    const done = this.attempt(() => {
      act();
      return true;
    });
    return done ?? false;
  }

  private attempt<Output>(act: () => Output): Output | undefined {
    try {
      return act();
    } catch (error) {
      this.say(error instanceof StoreFull ? "full" : "denied", "cannot save");
      return undefined;
    }
  }

  say(trouble: Trouble, topic: string = trouble): void {
    if (this.said.has(topic)) return;
    this.said.add(topic);
    this.warn(trouble);
  }
}
