import { describe, expect, it } from "vitest";
import { seedOf } from "../../pipes/random.ts";
import { ticksOf } from "../../pipes/ticks.ts";
import { attackersOf, targetOf } from "./attack.ts";
import { dealt, duelOn, fire, lay, OPEN, play, seated, tended, typesOf } from "./duel.testing.ts";
import { advanceDuel, applyDuel } from "./duel.ts";
import { placesOf, quickenings, REST, ticksToQuicken } from "./rounds.ts";
import { matchScore, POLICIES, roundOf } from "./state.ts";
import { handicapped, helpFor, MOST_HANDICAP, NOTICE, USUAL_TERMS } from "./terms.ts";

const STRAIGHT = ">......... .......... ..........";
/** With a fuse of 2 s and 1 s a pipe, water that has nowhere to go leaks on this tick. */
const LEAK = ticksOf(3);

describe("a round", () => {
  it("gives both seats the same board and deal, whatever the other lays", () => {
    const start = duelOn(OPEN);
    expect(start.duellists[0]).toEqual(start.duellists[1]);
    const { game } = play(start, lay(32), lay(31), lay(40, 1), 5, lay(41, 1));
    expect(game.duellists[0].game.queues[0]).toEqual(game.duellists[1].game.queues[0]);
    expect(game.duellists.map(({ game }) => game.pieces[32].kind)).toEqual(["pipe", "empty"]);
  });

  it("starts the water together", () => {
    const { events } = play(duelOn(STRAIGHT), ticksOf(2));
    expect(events.map(({ type, seat }) => [type, seat])).toEqual([
      ["released", 0],
      ["released", 1],
    ]);
  });

  it("starts it at once on a level with no fuse", () => {
    const start = duelOn(STRAIGHT);
    const { game } = play(duelOn({ ...start.level, fuse: undefined }), ticksOf(1));
    expect(game.winners).toEqual(["neither"]);
  });

  it.each([0, 1])("goes to seat %i when the other leaks", (seat) => {
    const decided = play(dealt(duelOn(STRAIGHT), "───"), lay(1, seat), LEAK);
    expect(decided.events.at(-1)).toEqual({ type: "round-ended", winner: seat });
    // The winner's board runs on, and still takes pieces.
    const { game, events } = play(decided.game, lay(2, seat), lay(3, seat), NOTICE);
    expect(typesOf(events)).toEqual(["laid", "laid", "filled", "filled"]);
    expect(game.duellists.map(({ game }) => [game.phase, game.cleared])).toEqual([
      ["over", seat === 0],
      ["over", seat === 1],
    ]);
    expect([roundOf(game), game.winner, game.resumesAt]).toEqual([1, undefined, LEAK + REST]);
  });

  it("goes to the higher score when both leak at once", () => {
    const ahead = [lay(2, 1), lay(1, 1), lay(1), lay(2)];
    expect(play(dealt(duelOn(STRAIGHT), "──"), ...ahead, ticksOf(5)).game.winners).toEqual([1]);
  });

  it("is never cleared by length alone", () => {
    const { game, events } = play(dealt(duelOn(STRAIGHT, { target: 1 }), "──"), ...tended(1, 2), ticksOf(4.5));
    expect(typesOf(events)).toContain("filled");
    expect(typesOf(events)).not.toContain("cleared");
    expect(game.duellists[0].game.cleared).toBe(false);
  });

  it("takes no piece for a seat that is not there, on the source, or between rounds", () => {
    const start = duelOn(STRAIGHT);
    expect(applyDuel(start, lay(1, 2))).toEqual({ game: start, events: [] });
    expect(applyDuel(start, lay(0, 1)).game).toBe(start);
    expect(applyDuel(start, lay(0, 1)).events).toEqual([{ type: "refused", square: 0, why: "permanent", seat: 1 }]);
    const resting = play(start, LEAK + NOTICE).game;
    expect(applyDuel(resting, lay(5)).game).toBe(resting);
  });
});

describe("the water", () => {
  const LONG = ">────────────────────";
  const paces = ({ duellists }) => duellists.map(({ game }) => game.level.pace);

  it("quickens for both, counting from the end of the fuse", () => {
    const start = duelOn(LONG, { "quicken-every": 2, "quicken-by": 50 });
    expect([quickenings(start), ticksToQuicken(start)]).toEqual([0, ticksOf(4)]);
    expect(paces(play(start, ticksOf(4) - 1).game)).toEqual([120, 120]);
    expect(paces(play(start, ticksOf(4)).game)).toEqual([80, 80]);
    const { game, events } = play(start, ticksOf(6.5));
    expect([paces(game), ticksToQuicken(game)]).toEqual([[54, 54], ticksOf(1.5)]);
    expect(typesOf(events).filter((type) => type === "quickened")).toHaveLength(2);
  });

  it("is slower for the seat with a handicap, from the first pipe to the last", () => {
    const start = duelOn(LONG, { slower: "0 50", "quicken-every": 2, "quicken-by": 50 });
    expect(paces(start)).toEqual([120, 180]);
    expect(paces(play(start, ticksOf(4)).game)).toEqual([80, 120]);
    expect(play(start, ticksOf(30)).game.winners[0]).toBe(1);
  });

  it("gives each step of a handicap to one seat", () => {
    expect(handicapped(0)).toEqual(USUAL_TERMS);
    expect(handicapped(1)).toMatchObject({ slower: [0, 35], shields: [0, 2] });
    expect(handicapped(-3)).toMatchObject({ slower: [105, 0], shields: [6, 0] });
  });
});

describe("a match", () => {
  const takeRound = (duel, seat) => play(dealt(duel, "─"), lay(1, seat), LEAK + REST).game;

  it("goes to the first seat with two rounds, and then stands still", () => {
    const level = takeRound(takeRound(duelOn(STRAIGHT), 1), 0);
    expect([level.winner, roundOf(level)]).toEqual([undefined, 3]);
    const over = takeRound(level, 1);
    expect([over.winner, over.winners, roundOf(over), over.tick]).toEqual([
      1,
      [1, 0, 1],
      3,
      3 * LEAK + 2 * REST + NOTICE,
    ]);
    expect(advanceDuel(over, 1000)).toEqual({ game: over, events: [] });
  });

  it("starts each round on a clean board with a new deal, and carries the scores", () => {
    const start = duelOn(STRAIGHT);
    const { game, events } = play(dealt(start, "──"), lay(1), lay(2), lay(1, 1), ticksOf(4) + REST);
    expect(events.at(-1)).toEqual({ type: "round-started", round: 2 });
    expect(game.duellists[0].game.pieces).toEqual(start.level.pieces);
    expect(game.duellists[0].game.dealer).not.toEqual(start.duellists[0].game.dealer);
    expect(game.duellists.map(matchScore)).toEqual([100, 50]);
  });

  it("is drawn if five rounds leave it level, and otherwise goes to the leader", () => {
    const idle = play(duelOn(STRAIGHT), 1e6).game;
    expect([idle.winner, idle.winners.length]).toEqual(["neither", 5]);
    expect(play(takeRound(duelOn(STRAIGHT), 1), 1e6).game.winner).toBe(1);
  });
});

describe("resigning", () => {
  const resign = (seat) => ({ type: "resign", seat });

  it("forfeits the whole match, once the other board has run out", () => {
    const { game, events } = play(duelOn(STRAIGHT, { fuse: 60 }), 10, resign(0), resign(0), 1e6);
    expect([game.winner, game.tick, placesOf(game)]).toEqual([1, 10 + NOTICE, [2, 1]]);
    expect(typesOf(events)).toEqual(["resigned", "round-ended"]);
    expect(applyDuel(game, resign(1)).game).toBe(game);
  });

  it("forfeits it between rounds too, but not once it is won", () => {
    const ahead = (headers) => play(dealt(duelOn(STRAIGHT, headers), "─"), lay(1), LEAK).game;
    expect(play(ahead(), NOTICE + 1, resign(0), 1e6).game.winner).toBe(1);
    expect(play(ahead({ "rounds-to-win": 1 }), resign(0), 1e6).game.winner).toBe(0);
  });
});

describe("Last one dry", () => {
  const crowd = (headers = {}) => dealt(duelOn(OPEN, { seats: 4, ...headers }), "─".repeat(9));
  const row = (seat, length) => Array.from({ length }, (_, pipe) => lay(31 + pipe, seat));

  it("is one round, which places the seats as they leak", () => {
    const start = play(crowd(), ...row(0, 2), ...row(1, 5), ...row(2, 1), ...row(3, 3)).game;
    expect(placesOf(play(start, ticksOf(5)).game)).toEqual([3, 1, 4, 2]);
    const { game } = play(start, 1e6);
    expect([game.winner, game.winners, placesOf(game)]).toEqual([1, [1], [3, 1, 4, 2]]);
  });

  it("places one who never moved after all who did, even one who left sooner", () => {
    const { game } = play(crowd(), lay(0, 1), { type: "resign", seat: 1 }, ...row(2, 1), ...row(3, 2), 1e6);
    expect(placesOf(game)).toEqual([4, 3, 2, 1]);
  });

  it("stops at four minutes, and the most pipe ahead wins", () => {
    const { game } = play(
      crowd({ pace: 100, "quicken-by": 0 }),
      ...[4, 6, 5, 1].flatMap((n, seat) => row(seat, n)),
      1e6,
    );
    expect([game.tick, placesOf(game)]).toEqual([ticksOf(240), [3, 1, 2, 4]]);
  });

  it("aims each seat by its policy, past those who are out", () => {
    const start = play(crowd({ fuse: 60 }), ...row(1, 2), ...row(2, 5), ...row(3, 1)).game;
    const aimed = (duel, policy) => targetOf(play(duel, { type: "target", policy }).game, 0);
    expect(POLICIES.map((policy) => aimed(start, policy))).toEqual([1, 2, 3, 1]);
    expect(aimed(play(start, { type: "resign", seat: 1 }).game, "next")).toBe(2);
    const struck = play(seated(start, 2, { pressure: 3, policy: "weakest" }), fire(2), 1).game;
    expect([aimed(struck, "attackers"), attackersOf(struck, 0)]).toEqual([2, [2, 3]]);
  });
});

it("the steps of help that a seat has are those that it was given", () => {
  for (let steps = -MOST_HANDICAP; steps <= MOST_HANDICAP; steps++) {
    const help = [0, 1, 2].map((seat) => helpFor(handicapped(steps), seat));
    expect(help).toEqual([Math.max(0, -steps), Math.max(0, steps), 0]);
  }
});

it("a command that would change nothing returns the very same duel", () => {
  const start = seated(duelOn(STRAIGHT, { seats: 3, fuse: 60 }), 1, { pressure: 3 });
  const { game } = play(start, { type: "resign", seat: 1 });
  const idle = [
    { type: "target", policy: "next" },
    { type: "target", policy: "leader", seat: 1 },
    fire(1),
    { type: "fast" },
  ];
  for (const command of idle) expect(applyDuel(game, command).game).toBe(game);
});

it("a seat's attackers are those aimed at it or with a shot in the air, until they are out and it has arrived", () => {
  const start = seated(duelOn(OPEN, { seats: 4, fuse: 60 }), 3, { pressure: 3 });
  const { game } = play(start, fire(3), 1, { type: "resign", seat: 3 });
  const attackers = (duel) => [0, 1, 2, 3].map((seat) => attackersOf(duel, seat));
  expect([start, game, play(game, NOTICE).game].map(attackers)).toEqual([
    [[3], [0], [1], [2]],
    [[2, 3], [0], [1], []],
    [[2], [0], [1], []],
  ]);
});

it("a match that both resign is drawn, and equals share a place", () => {
  const { game } = play(duelOn(STRAIGHT), { type: "resign" }, { type: "resign", seat: 1 }, 1e6);
  expect([game.winner, game.winners, placesOf(game)]).toEqual(["neither", ["neither"], [1, 1]]);
});

it("the water quickens only on boards that still run", () => {
  const start = duelOn(">────────────", { seats: 3, "quicken-every": 2, "quicken-by": 50 });
  const { game } = play(start, { type: "resign", seat: 2 }, ticksOf(4));
  expect(game.duellists.map(({ game }) => game.level.pace)).toEqual([80, 80, 120]);
});

it("each round is dealt from its own list", () => {
  const lists = [10, 5, 15].map((mask) => Array(5).fill(mask));
  const start = duelOn(STRAIGHT, {}, { lists });
  const queues = [0, 1, 2].map((rounds) => play(start, rounds * (LEAK + REST)).game.duellists[1].game.queues[0]);
  expect(queues).toEqual(lists);
});

it("only a classic duel has dice to aim with, which its deal decides, as its replays need", () => {
  const classicOf = (headers, deal) => duelOn(STRAIGHT, headers, deal).duellists[0].classic;
  expect(classicOf({}, 1)).toBeUndefined();
  expect([1, 2].map((deal) => classicOf({ "joins-per-rock": 2 }, deal))).toEqual(
    [1, 2].map((deal) => ({ strikes: [], dice: seedOf(`rocks ${seedOf(`round 1 ${deal}`)}`) })),
  );
});
