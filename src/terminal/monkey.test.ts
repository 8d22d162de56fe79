import { expect, test } from "vitest";
import { checkApp, checkMatch, checkSaved, checkWayHome } from "../app/monkey.testing.ts";
import { Random, seedOf } from "../pipes/random.ts";
import { click, KEYS, mouse, paste } from "./emulator.testing.ts";
import { Seat } from "./face.testing.ts";

/** For a long run: MONKEY=100000 npx vitest run src/terminal/monkey */
const INPUTS = Number(process.env.MONKEY ?? 3000);
/** Inputs before the monkey is sent home and given a new game. */
const VISIT = 125;

const GAMES = {
  rush: () => "",
  campaign: (random) => `&level=${1 + random.below(36)}`,
  route: (random) => `&size=${random.pick(["3x3", "7x7", "14x9"])}`,
  tap: (random) => `&size=${random.pick(["3x3", "4x4", "20x10", "45x30"])}`,
  net: (random) => `&size=${random.pick(["3x3", "7x7", "30x12"])}${random.pick(["", "&wrap=yes", "&walls=0.5"])}`,
};
const DISPLAYS = [{}, { colours: "256", light: true }, { colours: "16" }, { colours: "none" }, { ascii: true }];
const PLAYING = [..."wasd    zfhhu", KEYS.up, KEYS.down, KEYS.left, KEYS.right, KEYS.enter];
const OTHERS = [
  ..."Utcvlipr?123+-.,ynq水\x7f",
  KEYS.escape,
  "\x1b[1;2A",
  "\x1b[1;2D",
  "\x1b[5~",
  "\x1b[6~",
  "\x1b[<0;",
];

async function meddle(seat, random) {
  const { cols, rows } = seat.terminal;
  const cell = () => [random.below(cols + 2), random.below(rows + 2)];
  const side = (least, most) => (random.below(8) ? least + random.below(most - least) : 2 + random.below(least));
  const deeds = [
    [45, () => seat.send(random.pick(PLAYING))],
    [10, () => seat.send(random.pick(OTHERS))],
    [15, () => seat.send(click(cell(), random.pick([0, 0, 0, 1, 2, 16])))],
    [15, () => seat.send(mouse(random.pick([0, 1, 32, 33, 35, 35, 64, 65, 66, 69]), cell()))],
    [1, () => seat.send(paste(random.pick(["", "q\x1b[2J", "3x3:9a5c7e124", seat.player.host.clipboard])))],
    [2, () => seat.resize(side(44, 140), side(20, 50))],
    [12, () => seat.player.wait(random.below(random.pick([100, 3000])), 250)],
  ];
  await deeds[random.weighted(deeds.map(([weight]) => weight))][1]();
}

test.each(Object.keys(GAMES))(
  "a monkey cannot break or strand %s",
  { timeout: 300_000 + INPUTS * 20 },
  async (mode) => {
    const random = new Random(seedOf(mode));
    let games = 0;
    for (let visit = 0; visit < INPUTS / VISIT / 4; visit++) {
      const seat = new Seat(DISPLAYS[visit % DISPLAYS.length]);
      const { app, player } = await seat.open(`mode=${mode}&seed=${visit}${GAMES[mode](random)}`);
      for (let input = 0; input < VISIT; input++) {
        await meddle(seat, random);
        seat.terminal.write(seat.face.frame());
        checkApp(app);
        if (input % 10 === 0) checkMatch(app);
      }
      // What the changes have added up to is what a whole frame would show.
      const { cells, text } = await seat.show();
      expect(text.trim()).not.toBe("");
      const redrawn = await seat.resize(seat.terminal.cols, seat.terminal.rows);
      expect(JSON.stringify(redrawn.cells)).toBe(JSON.stringify(cells));

      checkMatch(app);
      await seat.resize(80, 24);
      checkWayHome(app, () => seat.send(KEYS.escape));
      const { store } = player.host;
      games += checkSaved(store);
    }
    expect(games).toBeGreaterThan(0);
  },
);
