import { NOWHERE, type Square } from "../../pipes/grid.ts";
import { CROSS, EAST, limbCount, type Mask, opposite, SOUTH } from "../../pipes/side.ts";
import type { Tiles } from "../board.ts";
import { barredSides } from "./glance.ts";
import { type Fault, Groups } from "./groups.ts";
import { loopsImplied } from "./limbs.ts";
import { firstSide, type Links, linked } from "./links.ts";
import { AGREED, ANY, FITTING, firstOf, isSettled, only, shut, TURNS, type Ways } from "./ways.ts";

/** How many tiles are glanced at before following up. Taking few keeps the work in one part of memory at a time. */
const GLANCE = 128;

/**
 * A solver's pencil marks: the ways that each tile might still lie. Every change goes on a trail, which is at once
 * the list of work to follow up, the way back from a supposition, and the record that hints are read from.
 */
export class Notes {
  readonly ways: Uint16Array;
  readonly groups: Groups;
  /** What the notes have run into, if they cannot be those of a solution. */
  clash: Fault | "leak" | undefined = undefined;
  private wary = false;
  private tiles: Tiles = new Uint8Array();

  /** How long the trail is. */
  changes = 0;
  /** For each change: its tile, then four bits for the sides that have news to tell, then four for the new limbs. */
  private readonly trail: Int32Array;
  /** For each change: its tile's ways until then. */
  private readonly before: Uint16Array;
  /** How many tiles have been glanced at, and how many changes have been followed up in each way. */
  private glanced = 0;
  private told = 0;
  private joined = 0;
  private weighed = 0;

  constructor(readonly links: Links) {
    this.ways = new Uint16Array(links.length / 4);
    this.groups = new Groups(links);
    // No tile has more than four ways to lose.
    this.trail = new Int32Array(links.length);
    this.before = new Uint16Array(links.length);
  }

  /** Starts afresh. The tiles must not change until they have all been glanced at. */
  start(tiles: Tiles, isTree = loopsImplied(tiles) === 0): this {
    this.tiles = tiles;
    this.glanced = 0;
    this.forget(tiles.length, isTree);
    for (let square = 0; square < tiles.length; square++) this.open(square, tiles[square]);
    return this;
  }

  /** Empties the trail and the groups, but leaves the ways as they are. */
  forget(count: number, isTree: boolean): void {
    this.changes = this.told = this.joined = this.weighed = 0;
    this.clash = undefined;
    this.wary = false;
    this.groups.start(count, isTree);
  }

  /** Lets a tile lie any way, joined to nothing. */
  open(square: Square, tile: Mask): void {
    const turns = TURNS[tile];
    this.groups.isolate(square, tile);
    this.ways[square] = turns;
    if (!isSettled(turns)) return;
    // A hole or a cross is settled from the first, but that has to be a change for its neighbours to hear of it.
    this.ways[square] = ANY;
    this.keep(square, turns);
    if (!tile) this.groups.count--;
  }

  /** Rules out all of a tile's ways but these. The neighbours on the sides that the news is `from` need no telling. */
  keep(square: Square, kept: Ways, from: Mask = 0): void {
    const before = this.ways[square];
    const after = before & kept;
    if (after === before) return;
    const news = AGREED[after] & ~AGREED[before];
    this.ways[square] = after;
    this.before[this.changes] = before;
    this.trail[this.changes++] = (square << 8) | (((news | (news >> 4)) & CROSS & ~from) << 4) | (news & CROSS);
    if (after === 0) this.clash = "leak";
  }

  /** From now on, looks out for loops and islands. It is for the caller to weigh the tiles that are unsettled now. */
  beWary(): void {
    this.wary = true;
    this.weighed = this.changes;
  }

  /** The tile of each change after the first so many. */
  changedSince(changes: number): Square[] {
    return Array.from(this.trail.subarray(changes, this.changes), (change) => change >> 8);
  }

  /** Tells of at most so many changes, and follows them up by the other rules. Returns whether there may be more. */
  follow(steps: number): boolean {
    const until = this.told + steps;
    while (!this.clash) {
      if (this.told === until) return true;
      if (this.told < this.changes) this.tellUntil(until);
      else if (this.glanced < this.tiles.length) this.glance();
      else if (!this.wary) break;
      else if (this.joined < this.changes) this.join();
      else if (this.weighed < this.changes) this.weigh(this.trail[this.weighed++] >> 8);
      else break;
    }
    return false;
  }

  private glance(): void {
    const until = Math.min(this.glanced + GLANCE, this.tiles.length);
    for (let square = this.glanced; square < until; square++) {
      const barred = barredSides(this.links, this.tiles, square, this.groups.count);
      if (barred) this.keep(square, FITTING[shut(barred)], barred);
    }
    this.glanced = until;
  }

  private tellUntil(until: number): void {
    while (this.told < this.changes && this.told < until && !this.clash) this.tell(this.trail[this.told++]);
  }

  /** Each neighbour must fit the side that it shares with the tile. */
  private tell(change: number): void {
    for (let sides = (change >> 4) & CROSS; sides; sides &= sides - 1) {
      const side = firstSide(sides);
      const back = opposite(side);
      const next = linked(this.links, change >> 8, side);
      if (next !== NOWHERE) this.keep(next, FITTING[change & side ? back : shut(back)], back);
    }
  }

  private join(): void {
    const { trail, groups, links, changes } = this;
    const first = this.joined;
    this.joined = changes;
    for (let at = first; at < changes; at++) {
      const change = trail[at];
      // The tiles at both ends of a join come to know of it, so two sides are enough.
      for (let sides = change & (EAST | SOUTH); sides; sides &= sides - 1) {
        const fault = groups.join(change >> 8, linked(links, change >> 8, firstSide(sides)));
        if (fault) this.clash = fault;
      }
    }
  }

  /** Rules out a tile's ways that would close a loop or cut off an island. All must have been told and joined. */
  weigh(square: Square): void {
    const ways = this.ways[square];
    if (isSettled(ways)) return;
    let kept = ways;
    for (let left = ways; left; left ^= only(firstOf(left))) {
      if (this.groups.faultOf(square, firstOf(left) & ~AGREED[ways])) kept ^= only(firstOf(left));
    }
    this.keep(square, kept);
  }

  /** Takes back all but the first so many changes. Tiles are not glanced at again. */
  rewind(changes: number): void {
    while (this.changes > changes) {
      const at = --this.changes;
      this.ways[this.trail[at] >> 8] = this.before[at];
      if (at >= this.joined) continue;
      for (let joins = limbCount(this.trail[at] & (EAST | SOUTH)); joins > 0; joins--) this.groups.part();
    }
    this.told = Math.min(this.told, changes);
    this.joined = Math.min(this.joined, changes);
    this.weighed = Math.min(this.weighed, changes);
    this.clash = undefined;
  }
}
