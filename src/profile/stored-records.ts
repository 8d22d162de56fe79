import type { Entries } from "./entries.ts";
import { merge, type Records } from "./merge.ts";

const PREFIX = "results-";
/** An entry vanishes between listing and reading only when another writer has just replaced it. */
const MOST_LISTINGS = 5;

/**
 * The records in the store. Writers need no lock because no entry is ever overwritten: each writes the merge of all it has
 * read under a new name, and only then removes what it read. Whatever is removed is in an entry that remains.
 */
export class StoredRecords {
  records = merge();
  /** Whether the store has all of the records. */
  saved = true;
  /** The entries that the records have taken in. */
  private readonly merged = new Set<string>();

  constructor(
    private readonly entries: Entries,
    private readonly unique: () => string,
  ) {}

  refresh(): void {
    for (let listings = 0; listings < MOST_LISTINGS; listings++) {
      const fresh = this.entries.keys(PREFIX)?.filter((key) => !this.merged.has(key)) ?? [];
      if (fresh.filter((key) => !this.takeIn(key)).length === 0) return;
    }
  }

  add(more: Records): void {
    const records = merge(this.records, more);
    if (JSON.stringify(records) !== JSON.stringify(this.records)) {
      this.records = records;
      this.saved = false;
    }
    this.flush();
  }

  /** Writes the records, if the store is behind. */
  flush(): void {
    if (this.saved) return;
    const key = PREFIX + this.unique();
    this.saved = this.entries.write(key, this.records);
    if (!this.saved) return;
    for (const old of this.merged) if (old !== key && this.entries.remove(old)) this.merged.delete(old);
    this.merged.add(key);
  }

  private takeIn(key: string): boolean {
    const save = this.entries.read(key);
    if (!save) return false;
    this.records = merge(this.records, save);
    this.merged.add(key);
    return true;
  }
}
