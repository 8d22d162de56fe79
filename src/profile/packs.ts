import type { Pack } from "../formats/boards/pack.ts";
import { seedOf } from "../pipes/random.ts";
import { saveOf } from "./save.ts";
import type { StoredRecords } from "./stored-records.ts";

export interface KeptPack extends Pack {
  readonly id: string;
  /** Whether it is the player's own draft, and not a pack that they opened. */
  readonly draft: boolean;
}

/** The player's drafts, the packs that they have opened, and the stars won in either. */
export class Packs {
  constructor(
    private readonly stored: StoredRecords,
    private readonly now: () => number,
  ) {}

  /** The latest first. */
  list(): KeptPack[] {
    return this.stored.records.packs.filter(({ levels }) => levels.length > 0).sort((one, other) => other.at - one.at);
  }

  find(id: string): KeptPack | undefined {
    return this.list().find((pack) => pack.id === id);
  }

  /** It is stamped later than its last save, whatever the clock says, so that it wins every merge. */
  keep({ id, name, levels, draft }: KeptPack): void {
    this.stored.refresh();
    const before = this.stored.records.packs.find((pack) => pack.id === id);
    const at = Math.max(this.now(), (before?.at ?? 0) + 1);
    this.stored.add(saveOf({ packs: [{ id, name, levels: [...levels], draft, at }] }));
  }

  /** Opening the same pack again, or a new state of the same `source`, replaces the one that is kept. */
  adopt(pack: Pack, source = [pack.name, ...pack.levels].join("\n")): KeptPack {
    const kept = { ...pack, id: fingerprintOf(source), draft: false };
    this.keep(kept);
    return kept;
  }

  /** An empty pack stays in its place, so that an import cannot bring it back. */
  delete(id: string): void {
    this.keep({ id, name: "", levels: [], draft: false });
  }

  /** Stars belong to a level's text, so they stay when a pack is reordered and go when the level is changed. */
  stars(level: string): number {
    const id = fingerprintOf(level);
    return this.stored.records.packStars.find((won) => won.id === id)?.stars ?? 0;
  }

  win({ id, index }: { id: string; index: number }, stars: number): void {
    this.stored.refresh();
    const level = this.find(id)?.levels[index];
    if (level) this.stored.add(saveOf({ packStars: [{ id: fingerprintOf(level), stars }] }));
  }
}

/** Two hashes, because one of 32 bits is too likely to give two texts the same name. */
function fingerprintOf(text: string): string {
  return [text, `again ${text}`].map((salted) => seedOf(salted).toString(36)).join("");
}
