import { runInNewContext } from "node:vm";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readOpened } from "../links/opened.ts";
import { FormatError } from "../parsing/error.ts";
import { decodeText, printable } from "../parsing/text.ts";
import { readOrRefuse } from "../saves/document.testing.ts";
import { boardsWithFormats } from "./boards.testing.ts";
import { FORMATS, readBoards, writeBoard } from "./boards.ts";

/** Bits of every format, and what no format wants. */
const SCRAPS = [
  ...'\n\r\t :,;.#^>v<─│┐┼├╴━：　{}[]"\\-=019afhwx\0\x1b\u202e\ufeff\ud800💧',
  ...["\n---\n", "//", "mode: net\n", "wrap: yes\n", "tap: 1\n", "walls-east: 0,0\n", "d: drain ", "stars: 1 "],
  ...["VB", "\tLH", "3x3:", "1e9", "99999999999999999999", "null", '"tiles":', "__proto__", "constructor: "],
];

/** Any input gives boards that can be written and read again, or one safe line that points into the input. */
function outcomeOf(text) {
  let boards = [];
  try {
    boards = readBoards(text);
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    const { line, column, message } = error;
    expect(message).toMatch(new RegExp(`^Line ${line}, column ${column}: .{10,250}$`));
    expect(printable(message)).toBe(message);
    expect(column).toBeGreaterThan(0);
    expect(column).toBeLessThanOrEqual(text.split(/\r{0,2}\n|\r/)[line - 1].length + 1);
    return "refused";
  }
  expect(boards).not.toEqual([]);
  for (const { board, format } of boards) expect(readBoards(writeBoard(board, format))).toEqual([{ board, format }]);
  return "read";
}

const edits = fc.array(fc.tuple(fc.nat(9999), fc.nat(3), fc.constantFrom("", ...SCRAPS)), {
  minLength: 1,
  maxLength: 3,
});

function damaged(text, [where, cut, scrap]) {
  const at = where % (text.length + 1);
  return text.slice(0, at) + scrap + text.slice(at + cut);
}

describe("any input gives a board or a located error", () => {
  test.each(FORMATS)("damaged %s", (format) => {
    const seen = new Set();
    const boards = boardsWithFormats.filter((pair) => pair[1] === format);
    const property = fc.property(boards, fc.array(edits, { minLength: 10, maxLength: 10 }), ([board], tries) => {
      for (const changes of tries) seen.add(outcomeOf(changes.reduce(damaged, writeBoard(board, format))));
    });
    fc.assert(property, { numRuns: 300 });
    expect(seen).toEqual(new Set(["read", "refused"]));
  });

  test("a board cut short anywhere", () => {
    const property = fc.property(boardsWithFormats, ([board, format]) => {
      const text = writeBoard(board, format);
      for (let length = 0; length < text.length; length++) outcomeOf(text.slice(0, length));
    });
    fc.assert(property, { numRuns: 40 });
  });

  test("scraps of every format", () => {
    const scraps = fc.array(fc.constantFrom(...SCRAPS), { maxLength: 12 });
    fc.assert(
      fc.property(scraps, (parts) => void outcomeOf(parts.join(""))),
      { numRuns: 3000 },
    );
  });

  test("bytes", () => {
    fc.assert(
      fc.property(fc.uint8Array({ maxLength: 60 }), (bytes) => void outcomeOf(decodeText(bytes))),
      { numRuns: 1000 },
    );
  });

  /**
   * Fails work that takes over `limit` milliseconds of the processor. A test's own timeout cannot stop a pattern that is
   * backtracking, but `vm` can. It goes by the clock, so work that a busy machine held up is given longer.
   */
  function bounded(work, limit) {
    for (let timeout = limit, done = false; !done; timeout *= 2) {
      const before = process.cpuUsage();
      try {
        runInNewContext("work()", { work }, { timeout });
        done = true;
      } catch (error) {
        if (error.code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
      }
      if (process.cpuUsage(before).user / 1000 > limit) throw new Error("The work timed out.");
    }
  }

  // Each is read in under half a second. A pattern that went back over the run at each character would take a minute.
  const STARTS = ["", "mode: rush\n", "mode: net\n╻", "name: a", "fuse: ", "3x3:", "VB ", '{"a":'];
  test.each(STARTS)("%j and then a very long run", (start) => {
    for (const run of [" ", "a", "1", "-", ",", '"', "\\", "a ", "\r"]) {
      const text = `${start}${run.repeat(200_000)}!`;
      bounded(() => readOrRefuse(() => readOpened(text)), 5000);
    }
  });

  test("the bound stops a pattern that backtracks", () => {
    expect(() => bounded(() => /a*b/.test("a".repeat(200_000)), 100)).toThrow("timed out");
  });

  test("the bound waits for work that is only held up", () => {
    const sleep = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 600);
    expect(() => bounded(sleep, 400)).not.toThrow();
  });
});
