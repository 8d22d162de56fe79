// Slow and obvious versions of what the solver does, sharing none of its code, and boards to try them on.
import { beyond, NOWHERE, neighbour } from "../../pipes/grid.ts";
import { limbCount, opposite, SIDES, turn } from "../../pipes/side.ts";
import { isSolved } from "../water.ts";

const turnsOf = (mask) => [...new Set([0, 1, 2, 3].map((quarters) => turn(mask, quarters)))];

/** Every solution, found by trying each tile each way in turn and giving up on a lie at its first open end. */
export function allSolutions(board) {
  const tiles = board.tiles.slice();
  const fits = (square) =>
    SIDES.every((side) => {
      const next = neighbour(board.grid, square, side);
      if (next === NOWHERE) return !(tiles[square] & side);
      return next > square || Boolean(tiles[square] & side) === Boolean(tiles[next] & opposite(side));
    });
  const from = (square) => {
    if (square === tiles.length) return isSolved({ ...board, tiles }) ? [tiles.slice()] : [];
    return turnsOf(board.tiles[square]).flatMap((mask) => {
      tiles[square] = mask;
      return fits(square) ? from(square + 1) : [];
    });
  };
  return from(0);
}

/** Easy or medium if those rules alone solve a board whose solution is a tree, and otherwise hard. */
export function plainGrade({ grid, tiles }) {
  const ways = Array.from(tiles, turnsOf);
  const certain = (square) => ways[square].reduce((all, mask) => all & mask);
  const suitsNeighbours = (square, mask) =>
    SIDES.every((side) => {
      const next = neighbour(grid, square, side);
      if (next === NOWHERE || (limbCount(mask) === 1 && limbCount(tiles[next]) === 1)) return !(mask & side);
      return ways[next].some((other) => Boolean(other & opposite(side)) === Boolean(mask & side));
    });
  const suitsGroups = (square, mask) => {
    const limbsOf = (at) =>
      SIDES.filter(
        (side) =>
          (at === square ? mask : certain(at)) & side ||
          (neighbour(grid, at, side) === square && mask & opposite(side)),
      );
    const group = new Set([square]);
    for (const at of group) for (const side of limbsOf(at)) group.add(neighbour(grid, at, side));
    const sum = (count) => [...group].reduce((total, at) => total + count(at), 0);
    const joined = sum((at) => limbsOf(at).length);
    const isIsland = joined === sum((at) => limbCount(tiles[at])) && group.size < tiles.length;
    return joined === 2 * (group.size - 1) && !isIsland;
  };
  const narrows = (suits) =>
    ways.some((before, square) => {
      if (before.length > 1) ways[square] = before.filter((mask) => suits(square, mask));
      return ways[square].length < before.length;
    });
  const done = () => ways.every(({ length }) => length === 1);
  while (narrows(suitsNeighbours));
  if (done()) return "easy";
  while (narrows(suitsNeighbours) || narrows(suitsGroups));
  return done() ? "medium" : "hard";
}

export function scramble(board, random) {
  return { ...board, tiles: board.tiles.map((mask) => turn(mask, random.below(4))) };
}

/** A small board of any kind: with holes, crosses, loops, walls or wrapping, and sometimes with a tile swapped. */
export function anyBoard(random, most = 4) {
  const size = { width: 1 + random.below(most), height: 1 + random.below(most) };
  const tiles = new Uint8Array(size.width * size.height);
  const grid = { ...size, wrap: random.below(2) === 1, walls: tiles.slice() };
  const put = (masks, square, side) => {
    masks[square] |= side;
    masks[beyond(grid, square, side)] |= opposite(side);
  };
  const [loopy, walled] = [random.below(3) === 0, random.below(3) === 0];
  const reached = [random.below(tiles.length)];
  for (let tries = random.pick([6, 40]) * tiles.length; tries > 0; tries--) {
    const [square, side] = [random.pick(reached), random.pick(SIDES)];
    const next = neighbour(grid, square, side);
    if (next === NOWHERE || tiles[square] & side) continue;
    if (!reached.includes(next)) reached.push(next);
    else if (walled && random.below(40) === 0) {
      put(grid.walls, square, side);
      continue;
    } else if (!loopy || random.below(30) > 0) continue;
    put(tiles, square, side);
  }
  if (random.below(4) === 0) {
    const [one, other] = [random.below(tiles.length), random.below(tiles.length)];
    [tiles[one], tiles[other]] = [tiles[other], random.below(4) ? tiles[one] : random.below(16)];
  }
  return scramble({ mode: "net", grid, tiles }, random);
}
