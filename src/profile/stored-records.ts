import type { Entries } from "./entries.ts";
import { merge, type Records } from "./merge.ts";

/** An entry vanishes between listing and reading only when another writer has just replaced it. */
const MOST_LISTINGS = 5;

/**
 * Records in the store, read when they are first asked for. Writers need no lock because no entry is written over: each
 * writes the merge of all it has read under a new key, and only then removes what it read.
 */
export class StoredRecords {
  private held = merge();
  /** The entries that have been taken in. */
  private readonly merged = new Set<string>();
  private stale = true;

  constructor(
    private readonly entries: Entries,
    private readonly unique: () => string,
    readonly prefix: string,
  ) {}

  get records(): Records {
    for (let listings = 1; this.stale; listings++) {
      const fresh = this.entries.keys(this.prefix).filter((key) => !this.merged.has(key));
      this.stale = fresh.filter((key) => !this.takeIn(key)).length > 0 && listings < MOST_LISTINGS;
      if (this.stale) this.entries.list();
    }
    return this.held;
  }

  /** To be called when the entries have been listed again. */
  refresh(): void {
    this.stale = true;
  }

  add(more: Records): void {
    const records = merge(this.records, more);
    if (JSON.stringify(records) === JSON.stringify(this.held)) return;
    const [key, replaced] = [this.prefix + this.unique(), [...this.merged]];
    this.held = records;
    this.merged.clear();
    this.merged.add(key);
    this.entries.write(key, records, replaced);
  }

  private takeIn(key: string): boolean {
    const save = this.entries.read(key);
    if (!save) return false;
    this.held = merge(this.held, save);
    this.merged.add(key);
    return true;
  }
}
