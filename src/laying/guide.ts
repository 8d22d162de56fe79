import type { Square } from "../pipes/grid.ts";
import type { Mask } from "../pipes/side.ts";
import type { Passage } from "./flow.ts";
import { farthestFrom, freeSquares, isFree, type Line, lineOf, lineWith, roomOf } from "./line.ts";
import { PIPES } from "./piece.ts";
import type { PlayerView } from "./player.ts";

/** Where a newcomer is told to put the next piece. Unlike the bot's choice, its reason can be seen in the queue. */
export interface Tip {
  /**
   * It extends the line; does so and links up pipe laid ahead; waits ahead for pieces behind it in the queue; turns
   * the line away from a dead end; or is parked out of the way.
   */
  readonly why: "extend" | "link" | "ahead" | "turn" | "park";
  readonly square: Square;
  /** For a piece laid ahead, the way from the line's end to it. */
  readonly route?: readonly Passage[];
}

/** A newcomer is never sent further ahead than this many missing pieces. */
const MOST_GAPS = 2;

/** The room that is worth keeping past the target. */
const LEAST_ROOM = 4;

/** The tip for the first queue's next piece, if the line can still grow. It follows from the board alone. */
export function tipFor(view: PlayerView): Tip | undefined {
  const line = lineOf(view, view.head);
  const needed = view.level.target - view.filled.length - line.path.length;
  const [queue] = view.queues;
  const wanted = (more: number) => Math.max(LEAST_ROOM, 2 * (needed - more));
  const isRoomy = (after: Line, more: number) => roomOf(after, wanted(more)) >= wanted(more);
  // Room is no use if every way into it runs through pipe that leads astray.
  const hasRoom = (after: Line, more: number) =>
    isRoomy(after, more) &&
    PIPES.some((mask) => {
      const next = lineWith(after, after.stop.from, after.stop.square, mask);
      return next.path.length > 0 && isRoomy(next, more + next.path.length);
    });

  if (!hasRoom(line, 0)) {
    const turn = line.path.findLast(({ square }) => {
      if (view.wet[square] || view.pieces[square].kind !== "pipe") return false;
      const after = lineWith(view, view.head, square, queue[0]);
      return (
        after.path.some((passage) => passage.square === square) && hasRoom(after, after.path.length - line.path.length)
      );
    });
    if (turn) return { why: "turn", square: turn.square };
    if (needed <= 0) return undefined;
  }

  const chain = bestChain(line, queue, hasRoom);
  const gaps = chain.laid.findIndex(({ place }) => place === 0);
  if (gaps >= 0) {
    const { square, joins } = chain.laid[gaps];
    const route = chain.path.slice(0, chain.path.findIndex((passage) => passage.square === square) + 1);
    return gaps > 0 ? { why: "ahead", square, route } : { why: joins ? "link" : "extend", square };
  }
  const spare = freeSquares(line).filter((square) => !chain.path.some((passage) => passage.square === square));
  const empty = spare.filter((square) => view.pieces[square].kind === "empty");
  const square = farthestFrom(line, empty.length > 0 ? empty : spare);
  return square === undefined ? undefined : { why: "park", square };
}

/** A way to go on from the line's end with pieces of the queue, taken in any order. */
interface Chain {
  readonly path: readonly Passage[];
  /** Each piece by its place in the queue, and whether it brings in other pipe than itself. */
  readonly laid: readonly { readonly place: number; readonly square: Square; readonly joins: boolean }[];
}

function bestChain(line: Line, queue: readonly Mask[], hasRoom: (after: Line, more: number) => boolean): Chain {
  let best: Chain = { path: [], laid: [] };
  const grow = (before: Line, { path, laid }: Chain) => {
    const { square, from } = before.stop;
    if (!isFree(before, square)) return;
    const used = (place: number) => laid.some((piece) => piece.place === place);
    for (const [place, mask] of queue.entries()) {
      if (used(place) || (place > 0 && laid.length >= MOST_GAPS && !used(0))) continue;
      const after = lineWith(before, from, square, mask);
      const joins = after.path.some((passage) => passage.square !== square && !before.wet[passage.square]);
      const chain = { path: [...path, ...after.path], laid: [...laid, { place, square, joins }] };
      if (after.path.length === 0 || !hasRoom(after, chain.path.length)) continue;
      if (worthOf(chain) > worthOf(best)) best = chain;
      grow(after, chain);
    }
  };
  grow(line, best);
  return best;
}

/** A use for the next piece comes first, then length, then having it near the line's end. */
function worthOf({ path, laid }: Chain): number {
  const gaps = laid.findIndex(({ place }) => place === 0);
  return 2 * path.length + (gaps < 0 ? 0 : 100 - gaps);
}
