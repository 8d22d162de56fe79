// Plays and saves as fast as it can, until it is killed: node writer.js NAME FIRST_YEAR
// After each save it prints what must now be safe: the length of its long game, or the date of a daily result.

import { writeSync } from "node:fs";
import { requestFor } from "../../src/catalog/boards.ts";
import { readBoard } from "../../src/formats/boards/boards.ts";
import { Match } from "../../src/game/match.ts";
import { Profile } from "../../src/profile/profile.ts";
import { fileStore } from "../../src/terminal/files.ts";

const [name, firstYear] = process.argv.slice(2);
let names = 0;
const unique = () => `${name}${firstYear}n${names++}`;
const profile = new Profile(fileStore(), { now: Date.now, unique }, (trouble) => {
  throw new Error(`The store is ${trouble}`);
});

const saved = profile.load(name);
const slot = saved?.slot ?? { id: name };
const long = saved
  ? Match.from(saved.replay)
  : new Match({ title: "Long", level: 1 }, { board: readBoard("mode: net\n└└\n└└"), deal: 0 });
const short = new Match({ title: "Short", level: 1 }, { board: readBoard("mode: net\n╵╴"), deal: 0 });
short.apply({ type: "turn", square: 0 });

function gameOf(match, daily) {
  const request = { ...requestFor("net", name), daily };
  return { request, finished: Boolean(daily), playedAt: Date.now(), replay: match.replay() };
}

for (let day = 1; ; day++) {
  long.apply({ type: "lock", square: day % 4 });
  profile.keep(slot, gameOf(long));
  writeSync(1, `moves ${long.replay().rounds[0].commands.length}\n`);

  const date = new Date(Date.UTC(Number(firstYear), 0, day)).toISOString().slice(0, 10);
  profile.finish({ id: unique() }, gameOf(short, { date, zone: 0 }));
  writeSync(1, `daily ${date}\n`);
}
