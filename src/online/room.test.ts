import fc from "fast-check";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { readReplay, writeReplay } from "../formats/saves/replay.ts";
import { readPieces } from "../formats/saves/start.ts";
import { Match } from "../game/match.ts";
import { RivalBot } from "../laying/duel/rival.ts";
import { finish } from "../pipes/work.ts";
import { bestSolution } from "../turning/solution.ts";
import { USUAL_CHOICE } from "./contests.ts";
import { BEAT, BotPool } from "./hosting.ts";
import { SEAT_HELD } from "./room.ts";
import { SPARE_PIECES } from "./secret-deal.ts";
import { Twin } from "./twin.testing.ts";

/** A room with so many people in it, who came in the order of their names. The first is the host. */
function gather(count, choice = {}, link = {}, seed = "room") {
  const twin = new Twin(seed);
  const people = Array.from({ length: count }, (_, at) => {
    const client = twin.client(`P${at}`, link);
    twin.until(() => client.room);
    if (at === 0) client.send({ type: "choose", choice: { ...USUAL_CHOICE, ...choice } });
    return client;
  });
  twin.pass(1500);
  return [twin, ...people];
}

function begin(twin, ...players) {
  for (const player of players) player.send({ type: "ready", ready: true });
  twin.until(() => players.every(({ takesMoves }) => takesMoves), 10_000);
}

const ended = (twin, ...clients) => twin.until(() => clients.every(({ game }) => game?.ending));
const replayOf = (client) => writeReplay(client.game.match.replay());
const roles = ({ room }) => room.members.map(({ name, role }) => `${name} ${role}`);
const boardOf = ({ game: { match } }, seat = match.own) => match.rules.view(match.game, seat).game;

/** Lays on the first empty square. */
function lay(client) {
  const square = boardOf(client).pieces.findIndex(({ kind }) => kind === "empty");
  client.move({ type: "lay", square });
  return square;
}

function solve(twin, client) {
  const { match } = client.game;
  for (const [square, mask] of finish(bestSolution(match.game.start)).board.tiles.entries()) {
    while (!match.game.solved && match.game.board.tiles[square] !== mask) client.move({ type: "turn", square });
    twin.pass(100);
  }
}

describe("a duel in a room", () => {
  it("ends as one replay for both players, a late watcher and the store, through drops", () => {
    const [twin, ann, bob] = gather(2, {}, { trip: 200, jitter: 50 });
    begin(twin, twin.seatBot(ann), twin.seatBot(bob));
    twin.pass(15_000);
    const late = twin.client("Cy", { trip: 300 });
    bob.network.cut(3000);
    ended(twin, ann, bob, late);
    const stored = writeReplay(twin.stored[0].replay);
    expect([ann, bob, late].map(replayOf)).toEqual([stored, stored, stored]);
    expect(writeReplay(Match.from(readReplay(stored)).replay())).toBe(stored);
    expect(ann.game.ending.placings.map(({ outcome }) => outcome)).toContain(twin.stored[0].replay.result.outcome);
    expect(ann.room.members.map(({ games }) => games)).toEqual([1, 1, 0]);
  });

  it("shows a player's own piece at once, and puts it on the tick on which it was laid", () => {
    const [twin, ann, bob] = gather(2, {}, { trip: 300 });
    begin(twin, ann, bob);
    twin.pass(1000);
    const square = lay(ann);
    const { tick } = ann.game.match;
    expect(boardOf(ann).pieces[square].kind).toBe("pipe");
    expect(boardOf(bob, 0).pieces[square].kind).toBe("empty");
    twin.pass(700);
    expect(bob.game.match.replay().rounds[0].commands).toEqual([{ tick, command: { type: "lay", square } }]);
  });

  it("tells a player only their queue and a few more, and a watcher only what has been laid", () => {
    const [twin, ann, bob, cy] = gather(3);
    begin(twin, ann, bob);
    for (let count = 0; count < 4; count++) {
      lay(ann);
      twin.pass(500);
    }
    const told = ({ network }) =>
      network.heard.flatMap(({ told = [] }) => told.flatMap(([, , text]) => readPieces(text)));
    expect([ann, bob, cy].map((client) => told(client).length)).toEqual([9 + SPARE_PIECES, 5 + SPARE_PIECES, 4]);
    expect(ann.game.match.view(0).rivals[0].game.queues).toEqual([[0, 0, 0, 0, 0]]);
  });

  it("takes no more than the stated rate, and nothing for another seat", () => {
    const [twin, ann, bob] = gather(2, { contest: "net", size: 5 });
    begin(twin, ann, bob);
    for (let count = 0; count < 1000; count++) ann.move({ type: "turn", square: 0 });
    bob.send({ type: "move", game: bob.game.opening.game, number: 1, move: "0T1:1" });
    twin.pass(1000);
    expect([ann, bob].map(({ game }) => game.match.logged)).toEqual([240, 0]);
    expect(ann.game.match.unsealed).toEqual([]);
  });

  it("is void if one of two never moves", () => {
    const [twin, ann, bob] = gather(2);
    begin(twin, twin.seatBot(ann), bob);
    ended(twin, ann, bob);
    expect([ann.game.ending.void, twin.stored.length, ann.me.games]).toEqual(["unplayed", 0, 0]);
  });

  it("is void if the server dies, and the players meet again in the room", () => {
    const [twin, ann, bob] = gather(2);
    begin(twin, ann, bob);
    twin.crash();
    ended(twin, ann, bob);
    expect(ann.game.ending.void).toBe("server");
    begin(twin, ann, bob);
  });

  it("is not announced until it is stored", () => {
    const [twin, ann, bob] = gather(2, { contest: "against" });
    const waiting = [];
    twin.host.store = (_, done) => waiting.push(done);
    begin(twin, ann, bob);
    lay(ann);
    twin.pass(500);
    lay(bob);
    twin.until(() => waiting.length);
    twin.pass(5000);
    expect([ann.game.ending, ann.game.match.over]).toEqual([undefined, false]);
    waiting[0]({ pending: true });
    ended(twin, ann);
    expect(ann.game.ending.pending).toBe(true);
    waiting[0]({});
    twin.pass(500);
    expect([ann.game.ending.pending, ann.me.games]).toEqual([undefined, 1]);
  });
});

describe("a dropped link", () => {
  it("stops the board taking moves, tells the other side, and is back within two seconds of its return", () => {
    const [twin, ann, bob] = gather(2, {}, { trip: 300 });
    begin(twin, ann, bob);
    bob.network.cut(5000);
    const square = lay(bob);
    twin.pass(4000);
    expect([bob.takesMoves, ann.room.members[1].link]).toEqual([false, "away"]);
    twin.pass(1000);
    expect(twin.until(() => bob.takesMoves)).toBeLessThan(2000);
    twin.pass(1000);
    expect(boardOf(ann, 1).pieces[square].kind).toBe("pipe");
  });

  it("gives a reloaded tab its seat, and another tab of the same player none", () => {
    const [twin, ann, bob] = gather(2);
    begin(twin, ann, bob);
    lay(bob);
    twin.pass(500);
    const [reloaded, other] = [twin.client("P1"), twin.client("P1", { tab: "other" })];
    twin.until(() => reloaded.takesMoves, 2000);
    lay(reloaded);
    twin.pass(1000);
    expect([boardOf(ann, 1).laid, bob.denied, other.game.opening.seat]).toEqual([2, "replaced", undefined]);
  });

  it("gives a seat that is being held to its player's next tab or terminal, and to nobody else", () => {
    const [twin, ann, bob] = gather(2);
    begin(twin, ann, bob);
    lay(bob);
    twin.pass(500);
    bob.network.cut(600_000);
    twin.until(() => ann.room.members[1].link === "away", 20_000);
    const others = [twin.client("Di"), twin.client("P1", { tab: "onlooker", watching: true })];
    twin.pass(500);
    const reopened = twin.client("P1", { tab: "new" });
    twin.until(() => reopened.takesMoves, 2000);
    lay(reopened);
    twin.pass(1000);
    expect([boardOf(ann, 1).laid, ...others.map(({ game }) => game.opening.seat)]).toEqual([2, undefined, undefined]);
  });

  it("loses the game once the seat is no longer held", () => {
    const [twin, ann, bob] = gather(2, { contest: "net" });
    begin(twin, ann, bob);
    for (const each of [ann, bob]) each.move({ type: "turn", square: 0 });
    twin.pass(500);
    bob.network.cut(45_000);
    expect(ended(twin, ann)).toBeGreaterThan(SEAT_HELD - 1000);
    ended(twin, bob);
    expect(bob.game.ending.placings).toMatchObject([{ outcome: "won" }, { outcome: "lost", left: true }]);
  });
});

describe("a race", () => {
  it("shows rivals and watchers progress and no tiles, and places by time", () => {
    const [twin, ann, bob, cy, watcher] = gather(4, { contest: "net", size: 5, seats: 3 });
    begin(twin, ann, bob, cy);
    solve(twin, bob);
    twin.pass(500);
    expect([watcher.game.progress[1], watcher.game.match, ann.game.match.logged]).toEqual([100, undefined, 0]);
    expect(watcher.network.heard.filter(({ board, moves }) => board || moves)).toEqual([]);
    solve(twin, cy);
    ann.send({ type: "resign" });
    ended(twin, ann, bob, watcher);
    expect(watcher.game.ending.placings.map(({ place }) => place)).toEqual([3, 1, 2]);
    expect(replayOf(bob)).toBe(writeReplay(twin.stored[0].replay));
  });
});

describe("a room", () => {
  it("lets the winner stay on, and seats whoever has waited", () => {
    const [twin, ann, bob, cy] = gather(3, { contest: "tap", size: 5 });
    cy.send({ type: "turn", wanted: true });
    begin(twin, ann, bob);
    ann.move({ type: "turn", square: ann.game.match.game.board.tiles.findIndex(Boolean) });
    solve(twin, bob);
    ended(twin, cy);
    expect(roles(cy)).toEqual(["P1 seated", "P2 seated", "P0 waiting"]);
    expect(cy.room.members.map(({ wins }) => wins)).toEqual([1, 0, 0]);
  });

  it("obeys only its host, who can lock it, remove a player and hand over", () => {
    const [twin, ann, bob, cy] = gather(3);
    bob.send({ type: "remove", member: ann.me.id });
    ann.send({ type: "remove", member: cy.me.id });
    ann.send({ type: "hand-over", member: bob.me.id });
    twin.pass(500);
    const again = twin.client("P2", { tab: "fresh" });
    twin.pass(500);
    bob.send({ type: "lock", locked: true });
    twin.pass(500);
    const stranger = twin.client("Di");
    twin.pass(500);
    expect([ann, cy, again, stranger].map(({ denied }) => denied)).toEqual([undefined, "removed", "removed", "locked"]);
    bob.leave();
    twin.pass(500);
    expect(ann.room.host).toBe(ann.me.id);
  });

  it("fills a seat with a bot, which plays", () => {
    const [twin, ann] = gather(1);
    ann.send({ type: "bot", level: 2 });
    begin(twin, ann);
    twin.pass(10_000);
    expect(ann.game.opening.players[1]).toMatchObject({ name: "Eddy", kind: "bot" });
    expect(boardOf(ann, 1).laid).toBeGreaterThan(2);
  });

  it("has only a few of its bots think in any one beat, even the first", () => {
    const [twin, ann] = gather(1, { seats: 32 });
    ann.send({ type: "bot" });
    const turn = vi.spyOn(RivalBot.prototype, "turn");
    onTestFinished(() => turn.mockRestore());
    begin(twin, ann);
    const thoughts = Array.from({ length: 16 }, () => {
      turn.mockClear();
      twin.pass(BEAT);
      return turn.mock.calls.length;
    });
    expect(thoughts.reduce((sum, count) => sum + count)).toBeGreaterThanOrEqual(31);
    expect(Math.max(...thoughts)).toBeLessThanOrEqual(6);
  });

  it("waits, and says why, while other rooms have too many bots in play", () => {
    const twin = new Twin();
    twin.host.bots = new BotPool(3);
    const [ann, bob, cy] = [3, 3, 2].map((seats, at) => {
      const host = twin.client(`P${at}`, { to: { kind: "room", name: `den${at}`, seats } });
      twin.until(() => host.room);
      host.send({ type: "bot" });
      host.send({ type: "ready", ready: true });
      twin.pass(1500);
      return host;
    });
    bob.send({ type: "start" });
    twin.pass(1500);
    expect([ann, bob, cy].map(({ playing }) => playing)).toEqual([true, false, true]);
    expect([ann, bob, cy].map(({ room }) => room.botsBusy)).toEqual([undefined, true, undefined]);
    twin.rooms.get("den0").close();
    twin.pass(1500);
    expect([bob.playing, bob.room.botsBusy]).toEqual([true, undefined]);
    ended(twin, bob, cy);
    expect([3, 4].map((count) => twin.host.bots.has(count))).toEqual([true, false]);
  });

  it("starts a quick match by itself, and gives a stranger neither seat nor voice", () => {
    const twin = new Twin();
    const [ann, bob] = ["Ann", "Bob"].map((name) => twin.client(name, { to: { kind: "queue" } }));
    twin.until(() => ann.takesMoves && bob.takesMoves, 5000);
    const stranger = twin.client("Cy", { to: { kind: "room", name: ann.room.name } });
    twin.pass(500);
    for (const each of [stranger, bob, bob]) each.send({ type: "say", phrase: "luck" });
    stranger.send({ type: "turn", wanted: true });
    twin.pass(500);
    expect(ann.network.heard.filter(({ type }) => type === "said").map(({ member }) => member)).toEqual([bob.me.id]);
    expect(stranger.me.role).toBe("watching");
  });

  it("keeps names as one short line of text", () => {
    const [twin, ann] = gather(1);
    ann.send({ type: "rename", name: "\u001b[2J A\nvery long name indeed" });
    twin.pass(500);
    expect(ann.me.name).toBe("[2J A very long");
  });

  it("plays on whatever a watcher sends, and survives whatever a player does", () => {
    const [twin, ann, bob, cy] = gather(3);
    begin(twin, ann, bob);
    const types = "hello pong move ready turn say rename choose start bot lock remove hand-over".split(" ");
    const value = fc.oneof(
      fc.jsonValue({ maxDepth: 1 }),
      fc.nat(300),
      fc.stringMatching(/^\d{1,30}[A-Z]\d{0,3}(\.\d)?$/),
    );
    const fields = Object.fromEntries(
      "at number move ready wanted name choice level member".split(" ").map((f) => [f, value]),
    );
    const shaped = fc.record({ type: fc.constantFrom(...types), game: fc.constant(ann.game.opening.game), ...fields });
    for (const message of fc.sample(fc.oneof(shaped, shaped, fc.jsonValue()), { seed: 25, numRuns: 1500 })) {
      for (const each of [bob, cy]) each.connection.send(message);
      twin.pass(5);
    }
    const square = lay(ann);
    twin.pass(1500);
    expect(ann.game.match.replay().rounds[0].commands.at(-1).command).toEqual({ type: "lay", square });
  });
});
