// Plays and saves as fast as it can, until it is killed: node writer.js NAME FIRST_YEAR
// After each save it prints what must now be safe: the length of its long game, or the date of a daily result.
import { writeSync } from "node:fs";
import { readBoard } from "../../src/formats/boards.ts";
import { Player } from "../../src/play/app.testing.ts";
import { fileStore } from "../../src/terminal/files.ts";

const [name, firstYear] = process.argv.slice(2);
const LONG = readBoard(`mode: net\n${`${"└".repeat(40)}\n`.repeat(40)}`);
const SHORT = readBoard("mode: net\n╵╴");

const player = new Player({ face: "terminal", store: fileStore(), now: Date.now, unique: uniqueName });
const { app } = player;

function uniqueName() {
  return crypto.randomUUID().replaceAll("-", "");
}

function moveInLongGame() {
  const saved = app.archive.unfinished().find(({ request }) => request.seed === name);
  if (saved) app.resume(saved.id);
  else app.table.playBoard({ mode: "net", seed: name, custom: true }, LONG);
  if (saved) player.pick("Resume");
  for (let moves = 0; moves < 3; moves++) {
    player.click(moves).app.table.save();
    writeSync(1, `moves ${player.replay.rounds[0].commands.length}\n`);
  }
}

function finishDaily(index) {
  const date = new Date(Date.UTC(Number(firstYear), 0, 1 + index)).toISOString().slice(0, 10);
  app.table.playBoard({ mode: "net", seed: "", daily: { date, zone: 0 } }, SHORT);
  player.click(0);
  writeSync(1, `daily ${date}\n`);
}

for (let index = 0; ; index++) {
  moveInLongGame();
  finishDaily(index);
}
