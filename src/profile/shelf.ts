import { seedOf } from "../pipes/random.ts";
import type { Entries } from "./entries.ts";
import type { Save } from "./save.ts";
import { SHELF_PREFIXES } from "./store.ts";

type Part = keyof typeof SHELF_PREFIXES;

/** One stored state of a game or a pack, as far as its key tells. */
export interface Copy {
  readonly key: string;
  /** Which of the shelf's lists it is in. */
  readonly list: string;
  /** The highest is the latest. */
  readonly order: number;
  /** Shared by all the copies that began as one. */
  readonly family: string;
  readonly id: string;
}

/** Where an arriving copy belongs. It is `held` if the shelf has it already, or has one that follows on from it. */
export interface ShelfPlace {
  readonly outcome: "added" | "advanced" | "forked" | "held";
  readonly id: string;
  readonly origin?: string;
  readonly replaces: readonly Copy[];
}

export interface Lineage<Item> {
  orderOf(item: Item): number;
  /** Whether `later` has all the work that `earlier` has. */
  follows(later: Item, earlier: Item): boolean;
  /** Two copies that were stored at the same moment have been kept as two. */
  forked(): void;
}

/**
 * Games or packs, an entry each. No entry is written over: a new state gets a new key, and then the old one is removed.
 * So neither a crash nor a second writer can lose work. At worst they leave two copies, which `refresh` sorts out.
 * A key says enough to order and count the shelf without reading it.
 */
export class Shelf<Name extends Part, Item extends Save[Name][number] = Save[Name][number]> {
  private readonly byId = new Map<string, Copy>();
  private readonly byFamily = new Map<string, Set<Copy>>();
  private stale = true;

  constructor(
    private readonly entries: Entries,
    private readonly unique: () => string,
    private readonly part: Name,
    private readonly lineage: Lineage<Item>,
  ) {}

  /** To be called when the entries have been listed again. */
  refresh(): void {
    this.stale = true;
  }

  /** The latest first. */
  copies(): Copy[] {
    return [...this.index().values()].sort(latestFirst);
  }

  find(id: string): Copy | undefined {
    return this.index().get(id);
  }

  /** Undefined if it is damaged, or another writer has just replaced it. */
  read({ key, id }: Pick<Copy, "key" | "id">): Item | undefined {
    return (this.entries.read(key)?.[this.part] as Item[] | undefined)?.find((item) => item.id === id);
  }

  /** `own` is the key of the state that the writer began from. If that is still here, nobody else has gone on. */
  placeOf(item: Item, own?: string): ShelfPlace {
    const { id, origin } = item;
    const namesake = this.find(id);
    if (namesake && namesake.key === own) return { outcome: "advanced", id, origin, replaces: [namesake] };

    const family = this.byFamily.get(familyOf(item)) ?? [];
    const kin = [...new Set([...(namesake ? [namesake] : []), ...family])].flatMap((copy) => {
      const held = this.read(copy);
      return held && (held.id === id || rootOf(held) === rootOf(item)) ? [{ copy, held }] : [];
    });
    const ahead = kin.find(({ held }) => this.lineage.follows(held, item));
    if (ahead) return { outcome: "held", id: ahead.held.id, origin: ahead.held.origin, replaces: [] };
    const behind = kin.filter(({ held }) => this.lineage.follows(item, held));
    if (behind.length > 0) {
      const [{ held }] = behind;
      return { outcome: "advanced", id: held.id, origin: held.origin, replaces: behind.map(({ copy }) => copy) };
    }
    const name = namesake ? { id: this.unique(), origin: rootOf(item) } : { id, origin };
    return { outcome: kin.length > 0 ? "forked" : "added", ...name, replaces: [] };
  }

  /** `source` is an entry outside the shelf that the item came from, and which goes once the item is stored. */
  put({ id, origin, replaces }: ShelfPlace, item: Item, list: string, source?: string): Copy {
    const { origin: _, ...rest } = item;
    const stored = { ...rest, id, ...(origin && { origin }) } as Item;
    const order = Math.max(0, Math.round(this.lineage.orderOf(stored)));
    const family = familyOf(stored);
    const tag = seedOf(this.unique()).toString(36);
    const key = SHELF_PREFIXES[this.part] + [list, order.toString(36).padStart(10, "0"), family, id, tag].join("-");
    const old = [...replaces.map((copy) => copy.key), ...(source ? [source] : [])];
    this.entries.write(key, { [this.part]: [stored] }, old);
    for (const copy of replaces) this.unlist(copy);
    return this.enlist({ key, list, order, family, id });
  }

  /** Stores an item from elsewhere, unless all its work is here already. */
  adopt(item: Item, list: string, source?: string): ShelfPlace {
    const place = this.placeOf(item);
    if (place.outcome !== "held") this.put(place, item, list, source);
    return place;
  }

  /** Deletes an item as it was last listed: a later state from another tab stays. */
  delete(id: string): void {
    const copy = this.find(id);
    if (copy) this.remove(copy);
  }

  remove(copy: Copy): void {
    this.entries.remove(copy.key);
    this.unlist(copy);
  }

  private index(): Map<string, Copy> {
    if (!this.stale) return this.byId;
    this.stale = false;
    this.byId.clear();
    this.byFamily.clear();
    const twins: Copy[] = [];
    for (const key of this.entries.keys(SHELF_PREFIXES[this.part]).sort()) {
      const copy = copyOf(key);
      if (copy && this.byId.has(copy.id)) twins.push(copy);
      else if (copy) this.enlist(copy);
    }
    for (const twin of twins) this.settle(twin);
    return this.byId;
  }

  /** Deals with a second copy under one id. Every tab comes to the same answer, so no two remove each other's choice. */
  private settle(twin: Copy): void {
    const first = this.byId.get(twin.id) as Copy;
    const [held, item] = [this.read(first), this.read(twin)];
    if (!item) return;
    if (held && this.lineage.follows(held, item)) this.entries.remove(twin.key);
    else if (!held || this.lineage.follows(item, held)) {
      if (held) this.entries.remove(first.key);
      this.unlist(first);
      this.enlist(twin);
    } else {
      const id = fingerprintOf(twin.key);
      if (this.byId.has(id)) this.entries.remove(twin.key);
      else this.put({ outcome: "forked", id, origin: rootOf(item), replaces: [] }, item, twin.list, twin.key);
      this.lineage.forked();
    }
  }

  private enlist(copy: Copy): Copy {
    this.byId.set(copy.id, copy);
    this.byFamily.set(copy.family, (this.byFamily.get(copy.family) ?? new Set<Copy>()).add(copy));
    return copy;
  }

  private unlist(copy: Copy): void {
    this.byId.delete(copy.id);
    this.byFamily.get(copy.family)?.delete(copy);
  }
}

/** Undefined for any other key, such as a game's in formats 1 and 2. */
export function copyOf(key: string): Copy | undefined {
  const [, list, order, family, id, tag] = key.split("-");
  return tag === undefined ? undefined : { key, list, order: Number.parseInt(order, 36), family, id };
}

function latestFirst(one: Copy, other: Copy): number {
  return other.order - one.order || (one.id < other.id ? -1 : 1);
}

function rootOf({ id, origin }: { id: string; origin?: string }): string {
  return origin ?? id;
}

function familyOf(item: { id: string; origin?: string }): string {
  return seedOf(rootOf(item)).toString(36);
}

/** Two hashes, because one of 32 bits is too likely to give two texts the same name. */
export function fingerprintOf(text: string): string {
  return [text, `again ${text}`].map((salted) => seedOf(salted).toString(36)).join("");
}
