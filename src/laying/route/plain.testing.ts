// A plain search that shares no code with the solver or the flow, to hold them to. It lays pieces in front of the water.
import { readBoard } from "../../formats/boards/boards.ts";

const STEPS = { 1: [0, -1], 2: [1, 0], 4: [0, 1], 8: [-1, 0] };
const BACK = { 1: 4, 2: 8, 4: 1, 8: 2 };

/** A board from rows that are separated by spaces. N, E, S and W are drains, open on that side. */
export function drawnRoute(tray, rows, headers = {}) {
  const drains = { N: "drain north", E: "drain east", S: "drain south", W: "drain west" };
  const lines = Object.entries({ mode: "route", tray, ...drains, ...headers }).map((header) => header.join(": "));
  return readBoard([...lines, ...rows.split(" ")].join("\n"));
}

/** The square beyond one side of another, or undefined. */
export function nextTo({ width, height, wrap, walls }, square, side) {
  const [x, y] = [(square % width) + STEPS[side][0], Math.floor(square / width) + STEPS[side][1]];
  if (x >= 0 && x < width && y >= 0 && y < height) return y * width + x;
  return wrap && !(walls[square] & side) ? ((y + height) % height) * width + ((x + width) % width) : undefined;
}

/** Up to so many solutions that leave every piece on the board where it is, each as the mask of every square. */
export function plainSolutions({ grid, pieces, tray }, most = 2) {
  const masks = pieces.map(({ mask }) => mask);
  const wet = masks.map(() => 0);
  const stock = Array(16).fill(0);
  for (const mask of tray) stock[mask]++;
  const isEmpty = (square) => pieces[square].kind === "empty" && !masks[square];
  const isFull = (square) => ["source", "drain"].includes(pieces[square].kind) || wet[square] === masks[square];
  const agrees = (square, mask) =>
    [1, 2, 4, 8].every((side) => {
      const next = nextTo(grid, square, side);
      if (next === undefined) return !(mask & side);
      if (isEmpty(next) || (pieces[next].kind === "drain" && !(mask & side))) return true;
      return !(mask & side) === !(masks[next] & BACK[side]);
    });
  const found = [];

  const leave = (from, exit) => {
    const [square, entry] = [nextTo(grid, from, exit), BACK[exit]];
    if (square === undefined || found.length >= most) return;
    if (!isEmpty(square)) return enter(square, entry);
    for (const mask of [3, 5, 6, 9, 10, 12, 15]) {
      if (!stock[mask] || !(mask & entry) || !agrees(square, mask)) continue;
      stock[mask]--;
      masks[square] = mask;
      enter(square, entry);
      masks[square] = 0;
      stock[mask]++;
    }
  };
  const enter = (square, entry) => {
    const { kind, outlet } = pieces[square];
    if (!(masks[square] & entry) || wet[square] & entry || outlet === entry || kind === "source") return;
    if (kind === "drain") {
      if (stock.every((count) => count === 0) && masks.every((_, at) => isFull(at))) found.push([...masks]);
      return;
    }
    const exit = masks[square] === 15 ? BACK[entry] : masks[square] ^ entry;
    wet[square] ^= entry | exit;
    leave(square, exit);
    wet[square] ^= entry | exit;
  };

  const source = pieces.findIndex(({ kind }) => kind === "source");
  leave(source, masks[source]);
  return found;
}
