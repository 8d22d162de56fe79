import type { TurningScene } from "../../game/scene.ts";
import { type Square, wallsOf } from "../../pipes/grid.ts";
import { ISLAND, LOOP } from "../../turning/net/faults.ts";
import { DRY } from "../../turning/water.ts";
import { type Appearance, type Look, lookFor, NOTHING } from "./appearance.ts";
import type { TileShape } from "./tile-shape.ts";

/** Finding a look is too slow to do for every tile of a big board, so each is kept under its fields as one number. */
function remembered(
  known: Map<TileShape, Map<number, Look>>,
  shape: TileShape,
  key: number,
  describe: () => Appearance,
) {
  const looks = known.get(shape) ?? new Map<number, Look>();
  let look = looks.get(key);
  if (look === undefined) {
    look = lookFor(describe());
    known.set(shape, looks.set(key, look));
  }
  return look;
}

const tileLooks = new Map<TileShape, Map<number, Look>>();
const edgeLooks = new Map<TileShape, Map<number, Look>>();

/** `dry` holds the water back from a tile that is wet by the rules. */
export function tileLook(scene: TurningScene, square: Square, shape: TileShape, dry: boolean): Look {
  const { game, board, water, faults } = scene;
  const mask = board.tiles[square];
  const wet = !dry && water.distance[square] !== DRY;
  const locked = game.locked[square] !== 0;
  const spring = square === game.source && board.mode === "net";
  const fault = faults?.[square] ?? 0;
  const [clashes, hue] = [scene.clashes?.[square] ?? 0, scene.hues?.[square] ?? 0];
  const key = mask | (clashes << 8) | (+wet << 16) | (+locked << 17) | (+spring << 18) | (fault << 19) | (hue << 21);
  return remembered(tileLooks, shape, key, () => {
    const [looped, cutOff] = [(fault & LOOP) !== 0, (fault & ISLAND) !== 0];
    return { kind: "tile", shape: shape.name, mask, wet, locked, spring, looped, cutOff, clashes, hue };
  });
}

/** Of the two tiles on an edge, the one that has it among its `leading` sides draws it. */
export function edgesLook({ board, marks }: TurningScene, square: Square, shape: TileShape): Look {
  const walls = wallsOf(board.grid, square) & shape.leading;
  const joined = (marks?.joined[square] ?? 0) & shape.leading;
  const apart = (marks?.apart[square] ?? 0) & shape.leading;
  const key = walls | (joined << 8) | (apart << 16);
  if (!key) return NOTHING;
  return remembered(edgeLooks, shape, key, () => ({ kind: "edges", shape: shape.name, walls, joined, apart }));
}
