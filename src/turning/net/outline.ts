import { placesIn } from "../../pipes/geometry.ts";
import { NOWHERE, type Square } from "../../pipes/grid.ts";
import type { Mesh } from "../../pipes/mesh.ts";
import type { Outline, Tiles } from "../board.ts";

/** Whether a point is in each outline, where the board runs from -1 to 1 both ways and y is down. */
const SHAPES: Record<Outline, (x: number, y: number) => boolean> = {
  hexagon: (x, y) => Math.abs(x) + Math.abs(y) / 2 <= 1,
  ring: (x, y) => Math.hypot(x, y) <= 1.08 && Math.hypot(x, y) >= 0.42,
  // Two round lobes, and below them the tangents that meet in the point.
  heart: (x, y) =>
    Math.hypot(Math.abs(x) - 0.5, y + 0.45) <= 0.58 ||
    (y >= -0.3 && Math.abs(x) * 1.17 + y <= 1.06 && Math.abs(x) <= 1),
};

/** A board with fewer tiles than this is no puzzle, so it keeps them all. */
const FEWEST_TILES = 6;

/** A 1 for each place that gets a tile. They are all in one piece. */
export function outlinePlaces(mesh: Mesh, outline?: Outline): Uint8Array {
  const full = new Uint8Array(mesh.count).fill(1);
  // Squares and hexagons, like all wrapping boards, have no ragged border to trim.
  if (!mesh.grid.wrap && mesh.slots.length > 1) full.set(largestPiece(mesh, trimmed(mesh)));
  if (!outline) return full;
  const shaped = largestPiece(
    mesh,
    within(mesh, outline).map((inside, square) => inside & full[square]),
  );
  return shaped.reduce((count, place) => count + place, 0) < FEWEST_TILES ? full : shaped;
}

/** Leaves out the tiles that stick out: those with one neighbour, and small ones with half their sides bare. */
function trimmed(mesh: Mesh): Uint8Array {
  const most = Math.max(...mesh.slots.map(({ edges }) => edges.length));
  const whole = new Uint8Array(mesh.count).map((_, square) => Number(!mesh.isCutOff(square)));
  return whole.map((place, square) => {
    const { edges } = mesh.slotOf(square);
    let neighbours = 0;
    for (const { side } of edges) neighbours += whole[mesh.beyond(square, side)] ?? 0;
    return place && Number(neighbours > (edges.length < most ? edges.length / 2 : 1));
  });
}

function within(mesh: Mesh, outline: Outline): Uint8Array {
  const { columns, rows, slots, tiling } = mesh;
  // The middle of the middle row, so that hexagons make a true hexagon.
  const [x, y] = [(mesh.shift(rows >> 1, 0) + (columns - 1) / 2) * tiling.pitch[0], ((rows - 1) / 2) * tiling.pitch[1]];
  const margin =
    mesh.name === "octagonal" ? 0.01 : Math.max(...slots.map(({ offset }) => Math.hypot(...offset))) + 0.01;
  const [across, down] = [((columns - 1) / 2) * tiling.pitch[0] + margin, y + margin];
  const places = new Uint8Array(mesh.count);
  for (const { square, centre } of placesIn(mesh, {
    left: x - across,
    top: y - down,
    right: x + across,
    bottom: y + down,
  })) {
    if (SHAPES[outline]((centre[0] - x) / across, (centre[1] - y) / down)) places[square] = 1;
  }
  return places;
}

/** A 1 for each tile of the largest piece that pipes could join. Any number but 0 in `places` is a tile. */
export function largestPiece(mesh: Mesh, places: Tiles): Uint8Array {
  const left = places.slice();
  let largest: Square[] = [];
  for (let start = 0; start < left.length; start++) {
    if (!left[start]) continue;
    const piece = [start];
    left[start] = 0;
    for (const square of piece) {
      for (const { side } of mesh.slotOf(square).edges) {
        const next = mesh.neighbour(square, side);
        if (next === NOWHERE || !left[next]) continue;
        left[next] = 0;
        piece.push(next);
      }
    }
    if (piece.length > largest.length) largest = piece;
  }
  for (const square of largest) left[square] = 1;
  return left;
}
