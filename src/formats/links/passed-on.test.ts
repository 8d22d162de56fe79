import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seedOf } from "../../pipes/random.ts";
import { TILING_NAMES } from "../../pipes/tilings.ts";
import { finish } from "../../pipes/work.ts";
import { readSave } from "../../profile/save.ts";
import { applyTurning, startTurning } from "../../turning/game.ts";
import { generateNet } from "../../turning/net/generate.ts";
import { readBoard, readBoards, writeBoard } from "../boards/boards.ts";
import { encodeText } from "../parsing/text.ts";
import { fixture, readOrRefuse, scratched } from "../saves/document.testing.ts";
import { compress } from "./compress.ts";
import { PRIMER } from "./link.ts";
import { isGivenWhole, readFragment, readOpened, readOpenedBoards, readOpenedReplay } from "./opened.ts";

const ID = "3x3:81cbd6234";
const CODE = fixture("board-code.txt").trim();
const TATHAM = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js";
const idsOf = (text) => readOpenedBoards(text).map(({ board }) => writeBoard(board, "id").trim());

describe.each([
  '"@"',
  "Game ID: @",
  "id:@",
  "Puzzle 1: @.",
  "@ is a hard one",
  "> `@`",
  "// @",
  "// try this:\n// https://example.com/#@\n",
  "# @",
  "[try it](https://example.com/a.html#@)",
  "http://10.0.0.1:8080/?id=@&x=1",
  "Hi!\n\n[12:30] Ada: have a go at @, then\ntell me your time\n",
])("in %j", (around) => {
  const escaped = (text) => text.replace(/[:._-]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
  test.each([ID, escaped(ID), CODE, escaped(CODE)])("%s is found", (passed) => {
    const text = around.replace("@", passed);
    const clean = readOpened(passed.startsWith("sw") ? CODE : ID);
    expect(readOpened(text)).toEqual(clean);
    expect([readOpenedBoards(text)[0].board, isGivenWhole(text)]).toEqual([clean.board, true]);
  });
});

test("every ID in a message is read, in order, and a slip in one is pointed out", () => {
  expect(idsOf(`First ${ID}, then 2x2:9c36\nand last of all\n2x1:14`)).toEqual([ID, "2x2:9c36", "2x1:14"]);
  expect(() => readBoard("Game ID: 3x3:81cbd623")).toThrow(/^Line 1, column 22: expected a hex digit, for number 9/);
  expect(readFragment("#3x3%3A81cbd6234")).toEqual(readOpened(ID));
});

test.each(["board.txt", "levels/3x3.txt", "sw1.txt", "cafe", "#1.txt"])("%s is a file's name", (name) => {
  expect(isGivenWhole(name)).toBe(false);
});

test.each([
  ["81cbd6234", [ID]],
  ["Tuesday\n81C BD6 234", [ID]],
  ["81c\nbd6\n234", [ID]],
  ["81cbd\n6234", [ID]],
  ["81cbd6234\n81cbd6234", [ID, ID]],
  ["1555d\n15556", ["5x2:1555d15556"]],
  ["╷╶┐\n├┬┘\n╵└╴", [ID]],
  ["name: Mine\n╷╶┐\n├┬┘\n╵└╴", [ID]],
  ["walls-east: 0,0\n┌┐\n└┘", ["2x2:9vc36"]],
])("%j can only be a Net", (text, ids) => expect(idsOf(text)).toEqual(ids));

test.each(["2026", "Cafe", "1234567890"])("the title %j is not taken for tiles", (title) => {
  expect(readBoard(`${title}\n>.`).mode).toBe("rush");
});

test.each([
  ["https://hexapipes.vercel.app/hexagonal/5/12", /Download the puzzle's file from that site/],
  [`${TATHAM}/net.html#5x5%23123456789`, /a random seed needs the generator in Simon Tatham's Net/],
  ["Random seed: 5x5#123456789", /a random seed needs the generator/],
  [`${TATHAM}/net.html`, /copy the link "by game ID"/],
  [`${TATHAM}/netslide.html#${ID}`, /Simon Tatham's "netslide", and only his Net opens here/],
  ["See https://example.com/boards/1.txt#top", /Spillway downloads nothing/],
  ["\ufffdPNG\r\n\x1a\n\0\0\0\rIHDR\0\0", /not text that Spillway can read/],
  ["81cbd62341", /10 hex digits do not make a square board. Put its size first/],
])("%j is refused with its true cause", (text, cause) => {
  expect(() => readOpened(text)).toThrow(cause);
  expect(() => readBoards(text)).toThrow(cause);
});

describe("a board that does not say whether it wraps", () => {
  const made = (grid) =>
    finish(generateNet({ seed: "w", size: { width: 5, height: 5 }, difficulty: "medium", wrap: true, grid })).board;

  test.each(TILING_NAMES)("wraps on a %s grid, if only then has it a solution", (grid) => {
    const board = made(grid);
    const text = writeBoard(board, "hexapipes").replace('"wrap":true,', "");
    expect(readOpened(text)).toEqual({ kind: "board", board, wrapInferred: true });
  });

  test("wraps as hex digits or a bare drawing too", () => {
    const board = made("square");
    for (const text of [writeBoard(board, "id").slice(5), writeBoard(board).replace(/^\w+: .*\n/gm, "")]) {
      expect(readOpened(text)).toEqual({ kind: "board", board, wrapInferred: true });
    }
  });

  test("does not if it says so, is solved flat, or is solved neither way", () => {
    const board = made("square");
    const said = [
      writeBoard(board, "hexapipes").replace("true", "false"),
      writeBoard(board, "id").replace("w", ""),
      writeBoard(board).replace("wrap: yes\n", ""),
    ];
    for (const text of [...said, "81cbd6234", "╷╷\n╷╷"]) expect(readBoard(text).grid.wrap).toBe(false);
  });
});

describe("an ID that mail has folded", () => {
  const LONG = "5x5w:9eb24daa442v2hacceahe86hecv2v8he";

  test.each(["\n", "\r\n ", "\n> ", "=\n", " "])("with %j is read, wherever the fold falls", (fold) => {
    for (let at = 5; at < LONG.length; at++) {
      const folded = LONG.slice(0, at) + fold + LONG.slice(at);
      expect(idsOf(`${folded}\n${ID}`)).toEqual([LONG, ID]);
      if (fold !== " ") expect(idsOf(`Hello\nTry ${TATHAM}/net.html#${folded}, and tell me\nAda`)).toEqual([LONG]);
    }
  });

  test("twice is read, and so is one whose last wall went over", () => {
    expect(idsOf("3x3:81c\nbd6\n234")).toEqual([ID]);
    expect(idsOf("2x2w:9c36\nh")).toEqual(["2x2w:9c36h"]);
  });

  test("is refused if tiles are still missing", () => {
    expect(() => readBoard("3x3:81cb\nd623")).toThrow(/^Line 1, column 9: expected a hex digit/);
  });
});

describe("one plain line gives the real cause of", () => {
  const big = { board: `mode: net\n${"─".repeat(101)}\n`, deal: 0, version: 1 };
  const body = `sw1B.${Buffer.from(compress(encodeText(JSON.stringify(big)), PRIMER)).toString("base64url")}`;
  test.each([
    ["a package.json", '{\n "name": "a",\n "version": "1.0.0"\n}', /^Line 1, column 1: this file is not a board/],
    ["a board cut short", '{"grid":"square","width":3,"hei', /this board is cut short/],
    ["a board cut inside a word", '{"grid":"square","wrap":fal', /this board is cut short/],
    ["a replay cut short", fixture("tap.json").slice(0, 30), /^This replay is cut short/],
    [
      "a replay with a slip",
      fixture("tap.json").replace('"won"', '"WON"'),
      /should be "won", "lost", .* or "unfinished", but/,
    ],
    ["a link to a board past the limit", "https://example.com/#mode=net&size=500x500", /^The board is too wide/],
    ["a code for one", `${body}.${seedOf(body).toString(16).padStart(8, "0")}`, /^The board is too wide/],
  ])("%s", (_, text, cause) => {
    expect(() => readOpened(text)).toThrow(cause);
    expect(() => readOpenedBoards(text)).toThrow(cause);
  });

  test("a file of the wrong kind", () => {
    expect(() => readOpenedReplay('{"version": "1.0.0"}')).toThrow("This file is not a replay.");
    expect(() => readOpenedBoards(fixture("profile.json"))).toThrow("This is a profile, not a board.");
  });

  test("a profile of 20,000 nested lists", () => {
    const text = `{"spillway":"save","version":2,"x":${"[".repeat(20_000)}${"]".repeat(20_000)}}`;
    expect(() => readSave(text)).toThrow("it is nested too deeply");
  });
});

test("no title, name, note or comment changes what a text is", () => {
  const baits = [ID, CODE, CODE.slice(9), "sw1", "#mode=tap", "5x5#12", "https://hexapipes.vercel.app/a", "81cbd6234"];
  const more = ['"spillway": "save"', '"version": 1', "Take the long way round the pond. 1000 added for the drain"];
  const words = fc.array(fc.oneof(fc.constantFrom(...baits, ...more), fc.string()), { maxLength: 3 });
  const holders = [
    (text) => `note: ${text}\n>─.`,
    (text) => `note: ${text}\n>-7\n..|`,
    (text) => `note: ${text}\n╶╴`,
    (text) => `My own board, ${text}\nmode: tap\ntap: 0\ndrain: 0\n│`,
    (text) => `My own board, ${text}\nFD FE`,
    (text) => `// ${text}\n${ID}`,
    (text) => `// ${text}\n${CODE}`,
    (text) => `https://example.com/#mode=net&seed=${encodeURIComponent(text)}`,
    (text) => JSON.stringify({ comment: text, grid: "square", width: 2, height: 1, tiles: [1, 4] }),
    (text) => JSON.stringify({ ...JSON.parse(fixture("tap.json")), title: text }),
  ];
  const verdict = ({ kind, board, mode }) => [kind, mode ?? board?.mode, board?.tiles ?? board?.pieces];
  const property = fc.property(fc.constantFrom(...holders), words, (holder, parts) => {
    expect(verdict(readOpened(holder(parts.join(" ").slice(0, 240))))).toEqual(verdict(readOpened(holder(""))));
  });
  fc.assert(property, { numRuns: 400, examples: [[holders[0], [more[2]]]] });
});

describe("a game saved by Simon Tatham's Net", () => {
  const saved = (name) => readFileSync(new URL(`../fixtures/tatham/${name}.sav`, import.meta.url), "utf8");
  const played = ({ board, commands }) =>
    commands.reduce((game, command) => applyTurning(game, command).game, startTurning(board));

  test("opens with its moves and locks", () => {
    const opened = readOpened(saved("plain").replaceAll("\n", "\r\n"));
    const game = played(opened);
    expect(writeBoard(opened.board, "id")).toBe("5x5:1dc162d2252a9d9bbbb8681d2\n");
    expect(writeBoard(game.board, "id")).toBe("5x5:1dc16272252a9b9bbed8681d2\n");
    expect([[...game.locked.keys()].filter((at) => game.locked[at]), opened.assisted]).toEqual([[18], false]);
    expect(readBoard(saved("plain"))).toEqual(game.board);
  });

  test("keeps its wrap and walls, and leaves out what was undone", () => {
    const opened = readOpened(saved("wrapping"));
    expect(opened.board).toEqual(readBoard("5x5w:9eb24daa442v2hacceahe86hecv2v8he"));
    expect(opened.commands.slice(-2)).toEqual([
      { type: "back", square: 24 },
      { type: "source", square: 12 },
    ]);
  });

  test("follows a restart, and is assisted by his Solve", () => {
    const more = "RESTART :25:1dc162d2252a9d9bbbb8681d2\nSOLVE   :6:S;C0,0\n";
    const text = saved("plain").replace("STATEPOS:1:9", "STATEPOS:2:11") + more;
    expect(readOpened(text).assisted).toBe(true);
    expect(idsOf(text)).toEqual(["5x5:8dc162d2252a9d9bbbb8681d2"]);
    expect(played(readOpened(text)).board).toEqual(readBoard(text));
  });

  test.each([
    ["restarted", "RESTART :4:3333", "2x2:3333"],
    ["played on", "MOVE    :4:C0,0", "2x2:cc36"],
  ])("that was solved and then %s opens as it was left", (_, move, left) => {
    const fields = "GAME    :3:Net\nPARAMS  :3:2x2\nDESC    :4:3333\nSTATEPOS:1:3\nMOVE    :14:C0,0;F1,0;A1,1";
    const game = played(readOpened(`${saved("plain").split("\n")[0]}\n${fields}\n${move}\n`));
    expect([writeBoard(game.board, "id").trim(), game.solved]).toEqual([left, false]);
  });

  test.each([
    [":3:Net", ":5:Loopy", /^Line 3, column 12: .*"Loopy", and only his Net/],
    [/MOVE.*/s, "", /cut short: it has 0 of its 8 moves/],
    [/DESC.*/s, "", /cut short: it has no DESC line/],
    ["C3,3", "C3,5", /^Line 13, column 12: expected a move on the board/],
    ["1dc1", "1dz1", /^Line 7, column 15: expected a hex digit/],
  ])("with %s changed is refused, with the reason", (from, to, reason) => {
    expect(() => readOpened(saved("plain").replace(from, to))).toThrow(reason);
  });

  test("is read or refused, however it is damaged", () => {
    const outcomes = new Set();
    fc.assert(
      fc.property(
        scratched(saved("wrapping")),
        (text) => void outcomes.add(readOrRefuse(() => readOpened(text))?.kind),
      ),
    );
    expect(outcomes).toEqual(new Set(["board", undefined]));
  });
});
