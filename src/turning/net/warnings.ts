import { NOWHERE, type Square } from "../../pipes/grid.ts";
import { meshOf } from "../../pipes/mesh.ts";
import type { TurningGame } from "../game.ts";
import { openSides } from "../marks.ts";
import { joinedOn } from "../water.ts";
import { ISLAND, LOOP } from "./faults.ts";

/** Of a board's `faults`, the loops and islands in which the player has turned or locked a tile. The rest were dealt. */
export function ownFaults({ start, board, locked }: TurningGame, faults: Readonly<Uint8Array>): Uint8Array {
  const mesh = meshOf(board.grid);
  const own = new Uint8Array(faults.length);
  const touched: Square[] = [];
  for (let square = 0; square < faults.length; square++) {
    if (faults[square] && (locked[square] || board.tiles[square] !== start.tiles[square])) touched.push(square);
  }
  for (const fault of [LOOP, ISLAND]) {
    const reached = [...touched];
    for (const square of reached) {
      if (!(faults[square] & fault) || own[square] & fault) continue;
      own[square] |= fault;
      const beside = mesh.slotOf(square).edges.map(({ side }) => joinedOn(mesh, board.tiles, square, side));
      reached.push(...beside.filter((next) => next !== NOWHERE));
    }
  }
  return own;
}

/** Each locked tile's sides that cannot stay so: a limb with no tile to meet, or a locked neighbour that disagrees. */
export function clashesOf({ board, locked }: TurningGame): Uint8Array {
  const { tiles } = board;
  const mesh = meshOf(board.grid);
  const clashes = new Uint8Array(tiles.length);
  for (let square = locked.indexOf(1); square >= 0; square = locked.indexOf(1, square + 1)) {
    const open = openSides(board, square);
    clashes[square] = tiles[square] & ~open;
    for (const { side } of mesh.slotOf(square).edges) {
      const next = mesh.beyond(square, side);
      if (!(open & side) || !locked[next]) continue;
      if (!(tiles[square] & side) !== !(tiles[next] & mesh.opposite(square, side))) clashes[square] |= side;
    }
  }
  return clashes;
}
