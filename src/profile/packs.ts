import type { Pack } from "../formats/boards/pack.ts";
import type { Entries } from "./entries.ts";
import { type Save, saveOf } from "./save.ts";
import { type Copy, fingerprintOf, Shelf, type ShelfPlace } from "./shelf.ts";
import type { StoredRecords } from "./stored-records.ts";

type StoredPack = Save["packs"][number];

export interface KeptPack extends Pack {
  readonly id: string;
  /** Whether it is the player's own draft, and not a pack that they opened. */
  readonly draft: boolean;
  /** The stored state that it was read from, which a change to it follows on from. */
  readonly stored?: StoredPack;
}

const LIST = "kept";

/** The player's drafts, the packs that they have opened, and the stars won in either. */
export class Packs {
  readonly shelf: Shelf<"packs">;
  /** For each state that was saved from here, the sitting in which it was: its key in `edits`. */
  private readonly sittings = new WeakMap<StoredPack, string>();

  constructor(
    entries: Entries,
    private readonly records: StoredRecords,
    private readonly world: { now(): number; unique(): string; refresh(): void; forked(): void },
  ) {
    this.shelf = new Shelf(entries, world.unique, "packs", { orderOf: ({ at }) => at, follows, forked: world.forked });
  }

  /** The latest first. */
  list(): KeptPack[] {
    return this.shelf.copies().flatMap((copy) => this.kept(copy) ?? []);
  }

  find(id: string): KeptPack | undefined {
    const copy = this.shelf.find(id);
    return copy && this.kept(copy);
  }

  /** Returns it as stored. If it has been changed elsewhere meanwhile, ours takes a new id, and both are kept. */
  keep(pack: KeptPack): KeptPack {
    const { id, name, levels, draft } = pack;
    const before = pack.stored?.id === id ? pack.stored : undefined;
    this.world.refresh();
    // A sitting is one unbroken run of edits, so a second change to the same stored state starts another.
    const sitting = (before && this.sittings.get(before)) ?? this.world.unique();
    if (before) this.sittings.delete(before);
    const earlier = before ? editsOf(before) : {};
    const edits = { ...earlier, [sitting]: (earlier[sitting] ?? 0) + 1 };
    const at = Math.max(this.world.now(), (this.shelf.copies()[0]?.order ?? 0) + 1);
    const [next] = saveOf({ packs: [{ ...before, id, at, name, levels: [...levels], draft, edits }] }).packs;

    const place = this.shelf.placeOf(next);
    if (place.outcome !== "held") {
      if (place.id !== id) this.world.forked();
      const copy = this.shelf.put(place, next, LIST);
      this.sittings.set(this.shelf.read(copy) ?? next, sitting);
    }
    return this.find(place.id) ?? pack;
  }

  /** Opening the same pack again, or a new state of the same `source`, replaces the one that is kept. */
  adopt(pack: Pack, source = [pack.name, ...pack.levels].join("\n")): KeptPack {
    const id = fingerprintOf(source);
    this.world.refresh();
    return this.keep({ ...pack, id, draft: false, stored: this.find(id)?.stored });
  }

  /** Takes in a pack from another profile. */
  import(pack: StoredPack): ShelfPlace {
    return this.shelf.adopt(pack, LIST);
  }

  delete(id: string): void {
    this.shelf.delete(id);
  }

  /** Stars belong to a level's text, so they stay when a pack is reordered and go when the level is changed. */
  stars(level: string): number {
    const id = fingerprintOf(level);
    return this.records.records.packStars.find((won) => won.id === id)?.stars ?? 0;
  }

  win({ id, index }: { id: string; index: number }, stars: number): void {
    this.world.refresh();
    const level = this.find(id)?.levels[index];
    if (level) this.records.add(saveOf({ packStars: [{ id: fingerprintOf(level), stars }] }));
  }

  private kept(copy: Copy): KeptPack | undefined {
    const stored = this.shelf.read(copy);
    return stored && { id: stored.id, name: stored.name, levels: stored.levels, draft: stored.draft, stored };
  }
}

/** A version vector. Format 2 kept none, so such a pack is known by its text. */
function editsOf(pack: StoredPack): Record<string, number> {
  return pack.edits ?? { [fingerprintOf(textOf(pack))]: 1 };
}

function textOf({ name, levels }: StoredPack): string {
  return JSON.stringify([name, levels]);
}

function follows(later: StoredPack, earlier: StoredPack): boolean {
  const [ahead, behind] = [editsOf(later), editsOf(earlier)];
  const exceeds = (one: Record<string, number>, other: Record<string, number>) =>
    Object.entries(one).some(([sitting, count]) => count > (other[sitting] ?? 0));
  const [gains, lacks] = [exceeds(ahead, behind), exceeds(behind, ahead)];
  return gains === lacks ? textOf(later) === textOf(earlier) : gains;
}
