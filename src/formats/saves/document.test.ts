import { expect, test } from "vitest";
import { readSave } from "../../profile/save.ts";
import { findCode, writeCode } from "../links/link.ts";
import { readDetails, writeDetails } from "./commands.ts";
import { edited, fixture } from "./document.testing.ts";
import { VERSION } from "./document.ts";
import { readReplay, writeReplay } from "./replay.ts";

const versionIn = (text) => JSON.parse(text).version;
const round = (parts) => (json) => Object.assign(json.rounds[0], parts);
const undone = (count) => {
  const replay = readReplay(fixture("tap.json"));
  const commands = Array(count).fill({ tick: 0, command: { type: "undo" } });
  return { ...replay, rounds: [{ ...replay.rounds[0], commands }] };
};

test.each(["rush.json", "campaign.json", "tap.json", "net.json"])(
  "%s is written again as the current version",
  (name) => {
    const replay = readReplay(fixture(name));
    expect(versionIn(writeReplay(replay))).toBe(3);
    expect(writeCode({ replay })).toMatch(/^sw3R/);
    expect(writeCode(replay.rounds[0])).toMatch(/^sw3B/);
  },
);

test("every version up to ours is read", () => {
  for (let version = 1; version <= VERSION; version++) {
    const stamp = (json) => Object.assign(json, { version });
    expect(readReplay(edited("net.json", stamp))).toEqual(readReplay(fixture("net.json")));
    expect(readSave(edited("profile.json", stamp))).toEqual(readSave(fixture("profile.json")));
  }
});

test("a game past 100,000 commands reads back", () => {
  const text = writeReplay(undone(100_001));
  expect([versionIn(text), readReplay(text).rounds[0].commands.length]).toEqual([3, 100_001]);
});

test("what could not be read back is not written", () => {
  expect(() => writeReplay(undone(500_001))).toThrow("too many commands: the limit is 500000");
  const start = findCode(fixture("board-code.txt"));
  const wide = { mode: "net", grid: { width: 101, height: 1, wrap: false }, tiles: new Uint8Array(101) };
  expect(() => writeCode({ ...start, board: wide })).toThrow("the limit for play is 100x100");
});

test("a command's details are the digits of one number, and a seat must be at the board", () => {
  const side = { field: "side", values: [1, 2, 4, 8] };
  const form = { letter: "M", details: [side, { field: "queue", values: [0, 1], optional: true }] };
  const all = [0, 1, 2, 3, 4, 5, 6, 7].map((number) => readDetails(number, form));
  expect([all[0], all[6], readDetails(8, form)]).toEqual([{ side: 1 }, { side: 4, queue: 1 }, undefined]);
  expect(all.map((details) => writeDetails(details, form))).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
  expect(() => writeDetails({ side: 3 }, form)).toThrow("side to be one of 1, 2, 4, 8");
  expect(() => readReplay(edited("tap.json", round({ commands: "0T1:1" })))).toThrow("for a seat from 0 to 0");
});
