// Boards of every kind that a format must carry, for property tests.
import fc from "fast-check";
import { BLOCKED, EMPTY, PIPES } from "../../laying/piece.ts";
import { ARCADE_TUNING, RUSH_TUNING } from "../../laying/tuning.ts";
import { tunnelledGrid } from "../../laying/tunnels.ts";
import { area } from "../../pipes/grid.ts";
import { gridOn, meshOf } from "../../pipes/mesh.ts";
import { CROSS, HORIZONTAL, SIDES, sidesOf, VERTICAL } from "../../pipes/side.ts";
import { TILING_NAMES } from "../../pipes/tilings.ts";
import { FormatError } from "../parsing/error.ts";
import { addWall } from "./walls.ts";

const between = (min, max) => fc.integer({ min, max });
const sizes = fc.record({ width: between(1, 7), height: between(1, 7) }, { noNullPrototype: true });
const onePerSquare = (size, item) => fc.array(item, { minLength: area(size), maxLength: area(size) });

/** Net boards with only those of walls, wrapping, holes and crosses that are allowed. */
export function nets({ walls = true, wrapping = true, holes = true, crosses = true } = {}) {
  return sizes.chain((size) => {
    const masks = onePerSquare(size, between(holes ? 0 : 1, crosses ? CROSS : CROSS - 1));
    const walled = fc.array(fc.tuple(fc.nat(area(size) - 1), fc.constantFrom(...SIDES)), { maxLength: walls ? 6 : 0 });
    return fc.tuple(masks, walled, fc.boolean()).map(([masks, walled, wrap]) => {
      const grid = { ...size, wrap: wrap && wrapping };
      for (const [square, side] of walled) addWall(grid, square, side);
      return { mode: "net", grid, tiles: new Uint8Array(masks) };
    });
  });
}

/** Net boards of at least 2x2 on any tiling, some with a comment. */
export function tiledNets({ walls = true } = {}) {
  const grids = fc.tuple(fc.constantFrom(...TILING_NAMES), between(2, 5), between(2, 5), fc.boolean());
  return grids.chain(([tiling, width, height, wrap]) => {
    const mesh = meshOf(gridOn(tiling, { width, height }, wrap));
    const masks = fc.array(fc.nat(255), { minLength: mesh.count, maxLength: mesh.count });
    const walled = fc.array(fc.tuple(fc.nat(mesh.count - 1), fc.nat()), { maxLength: walls ? 6 : 0 });
    const comments = fc.constantFrom({}, {}, { comment: '7: "½" \\ 2' });
    return fc.tuple(masks, walled, comments).map(([masks, walled, comment]) => {
      const grid = { ...mesh.grid };
      for (const [square, edge] of walled) addWall(grid, square, 1 << (edge % mesh.slotOf(square).edges.length));
      const tiles = Uint8Array.from(masks, (mask, square) =>
        mesh.isCutOff(square) ? 0 : mask & mesh.slotOf(square).all,
      );
      return { mode: "net", grid, tiles, ...comment };
    });
  });
}

export const taps = fc
  .tuple(nets({ walls: false, wrapping: false }), fc.nat(), fc.nat())
  .map(([net, tap, drain]) => ({ ...net, mode: "tap", tap: tap % net.grid.width, drain: drain % net.grid.width }));

const TWO_ENDED = PIPES.filter((mask) => mask !== CROSS);

/** Every piece but the source. */
export const PIECES = [
  EMPTY,
  BLOCKED,
  ...["pipe", "fixed"].flatMap((kind) => PIPES.map((mask) => ({ kind, mask }))),
  ...TWO_ENDED.map((mask) => ({ kind: "bonus", mask })),
  ...["reservoir", "pump"].flatMap((kind) => [HORIZONTAL, VERTICAL].map((mask) => ({ kind, mask }))),
  ...TWO_ENDED.flatMap((mask) => sidesOf(mask).map((outlet) => ({ kind: "one-way", mask, outlet }))),
  ...SIDES.map((mask) => ({ kind: "drain", mask })),
];

const tunings = fc
  .tuple(
    fc.constantFrom(RUSH_TUNING, ARCADE_TUNING),
    fc.record({ pipePoints: fc.nat(999), replaceDelay: fc.nat(1200), drought: between(6, 50) }, { requiredKeys: [] }),
  )
  .map(([usual, changes]) => ({ ...usual, ...changes }));

export const levels = sizes.chain((size) => {
  const some = (count) => fc.subarray([...Array(count).keys()]);
  const words = fc.constantFrom("The Pond", "mode: net", "Água, já!", "// 1");
  const settings = {
    mode: fc.constantFrom("rush", "campaign"),
    grid: fc.record({ rows: some(size.height), columns: some(size.width) }).map((ways) => tunnelledGrid(size, ways)),
    pieces: fc
      .tuple(onePerSquare(size, fc.constantFrom(...PIECES)), fc.nat(area(size) - 1), fc.constantFrom(...SIDES))
      .map(([pieces, square, mask]) => pieces.with(square, { kind: "source", mask })),
    target: between(1, 200),
    pace: between(1, 2000),
    tuning: tunings,
  };
  const extras = { name: words, note: words, fuse: fc.nat(9999), stars: fc.tuple(fc.nat(500), between(500, 9000)) };
  return fc.record({ ...settings, ...extras }, { requiredKeys: Object.keys(settings), noNullPrototype: true });
});

/** A board, and a format that can hold it. */
export const boardsWithFormats = fc.oneof(
  fc.tuple(fc.oneof(levels, taps, nets(), tiledNets()), fc.constant("text")),
  fc.tuple(nets(), fc.constant("id")),
  fc.tuple(tiledNets({ walls: false }), fc.constant("hexapipes")),
  fc.tuple(nets({ walls: false, wrapping: false, holes: false, crosses: false }), fc.constant("ist")),
);

/** The message of the FormatError that a call must throw. */
export function complaint(call) {
  try {
    call();
  } catch (error) {
    if (error instanceof FormatError) return error.message;
    throw error;
  }
  throw new Error("Nothing was refused.");
}
