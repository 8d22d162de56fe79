import { describe, expect, it } from "vitest";
import { ticksOf } from "../../pipes/ticks.ts";
import { sidesWetBy } from "../flow.ts";
import { stillFull } from "../state.ts";
import { withRocks } from "./aim.ts";
import { dealt, duelOn, lay, OPEN, play, tended } from "./duel.testing.ts";
import { isTrapped } from "./trail.ts";

const boardOf = ({ game }) => game.duellists[0].game;
const LOOP = "....┌┐...... >───┼┘...... ....└──────┐ ───────────┘";

it.each([4, 5, 9])("with a trail of %i, just that many full pipes and the one filling are wet", (trail) => {
  let duel = duelOn(LOOP, { trail });
  for (let second = 0; second < 22; second++) {
    duel = play(duel, ticksOf(1)).game;
    const { game } = duel.duellists[0];
    const wet = game.wet.map(() => 0);
    for (const passage of [...stillFull(game), game.head]) wet[passage.square] |= sidesWetBy(passage);
    expect([game.wet, stillFull(game).length]).toEqual([wet, Math.min(trail, game.filled.length)]);
  }
});

it("a laid cross clears only once both its ways have drained, and counts as one piece used", () => {
  const start = dealt(duelOn(LOOP.replace("┼", "."), { trail: 4 }), "┼");
  const at = (seconds) => boardOf(play(start, ...tended(16), ticksOf(seconds)));
  expect([11, 14, 15].map((seconds) => [at(seconds).pieces[16].kind, at(seconds).ebbed.pieces])).toEqual([
    ["pipe", 0],
    ["pipe", 0],
    ["empty", 1],
  ]);
});

describe("rust", () => {
  const FAR = [0, 1, 2, 3, 4, 5].map((square) => lay(square));
  const rustedBy = (start, ...script) =>
    play(start, ...script).events.flatMap(({ type, square }) => (type === "rusted" ? [square] : []));
  const straights = (rows, headers) => dealt(duelOn(rows, { rust: 5, fuse: 60, ...headers }), "─".repeat(20));

  it("spares the level's own pipe, and pipe that the water has been through", () => {
    expect(rustedBy(straights("...... >..... .│..o.", { o: "pipe ─" }), ...FAR)).toEqual([0]);
    expect(rustedBy(straights(OPEN, { fuse: 0 }), ...tended(31, 32, 33, 34), ticksOf(3), ...FAR)).toEqual([0]);
  });

  it("starts afresh on a pipe that is laid over, or that has been in the line", () => {
    expect(rustedBy(straights(OPEN), lay(60), lay(61), lay(60), ...FAR.slice(0, 4))).toEqual([61]);
    const start = dealt(straights(OPEN), "────│");
    const broken = [lay(32), lay(60), lay(61), lay(31), lay(31)];
    expect([3, 4].map((more) => rustedBy(start, ...broken, ...FAR.slice(0, more)).includes(32))).toEqual([false, true]);
  });

  it("leaves alone a rock that has fallen on a loose pipe", () => {
    const { game: duel } = play(straights(OPEN), lay(60), ...FAR.slice(0, 4));
    const [first, second] = duel.duellists;
    const struck = { ...duel, duellists: [{ ...first, game: withRocks(first.game, [60]) }, second] };
    expect(boardOf(play(struck, ...FAR)).pieces[60].fallen).toBe(true);
  });
});

describe("a line is trapped", () => {
  const board = (rows) => duelOn(rows).duellists[0].game;

  it("with room for under five more pipes", () => {
    expect([">....", ">.....", ">..#.."].map((rows) => isTrapped(board(rows), 12))).toEqual([true, false, true]);
  });

  it("by a rock in its very way, but not by one that may wash away first", () => {
    expect([1, 2].map((square) => isTrapped(withRocks(board(">......"), [square]), 12))).toEqual([true, false]);
  });

  it("by its own pipe only if that will not drain in time", () => {
    const ring = boardOf(
      play(duelOn(">oooa .cood", { o: "pipe ─", a: "pipe ┐", c: "pipe ─", d: "pipe ┘" }), ticksOf(9)),
    );
    expect([12, 6].map((trail) => isTrapped(ring, trail))).toEqual([true, false]);
  });
});
