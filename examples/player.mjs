// A player of your own, to start from: spillway bot --player examples/player.mjs --mode rush --games 20
// A piece is a mask of its open sides: north 1, east 2, south 4, west 8.
const STEPS = { 1: [0, -1], 2: [1, 0], 4: [0, 1], 8: [-1, 0] };
const opposite = (side) => (side < 4 ? side * 4 : side / 4);

export default function play(game) {
  const { board, queue, water } = game;
  const { width, height } = board.grid;
  const placeOf = (square) => [square % width, Math.floor(square / width)];
  const line = new Set(water.path.map(({ square }) => square));
  const isFree = (square) => game.canLay(square) && !line.has(square);

  // Lay the next piece at the end of the line, if it fits there and leaves the water somewhere to go.
  const { square, entry } = water.end;
  if (!isFree(square)) return water.starts > 0 ? { type: "release" } : undefined;
  const [x, y] = placeOf(square);
  if (queue[0] & entry) {
    const [right, down] = STEPS[queue[0] === 15 ? opposite(entry) : queue[0] & ~entry];
    const inside = x + right >= 0 && x + right < width && y + down >= 0 && y + down < height;
    if (inside && isFree(square + right + down * width)) return { type: "lay", square };
  }

  // Otherwise put it far out of the way. Use a bare square if there is one: laying over the same pipe again jams it.
  const free = [...board.pieces.keys()].filter(isFree);
  const bare = free.filter((other) => board.pieces[other].kind === "empty");
  const stepsTo = (other) => Math.hypot(placeOf(other)[0] - x, placeOf(other)[1] - y);
  const [farthest] = (bare.length > 0 ? bare : free).sort((a, b) => stepsTo(b) - stepsTo(a));
  return { type: "lay", square: farthest };
}
