import type { Entries } from "./entries.ts";
import { type Ledger, merge } from "./ledger.ts";

const PREFIX = "results-";
/** An entry vanishes between listing and reading only when another writer has just replaced it. */
const MOST_LISTINGS = 5;

/**
 * The stored ledger. Writers need no lock because no entry is ever overwritten: each writes the merge of all it has
 * read under a new name, and only then removes what it read. Whatever is removed is in an entry that remains.
 */
export class Results {
  ledger = merge();
  /** Whether the store has all of the ledger. */
  saved = true;
  /** The entries that the ledger has taken in. */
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

  add(more: Ledger): void {
    const ledger = merge(this.ledger, more);
    if (JSON.stringify(ledger) !== JSON.stringify(this.ledger)) {
      this.ledger = ledger;
      this.saved = false;
    }
    this.flush();
  }

  /** Writes the ledger, if the store is behind. */
  flush(): void {
    if (this.saved) return;
    const key = PREFIX + this.unique();
    this.saved = this.entries.write(key, this.ledger);
    if (!this.saved) return;
    for (const old of this.merged) if (old !== key && this.entries.remove(old)) this.merged.delete(old);
    this.merged.add(key);
  }

  private takeIn(key: string): boolean {
    const save = this.entries.read(key);
    if (!save) return false;
    this.ledger = merge(this.ledger, save);
    this.merged.add(key);
    return true;
  }
}
