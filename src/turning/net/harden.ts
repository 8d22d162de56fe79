// Makes a finished draft harder, one site at a time, by keeping the swings after which it needs more suppositions.
// The draft has then to be finished again, since what solves a site may not solve the board.
import { NOWHERE, type Square } from "../../pipes/grid.ts";
import { PORT_BITS } from "../../pipes/port.ts";
import { sidesIn } from "../../pipes/side.ts";
import type { Work } from "../../pipes/work.ts";
import type { NetDraft } from "./draft.ts";
import { facing } from "./graph.ts";
import { pickSwing, swing } from "./mend.ts";
import type { Notes } from "./notes.ts";
import { expertsShare, reasonAtOnce, STRIDE, TILES_A_SUPPOSITION } from "./reason.ts";

/** How many tiles a site has, to make one place hard and to make a board an expert's. */
const HARD_SITE = 96;
const EXPERT_SITE = 100;
/** A board of up to so many tiles is one site, and so is surveyed exactly. */
const WHOLE_SITE = 300;
/** How many swings in a row may be looked for at a site without one more supposition coming of them. */
const TRIES = 3000;
/** How many swings are looked for between pauses, and how far each follows the pipes. */
const BETWEEN_PAUSES = 16;
const WALK = 200;
/** A swing is kept if it loses less promise than a random number below this, so that a dead end can be left. */
const SLACK = 5;
/** How many tiles of a pipe outside a site are followed to see where it comes back in. */
const LONGEST_PIPE = 4000;

/** Tries to make one place need a supposition. */
export function* hardenOnce(draft: NetDraft): Work<void> {
  const { tiles, random } = draft;
  let centre = random.below(tiles.length);
  while (!tiles[centre]) centre = (centre + 1) % tiles.length;
  yield* harden(draft, siteAround(draft, centre, HARD_SITE, new Set()), 1);
}

/** Tries to make every part need an expert's share of suppositions. A board of several sites needs a `surplus`. */
export function* hardenThroughout(draft: NetDraft, surplus: number): Work<void> {
  const { tiles, count } = draft;
  const taken = new Set<Square>();
  const size = count <= WHOLE_SITE ? count : EXPERT_SITE;
  for (let centre = 0; centre < tiles.length && !draft.isSpent; centre++) {
    if (!tiles[centre] || taken.has(centre)) continue;
    const site = siteAround(draft, centre, size, taken);
    const wanted = size === count ? expertsShare(count) : Math.floor((surplus * site.length) / TILES_A_SUPPOSITION);
    if (wanted === 0) continue;
    for (const done of harden(draft, site, wanted)) yield (taken.size - (1 - done) * site.length) / count;
  }
}

/** So many of the tiles nearest to one that are not yet `taken`, in the board's order. It takes them. */
function siteAround({ graph, tiles }: NetDraft, centre: Square, size: number, taken: Set<Square>): Square[] {
  const site = [centre];
  taken.add(centre);
  for (const square of site) {
    for (const side of sidesIn(graph.sides[square])) {
      const port = facing(graph.links, square, side);
      const next = port >> PORT_BITS;
      if (port === NOWHERE || !tiles[next] || taken.has(next) || site.length === size) continue;
      taken.add(next);
      site.push(next);
    }
  }
  return site.sort((one, other) => one - other);
}

/** Swings limbs until a site needs so many suppositions, or none helps. */
function* harden(draft: NetDraft, site: readonly Square[], wanted: number): Work<void> {
  const { random } = draft;
  const survey = surveyor(draft, site);
  let now = survey(Number.NEGATIVE_INFINITY);
  for (let tries = 1, most = 0; now.suppositions < wanted || now.unsolved > 0; tries++) {
    if (tries > TRIES || draft.isSpent) return;
    if (tries % BETWEEN_PAUSES === 0) yield most / wanted;
    const among = now.doubtful.length > 0 && random.below(2) === 0 ? now.doubtful : site;
    const picked = pickSwing(draft, random.pick(among), WALK);
    if (!picked) continue;
    swing(draft, picked);
    const least = promiseOf(now) - random.below(SLACK);
    const next = survey(least);
    if (promiseOf(next) < least) swing(draft, picked);
    else now = next;
    if (now.suppositions > most && most < wanted) [most, tries] = [Math.min(wanted, now.suppositions), 0];
  }
}

/** How far each kind of reasoning gets with a site. */
interface Survey {
  /** The squares that the easy rules leave unsettled. */
  readonly doubtful: readonly Square[];
  /** How many tiles the medium rules leave, and how many are left by suppositions too. */
  readonly stuck: number;
  readonly unsolved: number;
  readonly suppositions: number;
}

/** Tiles that the easier rules leave are where suppositions come from, so they count for something too. */
function promiseOf({ doubtful, stuck, suppositions, unsolved }: Survey): number {
  return doubtful.length + 2 * stuck + 20 * suppositions - 1000 * unsolved;
}

/**
 * Surveys a site as the draft then has it. A site that was only ever solved from its first tile would come to be hard
 * from that end alone. So one with the `least` promise is solved from its last tile too, and the easier way counts.
 */
function surveyor(draft: NetDraft, site: readonly Square[]): (least: number) => Survey {
  const pipes = pipesOutside(draft, site);
  const [forwards, backwards] = [draft.patch, draft.secondPatch].map((patch, index) => {
    const order = index === 0 ? site : site.toReversed();
    const joins = pipes.map(({ ends, goesOn }) => ({ ends: ends.map((square) => order.indexOf(square)), goesOn }));
    patch.openOn(order);
    return (): Survey => {
      const notes = patch.notesOn(draft.tiles, site.length);
      for (const { ends, goesOn } of joins) notes.groups.joinOutside(ends, goesOn);
      while (notes.follow(STRIDE));
      const doubtful = unsettledIn(notes, order);
      if (doubtful.length > 0) reasonAtOnce(notes, "medium");
      const stuck = doubtful.length && unsettledIn(notes, order).length;
      if (stuck > 0) reasonAtOnce(notes, "hard");
      return { doubtful, stuck, unsolved: stuck && unsettledIn(notes, order).length, suppositions: notes.suppositions };
    };
  });
  return (least) => {
    const one = forwards();
    if (one.suppositions === 0 || promiseOf(one) < least) return one;
    const other = backwards();
    return {
      ...one,
      unsolved: one.unsolved || other.unsolved,
      suppositions: Math.min(one.suppositions, other.suppositions),
    };
  };
}

function unsettledIn(notes: Notes, order: readonly Square[]): Square[] {
  const squares: Square[] = [];
  for (let at = notes.nextUnsettled(0); at < notes.size; at = notes.nextUnsettled(at + 1)) squares.push(order[at]);
  return squares;
}

/** A connected part of the tree outside a site: the site's tiles that it joins, and whether it was too long to follow. */
interface Pipe {
  readonly ends: readonly Square[];
  readonly goesOn: boolean;
}

/** Without these a site would seem harder than it is, since a player can see a loop that passes outside it. */
function pipesOutside({ graph, tiles }: NetDraft, site: readonly Square[]): Pipe[] {
  const inside = new Set(site);
  const seen = new Set(site);
  const joinedTo = (square: Square) =>
    sidesIn(tiles[square]).map((side) => facing(graph.links, square, side) >> PORT_BITS);
  return site.flatMap(joinedTo).flatMap((start) => {
    if (seen.has(start)) return [];
    const [queue, ends]: Square[][] = [[start], []];
    for (let at = 0; at < Math.min(queue.length, LONGEST_PIPE); at++) {
      seen.add(queue[at]);
      for (const next of joinedTo(queue[at])) {
        if (inside.has(next)) ends.push(next);
        else if (!seen.has(next)) queue.push(next);
      }
    }
    return { ends, goesOn: queue.length >= LONGEST_PIPE };
  });
}
