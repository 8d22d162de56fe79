import { describe, expect, test } from "vitest";
import example from "../../examples/player.mjs";
import { Player as Person } from "../app/app.testing.ts";
import { readReplay } from "../formats/saves/replay.ts";
import * as spillway from "../index.ts";

const { duelBoard, generate, PlayerError, readBoards, runBot, runRush, startGame, startRun, verifyReplay } = spillway;
const board = (text) => readBoards(text)[0];
const OPEN = board("target: 3\nfuse: 5\npace: 1\n>....\n.....\n.....");
const ticksOfLaying = (game, seat) =>
  readReplay(game.replay())
    .rounds[0].commands.filter(({ command }) => command.type === "lay" && command.seat === seat)
    .map(({ tick }) => tick);

describe("the water", () => {
  test("arrives at each square on the very tick that was foretold, through reservoirs and pumps", () => {
    for (const number of [13, 17, 19, 25]) {
      const level = spillway.campaignLevel(number);
      const { pieces } = runBot(level, { player: example }).board;
      const game = startGame({ ...level, pieces });
      const { path, end } = game.water;
      expect(path).not.toEqual([]);
      for (const { square, exit, arrives } of path) {
        game.advance(arrives - 1 - game.tick);
        expect(game.water).not.toMatchObject({ square, exit });
        game.advance(1);
        expect(game.water).toMatchObject({ square, exit, fill: 0, starts: 0 });
        expect(game.wet[square] & exit).toBe(exit);
      }
      game.advance(1e6);
      expect(game.tick).toBe(end.arrives);
    }
  });

  test("never comes while it waits without a fuse, and a puzzle has only wet tiles", () => {
    const { starts, end } = startGame({ ...OPEN, fuse: undefined }).water;
    expect([starts, end]).toEqual([Infinity, { square: 1, entry: 8, why: "empty", arrives: Infinity }]);
    expect(startGame(board("mode: net\n╵╶╴"))).toMatchObject({ water: undefined, wet: [0, 2, 8] });
  });
});

describe("a player of one's own", () => {
  test("lays no faster than its rate, and is asked again at once when it passes", () => {
    const player = (game) => (game.tick < 7 ? undefined : { type: "lay", square: 14 });
    expect(ticksOfLaying(runBot(OPEN, { player, rate: 2 })).slice(0, 3)).toEqual([7, 67, 127]);
  });

  test("that never moves still comes to an end", () => {
    expect(runBot({ ...OPEN, fuse: undefined }, { player: () => undefined }).outcome).toBe("lost");
  });

  test.each([
    [(game) => game.apply({ type: "release" }), /threw: .*read-only/],
    [(game) => game.advance(1), /threw: .*read-only/],
    [(game) => game.replay(), /threw: .*read-only/],
    [(game) => game.queue.push(15), /threw: Cannot add property/],
    [(game) => Object.assign(game.board.pieces[1], { mask: 15 }), /threw: Cannot assign/],
    [(game) => spillway.hint(game), /threw: Expected a Tap, Net or Route game/],
    [() => 5, /bad command. A command is an object/],
    [() => ({ type: "lay" }), /bad command. A lay command needs a square/],
    [() => ({ type: "lay", square: 15 }), /off the board, whose squares are 0 to 14/],
    [() => ({ type: "lay", square: 1, queue: 1 }), /only queue 0/],
    [() => ({ type: "lay", square: 1, seat: 1 }), /its own seat/],
    [() => ({ type: "undo" }), /but it is undo/],
    [async () => undefined, /cannot be async/],
  ])("is stopped at the tick of misdeed %#", (misdeed, words) => {
    const play = () => runBot(OPEN, { player: (game) => (game.tick < 30 ? undefined : misdeed(game)) });
    expect(play).toThrow(PlayerError);
    expect(play).toThrow(/^At tick 30 the player /);
    expect(play).toThrow(words);
  });

  test("in a duel sees both boards and its rocks, keeps its pace, and cannot touch the rival", () => {
    const seen = { rocks: 0, rivalPipes: 0 };
    const player = (game) => {
      seen.rocks += game.rocks.length;
      seen.rivalPipes = Math.max(seen.rivalPipes, game.other.water.path.length);
      if (game.tick === 0) expect(() => game.other.apply({ type: "lay", square: 0 })).toThrow("read-only");
      return example(game);
    };
    const game = runBot(duelBoard("a"), { seed: "a", player, rate: 0.5, rivalRate: 0.5 });
    expect(Math.min(seen.rocks, seen.rivalPipes)).toBeGreaterThan(0);
    expect(ticksOfLaying(game).slice(0, 3)).toEqual([0, 240, 480]);
    expect([game.outcome, game.other.outcome].sort()).toEqual(["lost", "won"]);
    expect(verifyReplay(game.replay())).toEqual({ outcome: game.outcome, score: game.score, matches: true });
  });
});

describe("two seats", () => {
  test("each lays on its own board of a duel, and doing nothing is a draw", () => {
    const game = startGame(duelBoard("a"));
    const square = game.board.pieces.findIndex(({ kind }) => kind === "empty");
    expect(game.other.apply({ type: "lay", square })).toEqual([{ type: "laid", square, seat: 1 }]);
    expect([game, game.other].map(({ board }) => board.pieces[square].kind)).toEqual(["empty", "pipe"]);
    const idle = startGame(duelBoard("a"));
    idle.advance(1e6);
    expect(verifyReplay(idle.replay())).toMatchObject({ outcome: "lost", drawn: true, matches: true });
    expect([idle.drawn, idle.other.drawn]).toEqual([true, true]);
  });

  test("share one board with a queue each", () => {
    const game = startGame(generate("rush", { seed: "a", players: "together" }));
    const [mine, theirs] = [game.queue, game.other.queue];
    game.other.apply({ type: "lay", square: game.board.pieces.findIndex(({ kind }) => kind === "empty") });
    game.advance(1);
    expect([game.queue, game.other.queue.slice(0, -1)]).toEqual([mine, theirs.slice(1)]);
  });

  test("a duel's board keeps its mode through text and codes", () => {
    const duel = duelBoard("a", { handicap: 1 });
    expect(spillway.writeBoard(duel)).toContain("mode: duel");
    for (const again of [board(spillway.writeBoard(duel)), spillway.fromCode(spillway.toCode(duel))]) {
      expect(again).toMatchObject({ mode: "rush", duel: duel.duel });
    }
  });
});

describe("a Rush run", () => {
  test("is the one that a link with its seed opens, and goes on only after a win", () => {
    const run = startRun({ seed: "a", level: 3, queues: 2 });
    const { game } = new Person().start("mode=rush&seed=a&level=3&queues=2");
    expect([run.board.pieces, run.queues, run.level]).toEqual([game.pieces, game.queues, 3]);
    expect(run.next()).toBe(false);
  });

  test("played by hand is the same as runRush, bonus round and all", () => {
    const run = startRun({ seed: "b" });
    do {
      while (run.outcome === "unfinished") {
        const jammed = run.board.pieces.every((_, square) => !run.canLay(square));
        const command = jammed && !run.board.drop ? undefined : example(run);
        if (command) run.apply(command);
        run.advance(command?.type === "lay" ? 30 : 1);
      }
    } while (run.level < 5 && run.next());
    expect(run.replay()).toBe(runRush({ seed: "b", player: example, rate: 4, lastLevel: 5 }).replay());
    const { rounds } = readReplay(run.replay());
    expect(rounds.map(({ board }) => board.drop ?? false)).toEqual([false, false, false, false, true, false]);
    expect(verifyReplay(run.replay())).toMatchObject({ score: run.score, matches: true });
  });
});
