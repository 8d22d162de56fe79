// Slow and obvious versions of what the solver does, sharing none of its code, and boards to try them on.
import { NOWHERE } from "../../pipes/grid.ts";
import { gridOn, meshOf } from "../../pipes/mesh.ts";
import { Random } from "../../pipes/random.ts";
import { limbCount } from "../../pipes/side.ts";
import { isSolved } from "../water.ts";
import { graphOf } from "./graph.ts";
import { growTree } from "./tree.ts";

export const sidesAt = (mesh, square) => mesh.slotOf(square).edges.map(({ side }) => side);

export function turnsAt(mesh, square, mask) {
  return [...new Set(sidesAt(mesh, square).map((_, steps) => mesh.turn(square, mask, steps)))];
}

/** Every solution, found by trying each tile each way in turn and giving up on a lie at its first open end. */
export function allSolutions(board) {
  const mesh = meshOf(board.grid);
  const tiles = board.tiles.slice();
  const fits = (square) =>
    sidesAt(mesh, square).every((side) => {
      const next = mesh.neighbour(square, side);
      if (next === NOWHERE || !tiles[next]) return !(tiles[square] & side);
      return next > square || Boolean(tiles[square] & side) === Boolean(tiles[next] & mesh.opposite(square, side));
    });
  const from = (square) => {
    if (square === tiles.length) return isSolved({ ...board, tiles }) ? [tiles.slice()] : [];
    return turnsAt(mesh, square, board.tiles[square]).flatMap((mask) => {
      tiles[square] = mask;
      return fits(square) ? from(square + 1) : [];
    });
  };
  return from(0);
}

/** Easy or medium if those rules alone solve a board whose solution is a tree, and otherwise hard. */
export function plainGrade({ grid, tiles }) {
  const mesh = meshOf(grid);
  const ways = Array.from(tiles, (mask, square) => turnsAt(mesh, square, mask));
  const count = tiles.filter(Boolean).length;
  const certain = (square) => ways[square].reduce((all, mask) => all & mask);
  const suitsNeighbours = (square, mask) =>
    sidesAt(mesh, square).every((side) => {
      const next = mesh.neighbour(square, side);
      if (next === NOWHERE || (limbCount(mask) === 1 && limbCount(tiles[next]) === 1)) return !(mask & side);
      return ways[next].some((other) => Boolean(other & mesh.opposite(square, side)) === Boolean(mask & side));
    });
  const suitsGroups = (square, mask) => {
    const limbsOf = (at) =>
      sidesAt(mesh, at).filter(
        (side) =>
          (at === square ? mask : certain(at)) & side ||
          (mesh.neighbour(at, side) === square && mask & mesh.opposite(at, side)),
      );
    const group = new Set([square]);
    for (const at of group) for (const side of limbsOf(at)) group.add(mesh.neighbour(at, side));
    const sum = (count) => [...group].reduce((total, at) => total + count(at), 0);
    const joined = sum((at) => limbsOf(at).length);
    const isIsland = joined === sum((at) => limbCount(tiles[at])) && group.size < count;
    return joined === 2 * (group.size - 1) && !isIsland;
  };
  const narrows = (suits) =>
    ways.filter((before, square) => {
      if (before.length > 1) ways[square] = before.filter((mask) => suits(square, mask));
      return ways[square].length < before.length;
    }).length > 0;
  const done = () => ways.every(({ length }) => length === 1);
  while (narrows(suitsNeighbours));
  if (done()) return "easy";
  // Groups are only judged when every tile agrees with its neighbours.
  const narrowsOne = () =>
    ways.some((before, square) => {
      if (before.length > 1) ways[square] = before.filter((mask) => suitsGroups(square, mask));
      return ways[square].length < before.length;
    });
  while (narrows(suitsNeighbours) || narrowsOne());
  return done() ? "medium" : "hard";
}

/** A tree as it grew, with nothing done about the places where it could lie two ways. */
export function wildSolution(side, seed, wrap = false) {
  const grid = { width: side, height: side, wrap };
  const graph = graphOf(meshOf(grid), new Uint8Array(side * side).fill(1));
  return { mode: "net", grid, tiles: growTree(graph, 0, 0.5, new Random(seed)) };
}

export function scramble(board, random) {
  const mesh = meshOf(board.grid);
  return { ...board, tiles: board.tiles.map((mask, square) => mesh.turn(square, mask, random.below(24))) };
}

/** A small board of any kind: with holes, crosses, loops, walls or wrapping, and sometimes with a tile changed. */
export function anyBoard(random, most = 4, tiling = "square") {
  const size = { width: 1 + random.below(most), height: 1 + random.below(most) };
  const bare = meshOf(gridOn(tiling, size, random.below(2) === 1));
  if (bare.count === 0) return anyBoard(random, most, tiling);
  const tiles = new Uint8Array(bare.count);
  const mesh = meshOf({ ...bare.grid, walls: tiles.slice() });
  const put = (masks, square, side) => {
    masks[square] |= side;
    masks[mesh.beyond(square, side)] |= mesh.opposite(square, side);
  };
  const [loopy, walled] = [random.below(3) === 0, random.below(3) === 0];
  const reached = [random.below(tiles.length)];
  for (let tries = random.pick([6, 40]) * tiles.length; tries > 0; tries--) {
    const square = random.pick(reached);
    const side = random.pick(sidesAt(mesh, square));
    const next = mesh.neighbour(square, side);
    if (next === NOWHERE || tiles[square] & side) continue;
    if (!reached.includes(next)) reached.push(next);
    else if (walled && random.below(40) === 0) {
      put(mesh.grid.walls, square, side);
      continue;
    } else if (!loopy || random.below(30) > 0) continue;
    put(tiles, square, side);
  }
  if (random.below(4) === 0) {
    const [one, other] = [random.below(tiles.length), random.below(tiles.length)];
    const swapped = [tiles[other], random.below(4) ? tiles[one] : random.below(256)];
    [tiles[one], tiles[other]] = [swapped[0] & mesh.slotOf(one).all, swapped[1] & mesh.slotOf(other).all];
  }
  return scramble({ mode: "net", grid: mesh.grid, tiles }, random);
}
