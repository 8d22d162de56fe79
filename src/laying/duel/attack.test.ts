import { describe, expect, it } from "vitest";
import { ticksOf } from "../../pipes/ticks.ts";
import { tidinessOf } from "../tidiness.ts";
import { outlookOf } from "../water.ts";
import { withRocks } from "./aim.ts";
import { dealt, duelOn, fire, lay, linkUp, OPEN, play, seated, tended, typesOf } from "./duel.testing.ts";
import { chargeOf, rocksFor } from "./gauge.ts";
import { NOTICE, USUAL_TERMS } from "./terms.ts";

const { warning, chargeCost, shove } = USUAL_TERMS;
const straights = (headers = {}) => dealt(duelOn(OPEN, { fuse: 60, ...headers }), "─".repeat(30));
const holding = (duel, seat, charges) => seated(duel, seat, { pressure: charges * chargeCost });
const marked = ({ duellists }, seat) => duellists[seat].incoming.map(({ square }) => square);
const squaresOf = ({ duellists }, seat, kind) =>
  duellists[seat].game.pieces.flatMap((piece, square) => (piece.kind === kind ? [square] : []));

/** The first seat's shot of so many charges has just been marked on the second board. */
const struck = (charges, start = straights()) => play(holding(start, 0, charges), fire(), NOTICE).game;

describe("the gauge", () => {
  it("gains a third of a charge for each pipe linked up, and a whole one for a cross or a bonus pipe", () => {
    const pressure = ({ game }) => game.duellists[0].pressure / chargeCost;
    expect(pressure(play(straights(), ...linkUp(2)))).toBe(2 / 3);
    expect(pressure(play(duelOn(">b────────"), ticksOf(4)))).toBe(1);
    expect(pressure(play(duelOn("..┌┐.... >─┼┘.... ..│..... ........"), ticksOf(9)))).toBe(1);
  });

  it("makes a bigger shot worth more than its parts", () => {
    expect([0, 1, 2, 3, 4].map(rocksFor)).toEqual([0, 1, 3, 5, 7]);
  });

  it("fires whole charges and keeps the rest, and with none does nothing", () => {
    const { game, events } = play(straights(), ...linkUp(7), fire());
    expect([events.at(-1), game.duellists[0].pressure]).toEqual([{ type: "fired", seat: 0, rocks: 3 }, 1]);
    expect(play(game, fire()).game).toBe(game);
  });

  it("fires by itself once it is full", () => {
    const { game, events } = play(holding(straights(), 0, 3), ...linkUp(3));
    expect([events.at(-1), chargeOf(game.terms, game.duellists[0])]).toEqual([{ type: "fired", seat: 0, rocks: 7 }, 0]);
  });
});

describe("a shot", () => {
  it("flies for two seconds, is marked for the whole warning, and lands where it was marked", () => {
    const flying = play(holding(straights(), 0, 2), fire(), NOTICE - 1).game;
    expect([flying.duellists[1].shots, marked(flying, 1)]).toEqual([[{ from: 0, rocks: 3, arrivesAt: NOTICE }], []]);
    const { game, events } = play(flying, 1);
    expect(events).toEqual([{ type: "attacked", seat: 0, target: 1, targets: marked(game, 1) }]);
    expect(squaresOf(play(game, warning - 1).game, 1, "blocked")).toEqual([]);
    expect(new Set(squaresOf(play(game, warning + 60).game, 1, "blocked"))).toEqual(new Set(marked(game, 1)));
  });

  it("loses the rocks that a handicap spares its target", () => {
    expect(marked(struck(3, straights({ shields: "0 2" })), 1)).toHaveLength(3);
  });

  it("smashes two marked rocks for each charge, and still flies whole", () => {
    const start = holding(struck(3), 1, 2);
    const { game, events } = play(start, fire(1), 1);
    expect(events.at(-1)).toEqual({ type: "cancelled", seat: 1, targets: marked(start, 1).slice(0, 4) });
    expect([marked(game, 1).length, game.duellists[0].shots[0].rocks]).toEqual([1, 3]);
  });
});

describe("a marked rock", () => {
  it("is blocked by any piece laid on its square, which stays there", () => {
    const start = struck(1);
    const [square] = marked(start, 1);
    const { game, events } = play(start, lay(square, 1), warning);
    expect([typesOf(events), squaresOf(game, 1, "pipe")]).toEqual([["laid", "blocked"], [square]]);
  });

  it("misses if the line gets to its square first", () => {
    const start = seated(straights(), 0, { incoming: [{ square: 32, landsAt: 50 }] });
    expect(play(start, lay(31), 50).events.at(-1)).toEqual({ type: "dodged", seat: 0, square: 32 });
  });

  it("shoves the water on as it lands, even to a leak", () => {
    const flowing = play(straights({ fuse: 0, pace: 1 }), ...tended(31, 32, 33, 34), 10).game;
    const hit = (...squares) =>
      play(seated(flowing, 1, { incoming: squares.map((square) => ({ square, landsAt: 20 })) }), 10);
    const [spared, shoved] = hit(0).game.duellists.map(({ game }) => game);
    expect([outlookOf(spared).ticksLeft - outlookOf(shoved).ticksLeft, shoved.tick]).toEqual([shove, spared.tick]);
    expect(hit(0, 1, 2).events.at(-1)).toEqual({ type: "round-ended", winner: 0 });
  });
});

describe("the board", () => {
  it("washes away a fallen rock beside the water, but no boulder", () => {
    const start = duelOn(".#....... >──────── .........");
    const rocky = seated(start, 0, { game: withRocks(start.duellists[0].game, [2, 8]) });
    const { game, events } = play(rocky, ticksOf(5));
    expect([squaresOf(game, 0, "blocked"), events]).toEqual([
      [1, 8],
      expect.arrayContaining([{ type: "washed", seat: 0, square: 2 }]),
    ]);
  });

  it("drains behind the water: laid pipe clears, and the level's own stays dry", () => {
    const start = dealt(duelOn(">.b...........", { trail: 4 }), "─".repeat(10));
    const { game } = play(start, ...tended(1, 3, 4, 5, 6, 7, 8, 9), ticksOf(10));
    const [{ game: board }] = game.duellists;
    expect(board.pieces.slice(0, 5).map(({ kind }) => kind)).toEqual(["empty", "empty", "bonus", "empty", "pipe"]);
    expect([board.wet.slice(0, 4), tidinessOf(board)]).toEqual([[0, 0, 0, 0], { used: 7, wasted: 1 }]);
  });

  it("keeps a drained cross that the line ahead runs through", () => {
    const start = duelOn("..┌───┐ >─┼───┘ ..│.... ..│.... ..└────", { trail: 4 });
    expect(outlookOf(play(start, ticksOf(11)).game.duellists[0].game).stop.from.square).toBe(34);
  });

  it("rusts a loose pipe as more are laid, but never the line", () => {
    const laid = (count) => play(straights({ rust: 5 }), lay(31), ...Array.from({ length: count }, (_, at) => lay(at)));
    expect(squaresOf(laid(5).game, 0, "pipe")).toEqual([0, 1, 2, 3, 4, 31]);
    expect([squaresOf(laid(7).game, 0, "pipe"), laid(7).events.at(-1)]).toEqual([
      [2, 3, 4, 5, 6, 31],
      { type: "rusted", seat: 0, square: 1 },
    ]);
  });

  it("rushes the water of a line that nothing can save, and of no other", () => {
    const rushes = (rows) => play(duelOn(rows), ticksOf(3)).game.duellists[0].game.fast;
    expect([rushes(">──..#"), rushes(">──┐. ....."), rushes(">──┐# ..... .....")]).toEqual([true, false, false]);
  });
});

describe("a shot's rocks", () => {
  it("land a fifth of a second apart, in order with those of a shot before", () => {
    const { game } = play(holding(straights(), 0, 2), fire(), 30);
    const { incoming } = play(holding(game, 0, 1), fire(), NOTICE).game.duellists[1];
    expect(incoming.map(({ landsAt }) => landsAt - NOTICE - warning)).toEqual([0, 24, 30, 48]);
    expect(new Set(incoming.map(({ square }) => square)).size).toBe(4);
  });

  it("are not announced if a handicap spares them all", () => {
    expect(typesOf(play(holding(straights({ shields: "0 2" }), 0, 1), fire(), NOTICE).events)).toEqual(["fired"]);
  });

  it("are blocked one at a time, and by no piece laid elsewhere", () => {
    const start = struck(2);
    const [first, ...rest] = marked(start, 1);
    const { game, events } = play(start, lay(69, 1), lay(first, 1));
    expect([marked(game, 1), events.slice(2)]).toEqual([rest, [{ type: "blocked", seat: 1, square: first }]]);
  });

  it("shove no water that has yet to start, and none when they miss", () => {
    const hit = (fuse, square) => {
      const start = seated(play(straights({ fuse }), ...tended(31, 32, 33, 34)).game, 1, {
        incoming: [{ square, landsAt: 20 }],
      });
      return play(start, 20).events.filter(({ type }) => type !== "filled");
    };
    const event = (type, square) => ({ type, seat: 1, square });
    expect([hit(60, 0), hit(0, 35), hit(0, 0)]).toEqual([
      [event("landed", 0)],
      [event("dodged", 35)],
      [event("landed", 0), event("shoved", 30)],
    ]);
  });

  it.each([
    ["leaks", [ticksOf(3)]],
    ["resigns", [{ type: "resign", seat: 1 }]],
  ])("are called off when their target %s", (_, script) => {
    const coming = { shots: [{ from: 0, rocks: 1, arrivesAt: 900 }], incoming: [{ square: 0, landsAt: 900 }] };
    const { shots, incoming } = play(seated(straights({ fuse: 2 }), 1, coming), lay(31), ...script).game.duellists[1];
    expect([shots, incoming]).toEqual([[], []]);
  });

  it("fly at nobody once the rival is out", () => {
    const { game } = play(holding(straights(), 0, 1), { type: "resign", seat: 1 }, fire(), 1);
    expect(game.duellists).toMatchObject(Array(2).fill({ fired: [], shots: [] }));
  });
});

it("each piece of good play is told with its square, its worth and the charges that it completes", () => {
  const told = ({ events }) => events.filter(({ type, seat }) => type === "charged" && seat === 0);
  const charged = (by, square, worth, charges) => [
    { type: "charged", seat: 0, strike: { by, square, worth }, charges },
  ];
  expect(told(play(straights(), ...linkUp(2)))).toEqual(charged("link-up", 31, 2, 0));
  expect(told(play(seated(straights(), 0, { pressure: 5 }), ...linkUp(4)))).toEqual(charged("link-up", 31, 4, 2));
  expect(told(play(duelOn(">b────────"), ticksOf(6)))).toEqual(charged("bonus", 1, 3, 1));
  expect(told(play(duelOn("..┌┐.... >─┼┘.... ..│..... ........"), ticksOf(9)))).toEqual(charged("cross", 10, 3, 1));
});
