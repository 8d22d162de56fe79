import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { textOfFile } from "../parsing/file.ts";
import { boardsWithFormats } from "./boards.testing.ts";
import { readBoard, readBoards, writeBoard } from "./boards.ts";

const utf16 = (text) => Buffer.from(text, "utf16le");
const redrawn = (glyphs) => (text) => text.replace(/[─│└┌┐┘┼├┬┤┴]/g, (glyph) => glyphs["─│└┌┐┘┼├┬┤┴".indexOf(glyph)]);

/** What typing and pasting do to a file, in an order in which they can be piled up. */
const HABITS = {
  capitals: (text) => text.replace(/^(?!name|note).*/gm, (line) => line.toUpperCase()),
  "a decimal comma": (text) => text.replace(/^([\w-]+: \d+)\.(\d+)$/gm, "$1,$2"),
  "heavy lines": redrawn("━┃┗┏┓┛╋┣┳┫┻"),
  "double lines": redrawn("═║╚╔╗╝╬╠╦╣╩"),
  "rounded corners": redrawn("─│╰╭╮╯┼├┬┤┴"),
  "spaces round colons": (text) => text.replace(/^([a-z-]+): /gim, "$1 :\t "),
  "full-width characters": (text) =>
    text.replace(/^(?!name|note|\{).*/gm, (line) =>
      line.replace(/[!-~]/g, (c) => String.fromCharCode(c.charCodeAt(0) + 0xfee0)),
    ),
  comments: (text) => `// mode: tap\n${text.replace("\n", "\n//>>\n")}`,
  "a title": (text) => `My best board yet\n${text}`,
  "a code fence": (text) => `\`\`\`text\n${text}\`\`\`\n`,
  "dividers at both ends": (text) => `---\n${text}---\n`,
  "blank lines": (text) => `\n \n${text.replaceAll("\n", "\n\n")}`,
  indentation: (text) => text.replace(/^/gm, " \t\u00a0"),
  "trailing spaces": (text) => text.replaceAll("\n", " \t\n"),
  "no last newline": (text) => text.trimEnd(),
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  CR: (text) => text.replace(/\r?\n/g, "\r"),
};

const ENCODINGS = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a byte-order mark": (text) => Buffer.from(`\ufeff${text}`),
  "UTF-16": (text) => utf16(`\ufeff${text}`),
  "big-endian UTF-16": (text) => utf16(`\ufeff${text}`).swap16(),
};

function readsAsClean(changes) {
  const property = fc.property(boardsWithFormats, changes, ([board, format], steps) => {
    const file = steps.reduce((text, change) => change(text), writeBoard(board, format));
    expect(readBoards(typeof file === "string" ? file : textOfFile(file))).toEqual([{ board, format }]);
  });
  fc.assert(property, { numRuns: 150 });
}

describe("a board in any format reads as the clean file does", () => {
  test.each(Object.entries({ ...HABITS, ...ENCODINGS }))("with %s", (_, change) => readsAsClean(fc.constant([change])));

  test("with any of those at once", () => {
    const encodings = fc.constantFrom(...Object.values(ENCODINGS));
    readsAsClean(fc.tuple(fc.subarray(Object.values(HABITS)), encodings).map((steps) => steps.flat()));
  });
});

const TITLES = [
  "Pond",
  "Net",
  "L1",
  "Level 3",
  "level 3: the pond",
  "01: Pond",
  "Board:",
  "puzzle:",
  "map:",
  "Map:",
  "grid:",
  "Notes:",
  "Map: the old mill",
  "問題：１",
  "Puzzle: 7x7, hard",
  "# Tuesday",
  "#12",
  "[Rush]",
  "5x5 wrapping",
  "7x7",
  "2026-12-25",
  "Be quick",
  "Tap this!",
  "Tap 3",
  "Tap: the first",
  "=== v2 ===",
  "--Pond--",
  "── Água ──",
  "水道管",
  "Pond\n====",
  "Pond\n----",
];

test.each(TITLES)("the title %j is passed over", (title) => {
  for (const text of [">─.", "mode: tap\ntap: 0\ndrain: 0\n│", "2x1:14", "FD\tFE"]) {
    expect(readBoard(`${title}\n${text}`)).toEqual(readBoard(text));
  }
});

test.each(["..x...", "x#", "-x>--", "..o..o", "abc─"])("the bad first row %j is not taken for a title", (row) => {
  expect(() => readBoard(`${row}\n>${".".repeat(row.length - 1)}`)).toThrow(/^Line 1, column \d: expected "\."/);
});

test("times may have their unit, and whole numbers a point", () => {
  expect(readBoard("target: 10.0\nfuse: 12 seconds\npace: ,5s\n>.")).toMatchObject({
    target: 10,
    fuse: 1440,
    pace: 60,
  });
});

test("full-width punctuation is plain in a setting, and stays as typed in a name", () => {
  expect(readBoard("target：3\nname：水道（２）：上\n>....")).toMatchObject({ target: 3, name: "水道（２）：上" });
});

test("a label between the settings and the picture is passed over", () => {
  expect(readBoard("mode: net\nmap:\n╻╻\n┗┛")).toEqual(readBoard("╻╻\n┗┛"));
});

test.each(["É", "Café: one", "\x93Pond\x94", "// ¡olé!", "name: Caf\xe9"])(
  "%j in Windows-1252 is refused at its line",
  (line) => {
    const bytes = Buffer.concat([Buffer.from(`target: 2\r\n${line}\n`, "latin1"), Buffer.from(">─.")]);
    expect(() => textOfFile(bytes)).toThrow(/^Line 2, column \d+: .* Save the file as UTF-8/);
  },
);

test.each([">─.", '{"version":3}'])("%j in UTF-16 with no mark is refused for its encoding", (text) => {
  expect(() => textOfFile(Buffer.from(`${text}\r\n`, "utf16le"))).toThrow("as UTF-8");
});

test("a replacement character that was stored as UTF-8 still opens, and a picture is called one", () => {
  expect(readBoard(textOfFile(Buffer.from("name: Caf\ufffd\n>."))).name).toBe("Caf\ufffd");
  expect(() => textOfFile(Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "latin1"))).toThrow("A picture will not open");
});

test.each(["\u200btarget: 2", "* target: 2", "**Target:** 2", '"target": 2'])(
  "%j is pointed out, not passed over as a title",
  (line) => {
    expect(() => readBoard(`${line}\n>..`)).toThrow(/^Line 1, column \d/);
  },
);

describe("a puzzle drawn with spaces", () => {
  test.each([
    ["╻ ╻\n┗━┛", "╻.╻\n┗━┛"],
    [" ╻\n╺╋╸\n ╹", ".╻.\n╺╋╸\n.╹."],
    ["    ╺┓\n     ┗╸", "╺┓.\n.┗╸"],
    ["╺┳╸\n ╹ ", "╺┳╸\n.╹."],
    ["┏━╸\n╹", "┏━╸\n╹.."],
    ["╻ ╻\n┗ ┛", "╻╻\n┗┛"],
    ["╻\u3000╻\n┗━┛", "╻.╻\n┗━┛"],
    ["tap: 0\ndrain: 2\n└┐\n └┐", "tap: 0\ndrain: 2\n└┐.\n.└┐"],
    // Only its first line has lost its indentation.
    ["╷╶┐\n    ├┬┘\n    ╵└╴", "╷╶┐\n├┬┘\n╵└╴"],
  ])("%j is %j", (typed, clean) => expect(readBoard(typed)).toEqual(readBoard(clean)));

  test("has a short row pointed out if holes there would leave it unsolvable", () => {
    expect(() => readBoard("╷╶┐\n├┬\n╵└╴")).toThrow(/^Line 2, column 3: expected a row as long/);
  });
});

test("one stray zero byte is pointed out, not taken for UTF-16", () => {
  expect(() => readBoard(textOfFile(Buffer.from(">..\n.\0.\n")))).toThrow(/^Line 2, column 2: .* U\+0000/);
});

test.each(["tray ─ ┐ └", "tray - 7 L", "stars 100 200", "tunnel-rows 0, 1", "fuse 20 s", "fuse off", "mode duel"])(
  '"%s" at the top lacks its colon, and is not passed over as a title',
  (line) =>
    expect(() => readBoards(`${line}\n>...\n....\n`)).toThrow('Line 1, column 1: expected "key: value", with a colon'),
);
