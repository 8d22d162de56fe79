import { expect, test } from "vitest";
import { CROSS, EAST, NORTH, SOUTH, WEST } from "../../pipes/side.ts";
import { drawnNet } from "../drawn.testing.ts";
import { notesOn as notesWith } from "./solve.ts";
import { isSettled, masksOf } from "./ways.ts";

const notesOn = (board) => notesWith(board, []);
const changedSince = (notes, mark) =>
  Array.from({ length: notes.changes - mark }, (_, at) => notes.changeAt(mark + at)[0]);

test("following up stops after so many steps, and goes on from there", () => {
  const notes = notesOn(drawnNet("││││││ ││││││", "wrap: yes"));
  notes.follow(99);
  notes.fix(0, CROSS, EAST | WEST);
  expect(notes.follow(1)).toBe(true);
  expect(changedSince(notes, 0)).toEqual([0, 6, 1, 5]);
  expect(notes.follow(99)).toBe(false);
  expect(notes.ways.every(isSettled)).toBe(true);
});

test("a supposition that is taken back leaves no trace", () => {
  const notes = notesOn(drawnNet("─│└┤╷ │├─┴┘ ╵└┬─╴ ╴╶┘╷┌ ┐╷╷├┴", "wrap: yes"));
  notes.follow(99);
  notes.beWary();
  notes.follow(99);
  const [mark, ways] = [notes.changes, notes.ways.slice()];
  const suppose = (square, mask) => {
    notes.fix(square, CROSS, mask);
    notes.follow(99);
    const outcome = [notes.clash, changedSince(notes, mark), notes.groups.count];
    notes.rewind(mark);
    expect([notes.ways, notes.clash]).toEqual([ways, undefined]);
    return outcome;
  };
  const all = () => [...ways].flatMap((open, square) => masksOf(open).map((mask) => suppose(square, mask)));
  const first = all();
  expect(first.length).toBeGreaterThan(ways.length);
  expect(all()).toEqual(first);
});

test.each([
  ["walls-south: 1,0", [EAST, SOUTH, WEST]],
  ["walls-east: 1,1", [NORTH, SOUTH, WEST]],
  ["walls-south: 1,1", [NORTH, EAST, WEST]],
  ["walls-east: 0,1", [NORTH, EAST, SOUTH]],
])("a limb on a side that leads nowhere is ruled out at a glance: %s", (wall, open) => {
  const waysOf = (rows) => {
    const notes = notesOn(drawnNet(rows, `wrap: yes\n${wall}`));
    notes.follow(99);
    return masksOf(notes.ways[4]);
  };
  expect(waysOf("┬┬┬ ┬╵┬ ┬┬┬")).toEqual(open);
  expect(waysOf("┬┬┬ ┬┬┬ ┬┬┬")).toEqual([open[0] | open[1] | open[2]]);
});

test("so is one against a wall on the seam of a board that wraps", () => {
  const notes = notesOn(drawnNet("┬┬┬ ┬┬┬ ┬┬┬", "wrap: yes\nwalls-east: 2,1"));
  notes.follow(99);
  expect([3, 5].map((square) => masksOf(notes.ways[square]))).toEqual([[NORTH | EAST | SOUTH], [NORTH | SOUTH | WEST]]);
});

test("a hole is no group, but a cross is one", () => {
  expect(notesOn(drawnNet(".╷. ╶┼╴ .╵.")).groups.count).toBe(5);
});
