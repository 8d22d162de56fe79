import { describe, expect, test } from "vitest";
import { Seat } from "./face.testing.ts";
import { displayOf } from "./look.ts";

const GAMES = ["mode=rush&seed=a", "mode=campaign&level=36", "mode=tap&seed=a", "mode=net&seed=a&wrap=yes&walls=0.3"];

function brightness(rgb) {
  const linear = (shift) => ((((rgb >> shift) & 255) / 255 + 0.055) / 1.055) ** 2.4;
  return 0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0) + 0.05;
}

test.each([
  [{ COLORTERM: "truecolor" }, { colours: "true" }],
  [{ TERM: "tmux-256color" }, { colours: "256" }],
  [{ TERM: "xterm" }, { colours: "16", light: false, ascii: false }],
  [{ COLORTERM: "truecolor", NO_COLOR: "1" }, { colours: "none" }],
  [{ COLORTERM: "truecolor", NO_COLOR: "" }, { colours: "true" }],
  [{ COLORFGBG: "0;15" }, { light: true }],
  [{ TERM: "linux" }, { ascii: true }],
  [{ LANG: "C" }, { ascii: true }],
  [{ LANG: "de_DE.ISO-8859-1" }, { ascii: true }],
  [{ LANG: "en_GB.UTF-8", LC_ALL: "POSIX" }, { ascii: true }],
  [{ LANG: "C", LC_CTYPE: "UTF-8", LC_ALL: "" }, { ascii: false }],
  [{ LANG: "sv_SE.utf8@euro" }, { ascii: false }],
])("%o means %o", (env, display) => {
  expect(displayOf(env)).toMatchObject(display);
});

describe.each(GAMES)("%s", (game) => {
  const cellsIn = async (display) => (await (await new Seat(display).open(game)).type("h")).cells.flat();

  test("uses no colour under NO_COLOR, and still shows a cursor", async () => {
    const cells = await cellsIn({ colours: "none" });
    expect(cells.filter(({ ink, paper }) => ink !== -1 || paper !== -1)).toEqual([]);
    expect(cells.some(({ reversed }) => reversed)).toBe(true);
  });

  test("keeps to 16 colours on the terminal's own background", async () => {
    const cells = await cellsIn({ colours: "16" });
    expect(cells.filter(({ ink, paper, trueColour }) => trueColour || ink > 15 || paper !== -1)).toEqual([]);
    expect(new Set(cells.map(({ ink }) => ink)).size).toBeGreaterThan(2);
  });

  test("writes only ASCII when asked, with a stand-in for every sign", async () => {
    const seat = await (await new Seat({ ascii: true }).open(game)).type("h", "\r");
    await seat.wait(3000);
    expect(seat.frames.join("")).toMatch(/^\p{ASCII}+$/u);
    expect(seat.text.replace("? Help", "")).not.toContain("?");
  });

  test.each([false, true])("has words that stand out from their background (light: %s)", async (light) => {
    const seat = await new Seat({ light }).open(game);
    const letters = [seat.app.status.stats[1].label, seat.app.status.prompt.slice(0, 20)]
      .map((text) => seat.find(text)[1])
      .flatMap((row) => seat.cells[row])
      .filter(({ glyph }) => /\w/.test(glyph));
    expect(letters.length).toBeGreaterThan(20);
    for (const { ink, paper } of letters) {
      expect((brightness(ink) / brightness(paper)) ** (light ? -1 : 1)).toBeGreaterThan(4.5);
    }
  });
});

test("the theme follows the terminal's answer, until the player chooses one", async () => {
  const seat = await new Seat().show();
  const isLight = () => brightness(seat.cell(0, 0).paper) > 0.5;
  expect(isLight()).toBe(false);
  await seat.type("\x1b]11;rgb:ffff/ffff/ffff\x07");
  expect(isLight()).toBe(true);
  seat.player.pick("Settings", "Theme");
  await seat.show();
  expect(seat.text).toMatch(/Theme +◄ +Dark/);
  expect(isLight()).toBe(false);
});

test("high contrast is bright white on black, with nothing faint", async () => {
  const seat = new Seat();
  seat.player.pick("Settings", "High contrast");
  await seat.open(GAMES[2]);
  expect(seat.cell(...seat.find("╔"))).toMatchObject({ ink: 15, paper: 0 });
});
