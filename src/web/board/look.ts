import { gridOf, type LayingScene, type Scene, type TurningScene } from "../../game/scene.ts";
import type { Piece } from "../../laying/piece.ts";
import { tunnelMouths } from "../../laying/tunnels.ts";
import { beyond, type Square, wallsOf } from "../../pipes/grid.ts";
import { type Mask, NORTH, opposite, SOUTH, sidesOf, turn } from "../../pipes/side.ts";
import { ISLAND, LOOP } from "../../turning/net/faults.ts";
import { DRY, drainSquare } from "../../turning/water.ts";
import { type Appearance, type Look, lookFor, NOTHING } from "./appearance.ts";
import type { Fitting, Looks } from "./layers.ts";
import type { Placement } from "./placement.ts";
import type { TileShape } from "./tile-shape.ts";
import type { ViewGround } from "./view.ts";

/** The frame's width, in cells: plain, with room for a tunnel's mouth, and with room for the echoes of a Net. */
const THIN_RIM = 0.12;
const TUNNEL_RIM = 0.36;
const ECHO_RIM = 0.4;

/** Finding a look is too slow to do for every square of a big board on every move. */
const pieceLooks = new WeakMap<Piece, Look[]>();

/** A piece on a screen turned by some quarters. `wet` is the sides that water has reached. */
export function pieceLook(piece: Piece, quarters: number, wet: Mask = 0): Look {
  const known = pieceLooks.get(piece) ?? [];
  pieceLooks.set(piece, known);
  known[wet * 4 + quarters] ??= lookFor({
    ...piece,
    mask: turn(piece.mask, quarters),
    outlet: piece.outlet && turn(piece.outlet, quarters),
    wet: turn(wet, quarters),
  });
  return known[wet * 4 + quarters];
}

/** While these stay the very same, so does every square's look. */
export function sourcesOfLooks(scene: Scene): unknown[] {
  return scene.family === "laying"
    ? [scene.game.pieces, scene.game.wet]
    : [scene.board, scene.water, scene.game.locked, scene.marks, scene.hues];
}

/** `unfilled` is the sides that are wet by the rules, but that the water on the screen has yet to reach. */
export function lookOf({ game }: LayingScene, square: Square, quarters: number, unfilled: Mask = 0): Look {
  return pieceLook(game.pieces[square], quarters, game.wet[square] & ~unfilled);
}

/** How a whole scene looks. `unfilled` gives each square's sides that the water on the screen has yet to reach. */
export function looksOf(scene: Scene, placement: Placement, unfilled: (square: Square) => Mask = () => 0): Looks {
  const quarters = placement.turn;
  if (scene.family === "laying") {
    return {
      changed: true,
      of: (square) => lookOf(scene, square, quarters, unfilled(square)),
      onEdges: () => NOTHING,
      fittings: () => tunnelsOf(scene, quarters),
    };
  }
  return {
    changed: true,
    of: (square) => tileLook(scene, square, placement.shapeOf(square), unfilled(square) !== 0),
    onEdges: (square) => edgesLook(scene, square, placement.shapeOf(square)),
    fittings: () => spoutsOf(scene, quarters),
  };
}

function tunnelsOf({ game: { grid, wet, pieces } }: LayingScene, quarters: number): Fitting[] {
  if (!grid.wrap) return [];
  return pieces.flatMap((_, square) =>
    sidesOf(tunnelMouths(grid, square)).map((side) => {
      const flows = wet[square] & side && wet[beyond(grid, square, side)] & opposite(side);
      return { square, side, look: lookFor({ kind: "tunnel", facing: turn(side, quarters + 2), wet: flows !== 0 }) };
    }),
  );
}

function spoutsOf({ board, game }: TurningScene, quarters: number): Fitting[] {
  if (board.mode !== "tap") return [];
  const drains = game.solved || board !== game.board;
  const outfall = lookFor({ kind: "outfall", facing: turn(NORTH, quarters), wet: drains });
  return [
    { square: board.tap, side: NORTH, look: lookFor({ kind: "tap", facing: turn(SOUTH, quarters), wet: true }) },
    { square: drainSquare(board), side: SOUTH, look: outfall },
  ];
}

/** What a view has to know of a scene's board. */
export function groundOf(scene: Scene): ViewGround {
  const board = gridOf(scene);
  const all = (rim: number) => [rim, rim] as const;
  if (!scene.board) return { board, rim: all(board.wrap ? TUNNEL_RIM : THIN_RIM) };
  if (scene.board.mode === "tap") return { board, rim: [THIN_RIM, 1] };
  return { board, rim: all(board.wrap ? ECHO_RIM : THIN_RIM), net: scene.editing ? undefined : scene.board.tiles };
}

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
function tileLook(scene: TurningScene, square: Square, shape: TileShape, dry: boolean): Look {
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
function edgesLook({ board, marks }: TurningScene, square: Square, shape: TileShape): Look {
  const walls = wallsOf(board.grid, square) & shape.leading;
  const joined = (marks?.joined[square] ?? 0) & shape.leading;
  const apart = (marks?.apart[square] ?? 0) & shape.leading;
  const key = walls | (joined << 8) | (apart << 16);
  if (!key) return NOTHING;
  return remembered(edgeLooks, shape, key, () => ({ kind: "edges", shape: shape.name, walls, joined, apart }));
}
