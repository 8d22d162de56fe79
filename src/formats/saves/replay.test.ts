import fc from "fast-check";
import { expect, test } from "vitest";
import { verifyReplay } from "../../game/match.ts";
import { playerName } from "./challenge.ts";
import { altered, edited, fixture, readOrRefuse, scratched } from "./document.testing.ts";
import { readReplay, writeReplay } from "./replay.ts";

const NAMES = ["rush.json", "campaign.json", "tap.json", "net.json"];
const round = (parts) => (json) => Object.assign(json.rounds[0], parts);
const netOf = (side) => `mode: net\n${`${"┼".repeat(side)}\n`.repeat(side)}`;

test.each(NAMES)("%s reads the same after being written, saved by an editor or pasted from a chat", (name) => {
  const replay = readReplay(fixture(name));
  expect(readReplay(writeReplay(replay))).toEqual(replay);
  const pretty = JSON.stringify(JSON.parse(fixture(name)), null, "\t").replaceAll("\n", "\r\n");
  expect(readReplay(`// Mine\n\`\`\`json\n${pretty}\n\`\`\``)).toEqual(replay);
  expect(readReplay(`\ufeff\r\n${pretty}\r\n`)).toEqual(replay);
});

test("the recorded tuning counts, whatever today's is", () => {
  const text = edited("rush.json", ({ rounds }) => Object.assign(rounds[0].tuning, { pipePoints: 7 }));
  expect(readReplay(text).rounds[0].board.tuning.pipePoints).toBe(7);
});

test("a tuning that names no deck was dealt without one", () => {
  const decksOf = (text) => readReplay(text).rounds.map(({ board }) => board.tuning.deckSets);
  const text = edited("rush.json", ({ rounds }) => Object.assign(rounds[1].tuning, { deckSets: 3 }));
  expect(decksOf(text)).toEqual([0, 3, 0]);
  expect(decksOf(writeReplay(readReplay(text)))).toEqual([0, 3, 0]);
});

test("a title cannot command a terminal", () => {
  const text = edited("tap.json", (json) => Object.assign(json, { title: "\x1b]0;<b>x\x07\u202e\n" }));
  expect(readReplay(text).title).toBe("]0;<b>x");
});

test.each([
  ["a billion ticks", "rush.json", round({ ticks: 1e9 }), /too many ticks: the limit is/],
  ["a command after the end", "rush.json", round({ commands: "1000000000R" }), /command 1 to be within the round's/],
  ["a square off the board", "rush.json", round({ commands: "0R 1L70" }), /command 2 to be on a square from 0 to 69/],
  ["the other family's command", "rush.json", round({ commands: "0T1" }), /to be a rush command, but found "0T1"/],
  ["a command with no square", "tap.json", round({ commands: "0T" }), /to be a tap command/],
  ["a million commands", "tap.json", round({ commands: "0U ".repeat(1e6) }), /too many commands/],
  ["a board past the limit", "net.json", round({ board: netOf(101) }), /the limit for play is 100x100/],
  ["a huge board", "net.json", round({ board: netOf(1000) }), /far too big to play/],
  ["the wrong board", "tap.json", round({ board: netOf(6) }), /Its board is for net, not tap/],
  ["no tuning", "rush.json", round({ tuning: undefined }), /Its tuning has no pipePoints/],
  [
    "water that never moves",
    "rush.json",
    ({ rounds }) => Object.assign(rounds[1].tuning, { fastSpeed: 0 }),
    /Round 2 .* out of range/,
  ],
  ["no rounds", "rush.json", (json) => json.rounds.splice(0), /damaged: rounds should be/],
  ["endless rounds", "rush.json", ({ rounds }) => rounds.push(...Array(1000).fill(rounds[2])), /too many rounds/],
  ["a second puzzle", "tap.json", ({ rounds }) => rounds.push(rounds[0]), /only one round/],
  ["no result", "net.json", (json) => Object.assign(json, { result: undefined }), /result is missing/],
  [
    "a later version",
    "net.json",
    (json) => Object.assign(json, { version: 4 }),
    /newer version of Spillway \(format 4\)/,
  ],
])("one with %s is refused, with the reason", (_, name, change, reason) => {
  expect(() => readReplay(edited(name, change))).toThrow(reason);
});

test("one cut short anywhere is refused as such", () => {
  const text = fixture("tap.json").trim();
  for (let length = 1; length < text.length; length++)
    expect(() => readReplay(text.slice(0, length))).toThrow(/cut short/);
});

test.each(NAMES)("however %s is damaged, it is refused or it plays", (name) => {
  const text = fixture(name);
  let played = 0;
  fc.assert(
    fc.property(fc.oneof(scratched(text), altered(text)), (damaged) => {
      const replay = readOrRefuse(() => readReplay(damaged));
      if (!replay) return;
      played++;
      expect(verifyReplay(readReplay(writeReplay(replay)))).toEqual(verifyReplay(replay));
    }),
    { numRuns: 600 },
  );
  expect(played).toBeGreaterThan(10);
});

test("a game that is written as it grows, shrinks and changes is written as it would be afresh", () => {
  const replay = readReplay(fixture("net.json"));
  const [round] = replay.rounds;
  const [first, ...rest] = round.commands;
  const withCommands = (commands) => ({ ...replay, rounds: [{ ...round, commands }] });
  fc.assert(
    fc.property(
      fc.array(
        fc.oneof(
          fc.subarray(rest),
          fc.nat(rest.length).map((count) => rest.slice(0, count)),
        ),
      ),
      (states) => {
        for (const commands of states.map((later) => [first, ...later])) {
          expect(writeReplay(withCommands(commands))).toBe(writeReplay(withCommands(structuredClone(commands))));
        }
      },
    ),
    { seed: 22, numRuns: 30 },
  );
});

test("writing a game again looks only at its new commands", () => {
  const replay = readReplay(fixture("net.json"));
  const [round] = replay.rounds;
  const looked = new Set();
  const commands = round.commands.map(({ tick, command }, index) => ({
    tick,
    get command() {
      looked.add(index);
      return command;
    },
  }));
  writeReplay({ ...replay, rounds: [{ ...round, commands: commands.slice(0, -1) }] });
  looked.clear();
  expect(writeReplay({ ...replay, rounds: [{ ...round, commands }] })).toBe(writeReplay(replay));
  expect([...looked]).toEqual([commands.length - 1]);
});

test("of a file that is no replay, only the first line is quoted", () => {
  expect(() => readReplay("mode: net\r\nwrap: yes\n")).toThrow('Expected a replay, but found "mode: net…".');
});

test("a line break or a tab in a title still parts its words", () => {
  expect(readReplay(edited("tap.json", (json) => Object.assign(json, { title: "One\r\ntwo\tthree" }))).title).toBe(
    "One two three",
  );
});

test("a refusal marks a character that it cannot show", () => {
  expect(() => readReplay(edited("tap.json", round({ commands: "0T1\0" })))).toThrow('but found "0T1\ufffd"');
});

test("a player's name is the same, and as long, however its accents are stored", () => {
  const name = "Éléonore Bérénic";
  expect(playerName(name.normalize("NFD"))).toBe(name);
});
