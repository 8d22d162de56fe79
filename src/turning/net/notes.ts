import { NOWHERE, type Square } from "../../pipes/grid.ts";
import { EDGE_MASK, LOW, PORT_BITS } from "../../pipes/port.ts";
import { edgeOf, firstSide, type Mask } from "../../pipes/side.ts";
import type { Tiles } from "../board.ts";
import { type Graph, sideAt } from "./graph.ts";
import { type Fault, Groups } from "./groups.ts";
import { AGREED, FITTING, firstOf, fitting, isSettled, isStub, maskOf, turnsOf, type Ways, without } from "./ways.ts";

/**
 * How much of one kind of work is done at a time. Taking little keeps the work in one part of memory, and lets the
 * engine compile each loop once, between calls, rather than again while it runs.
 */
const CHUNK = 128;

/**
 * A solver's pencil marks: the ways that each tile might still lie. Every change goes on a trail, which is at once
 * the list of work to follow up, the way back from a supposition, and the record that hints are read from.
 */
export class Notes {
  readonly ways: Uint16Array;
  readonly groups: Groups;
  /** What the notes have run into, if they cannot be those of a solution. */
  clash: Fault | "leak" | undefined = undefined;
  /** Called when a supposition made after so many changes has led to a clash, before it is taken back. */
  onRefuted?: (changes: number) => void = undefined;
  tiles: Tiles = new Uint8Array();
  /** How many of the tiles are in use. */
  size = 0;
  private wary = false;
  /** How many times since the start a look-ahead has got the easier rules going again. */
  suppositions = 0;
  /** A running total of the work done on these notes, which stands in for time because it is the same on any machine. */
  effort = 0;

  /** How long the trail is. */
  changes = 0;
  /** For each change: its tile, then eight bits for the sides that have news to tell. */
  private readonly trail: Int32Array;
  /** For each change: its tile's ways until then, then eight bits for the limbs that it has made certain. */
  private readonly details: Int32Array;
  /** How many tiles have been glanced at, and how many changes have been followed up in each way. */
  private glanced = 0;
  private told = 0;
  private joined = 0;
  private weighed = 0;

  constructor(readonly graph: Graph) {
    this.ways = new Uint16Array(graph.sides.length);
    this.groups = new Groups(graph.links);
    // No tile has more ways to lose than it has ports.
    this.trail = new Int32Array(graph.links.length);
    this.details = new Int32Array(graph.links.length);
  }

  /** Starts afresh on tiles that are to be part of one network of `count`. They must not change until glanced at. */
  start(tiles: Tiles, count: number, isTree: boolean, size = tiles.length): this {
    this.tiles = tiles;
    this.size = size;
    this.changes = this.glanced = this.told = this.joined = this.weighed = this.suppositions = 0;
    this.effort += size;
    this.clash = undefined;
    this.wary = false;
    this.groups.start(count, isTree);
    for (let from = 0; from < size; from += CHUNK) this.open(from, Math.min(size, from + CHUNK));
    return this;
  }

  private open(from: Square, until: Square): void {
    const { tiles, ways, groups } = this;
    const { sides } = this.graph;
    for (let square = from; square < until; square++) {
      groups.isolate(square, tiles[square]);
      ways[square] = turnsOf(tiles[square], sides[square]);
      // A tile with every limb is settled from the first, but that has to be a change for its neighbours to hear of it.
      if (tiles[square] === sides[square]) this.record(square, ways[square], sides[square], sides[square]);
    }
  }

  /** The first unsettled tile from one on, or else the size. */
  nextUnsettled(from: Square): Square {
    const { ways, size } = this;
    let square = from;
    while (square < size && isSettled(ways[square])) square++;
    return square;
  }

  /** Rules out all of a tile's ways but these. The neighbours on the sides that the news is `from` need no telling. */
  keep(square: Square, kept: Ways, from: Mask = 0): void {
    const before = this.ways[square];
    const after = before & kept;
    if (after === before) return;
    const news = AGREED[after] & ~AGREED[before];
    this.ways[square] = after;
    this.record(square, before, (news | (news >> 8)) & LOW & ~from, news & LOW);
    if ((after & LOW) === 0) this.clash = "leak";
  }

  /** Keeps the ways in which a tile has limbs on those of some `sides` that are `open`, and on none of the others. */
  fix(square: Square, sides: Mask, open: Mask): void {
    this.keep(square, fitting(this.ways[square], sides, open));
  }

  private record(square: Square, before: Ways, toTell: Mask, limbs: Mask): void {
    this.details[this.changes] = (before << 8) | limbs;
    this.trail[this.changes++] = (square << 8) | toTell;
  }

  /** From now on, looks out for loops and islands. It is for the caller to weigh the tiles that are unsettled now. */
  beWary(): void {
    this.wary = true;
    this.weighed = this.changes;
  }

  /** One of the changes on the trail: its tile, and the ways that the tile had until then. */
  changeAt(change: number): [square: Square, before: Ways] {
    return [this.trail[change] >> 8, this.details[change] >> 8];
  }

  /** Whether any tile has been settled since the trail was so long. */
  hasSettledSince(mark: number): boolean {
    for (let at = mark; at < this.changes; at++) if (isSettled(this.ways[this.trail[at] >> 8])) return true;
    return false;
  }

  /** Tells of at most so many changes, and follows them up by the other rules. Returns whether there may be more. */
  follow(steps: number): boolean {
    const until = this.told + steps;
    while (!this.clash) {
      if (this.told === until) return true;
      if (this.told < this.changes) this.tellUntil(Math.min(until, this.told + CHUNK));
      else if (this.glanced < this.size) this.glance();
      else if (!this.wary) break;
      else if (this.joined < this.changes) this.join();
      else if (this.weighed < this.changes) this.weigh(this.trail[this.weighed++] >> 8);
      else break;
    }
    return false;
  }

  /** Shuts the sides that can be seen at a glance to have no limb: they are barred, or lead from stub to stub. */
  private glance(): void {
    const { tiles, graph } = this;
    const until = Math.min(this.glanced + CHUNK, this.size);
    for (let square = this.glanced; square < until; square++) {
      let shut = graph.barred[square];
      // Two stubs may join if they are all the tiles there are.
      if (isStub(tiles[square]) && this.groups.tiles > 2) {
        for (let side = 1, port = square << PORT_BITS; side <= graph.sides[square]; side *= 2, port++) {
          if (graph.links[port] !== NOWHERE && isStub(tiles[graph.links[port] >> PORT_BITS])) shut |= side;
        }
      }
      if (shut) this.keep(square, fitting(this.ways[square], shut, 0), shut);
    }
    this.glanced = until;
  }

  private tellUntil(until: number): void {
    while (this.told < this.changes && this.told < until && !this.clash) this.tell(this.told++);
  }

  /** Each neighbour must fit the side that it shares with the changed tile. */
  private tell(change: number): void {
    const first = (this.trail[change] >> 8) << PORT_BITS;
    const limbs = this.details[change];
    for (let sides = this.trail[change] & LOW; sides; sides &= sides - 1) {
      const edge = edgeOf(firstSide(sides));
      const port = this.graph.links[first | edge];
      if (port === NOWHERE) continue;
      const next = port >> PORT_BITS;
      const fit = ((this.ways[next] >> 8) << 4) | ((port & EDGE_MASK) << 1) | ((limbs >> edge) & 1);
      this.keep(next, FITTING[fit], sideAt(port));
    }
  }

  private join(): void {
    for (const until = Math.min(this.changes, this.joined + CHUNK); this.joined < until; this.joined++) {
      const fault = this.groups.join(this.trail[this.joined] >> 8, this.details[this.joined] & LOW);
      if (fault) this.clash = fault;
    }
  }

  /** Rules out a tile's ways that would close a loop or cut off an island. All must have been told and joined. */
  weigh(square: Square): void {
    const ways = this.ways[square];
    if (isSettled(ways)) return;
    this.effort++;
    let kept = ways;
    for (let left = ways; left & LOW; left = without(left, firstOf(left))) {
      if (this.groups.faultOf(square, maskOf(left) & ~AGREED[ways])) kept = without(kept, firstOf(left));
    }
    this.keep(square, kept);
  }

  /** Takes back all but the first so many changes. Tiles are not glanced at again. */
  rewind(changes: number): void {
    this.effort += this.changes - changes;
    while (this.changes > changes) {
      const at = --this.changes;
      const square = this.trail[at] >> 8;
      this.ways[square] = this.details[at] >> 8;
      if (at < this.joined) this.groups.part(square, this.details[at] & LOW);
    }
    this.told = Math.min(this.told, changes);
    this.joined = Math.min(this.joined, changes);
    this.weighed = Math.min(this.weighed, changes);
    this.clash = undefined;
  }
}
