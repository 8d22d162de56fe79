import { describe, expect, it } from "vitest";
import { ticksOf } from "../../pipes/ticks.ts";
import { dealt, duelOn, fire, lay, linkUp, OPEN, play, typesOf } from "./duel.testing.ts";
import { USUAL_TERMS } from "./terms.ts";

const CLASSIC = { "joins-per-rock": 2 };
const { warning } = USUAL_TERMS;
const straights = (headers = {}) => dealt(duelOn(OPEN, { ...CLASSIC, fuse: 60, ...headers }), "─".repeat(20));
const coming = ({ duellists }) => duellists.map(({ incoming }) => incoming.length);
const rocksOn = ({ duellists }, seat) =>
  duellists[seat].game.pieces.flatMap(({ kind }, square) => (kind === "blocked" ? [square] : []));

it("a classic duel has no gauge, quickens by equal steps, and stops both boards at the leak", () => {
  const linked = play(straights(), ...linkUp(4)).game;
  expect(play(linked, fire()).game).toBe(linked);
  const quickened = play(duelOn(">──────────", { ...CLASSIC, "quicken-every": 2, "quicken-by": 50 }), ticksOf(6));
  expect(quickened.game.duellists[0].game.level.pace).toBe(60);
  const { game } = play(straights({ fuse: 2 }), lay(31), ticksOf(3));
  expect([game.resumesAt, game.duellists[0].game.phase]).toEqual([ticksOf(7), "over"]);
});

describe("a classic attack", () => {
  it.each([
    [1, 0],
    [2, 1],
    [3, 1],
    [4, 2],
    [8, 3],
  ])("by a link-up of %i sends %i", (joined, rocks) => {
    expect(coming(play(straights(), ...linkUp(joined), 1).game)).toEqual([0, rocks]);
  });

  it("by a cross filled both ways sends two", () => {
    const loop = "..┌┐.... >─.┘.... ..f..... ........".replace("f", "│");
    const start = dealt(duelOn(loop, { ...CLASSIC, slower: "0 1000" }), "┼");
    const { game, events } = play(start, lay(10), ticksOf(9));
    expect(events.at(-1)).toMatchObject({ type: "attacked", seat: 0, strike: { square: 10, by: "cross", worth: 2 } });
    expect(coming(game)).toEqual([0, 2]);
  });

  it("lands where it was shown, when the warning ends", () => {
    const { game, events } = play(straights(), ...linkUp(4, 1), warning - 1);
    const { targets, ...attacked } = events.at(-1);
    expect(attacked).toEqual({ type: "attacked", seat: 1, target: 0, strike: { square: 31, by: "link-up", worth: 2 } });
    expect(rocksOn(game, 0)).toEqual([]);
    const after = play(game, 1);
    expect(after.events).toEqual(targets.map((square) => ({ type: "landed", seat: 0, square })));
    expect([rocksOn(after.game, 0), coming(after.game)]).toEqual([targets.toSorted((a, b) => a - b), [0, 0]]);
  });

  it("is cancelled rock for rock, the soonest first, and what is left over goes back", () => {
    const sent = play(straights(), ...linkUp(4), 10).game;
    const [first, second] = sent.duellists[1].incoming;
    const partly = play(sent, ...linkUp(2, 1), 1);
    expect(partly.events.at(-1)).toMatchObject({ type: "cancelled", seat: 1, targets: [first.square] });
    expect([coming(partly.game), partly.game.duellists[1].incoming]).toEqual([[0, 1], [second]]);
    const answered = play(sent, ...linkUp(6, 1), 1);
    expect([typesOf(answered.events).slice(-2), coming(answered.game)]).toEqual([
      ["cancelled", "attacked"],
      [1, 0],
    ]);
  });

  it("crosses with one made on the same tick, whichever seat is heard first", () => {
    const one = play(straights(), ...linkUp(4), ...linkUp(2, 1), 1).game;
    expect(coming(one)).toEqual([1, 2]);
    expect(play(straights(), ...linkUp(2, 1), ...linkUp(4), 1).game).toEqual(one);
  });

  it("misses if the line gets to its square first", () => {
    const start = straights();
    const aimed = { ...start.duellists[0], incoming: [{ square: 32, landsAt: 50 }] };
    const { game, events } = play({ ...start, duellists: [aimed, start.duellists[1]] }, lay(31), 50);
    expect([events.at(-1), rocksOn(game, 0)]).toEqual([{ type: "dodged", seat: 0, square: 32 }, []]);
  });

  it("is not sent by a seat that may send none, which can still cancel", () => {
    const start = straights({ "most-rocks": "0 3" });
    expect(typesOf(play(start, ...linkUp(4), 1).events)).not.toContain("attacked");
    expect(coming(play(start, ...linkUp(2, 1), 1, ...linkUp(4), 1).game)).toEqual([0, 0]);
  });

  it("is not sent where no rock may land", () => {
    const { events } = play(dealt(duelOn(">....", CLASSIC), "───"), ...linkUp(2, 0, 1), 1);
    expect(typesOf(events).at(-1)).toBe("linked");
  });

  it("is called off by the end of the round", () => {
    const { game } = play(straights({ fuse: 1 }), ...linkUp(4), ticksOf(2));
    expect([game.winners, coming(game)]).toEqual([[0], [0, 0]]);
  });
});
