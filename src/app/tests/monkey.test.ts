import { expect, test } from "vitest";
import { Random, seedOf } from "../../pipes/random.ts";
import { Player } from "../app.testing.ts";
import { ACTIONS } from "../controls/keys.ts";
import { editorOf } from "../menus/screen.ts";
import { checkApp, checkMatch, checkSaved, checkWayHome } from "../monkey.testing.ts";

/** For each mode. MONKEY=100000 is the long run. */
const INPUTS = Number(process.env.MONKEY ?? 3000);

const PLAYING = ["up", "down", "left", "right", "use", "use", "enter", "hint"];
const POINTINGS = ["hover", "focus", "main", "main", "main", "other", "lock", "drag"];
const PASTES = ["", "sw1R.AAAA", "mode: net\n╶╴", "mode: net\n╶┼", "target: 1\nfuse: 0\n>─.", ">#", '{"version":9}'];

function inputs(player, random, fragment) {
  const { app, host } = player;
  const square = () => random.below(app.scene?.game.pieces?.length ?? app.scene?.board.tiles.length ?? 1);
  // A saved picture is no text, and cannot be pasted.
  const saved = () => [...host.files.values()].filter((file) => typeof file === "string");
  return [
    [30, () => app.act(random.pick(PLAYING))],
    [12, () => app.act(random.pick(ACTIONS))],
    [25, () => app.point({ square: random.below(20) ? square() : undefined, does: random.pick(POINTINGS) })],
    [10, () => app.choose(random.below(12), random.pick([undefined, undefined, undefined, 1, -1]))],
    [15, () => player.wait(random.pick([7, 16, 100, 900, 3000]), random.pick([50, 250, 3000]))],
    [2, () => app.seek(random.below(101) / 100)],
    [1, () => random.pick([() => app.suspend(), () => app.refresh(), () => app.backdrop])()],
    [1, () => app.open(random.pick([...PASTES, host.clipboard, ...saved()]))],
    [1, () => Object.assign(app.faceState, { viewTurn: random.below(2) })],
    [2, () => app.menu && app.openFragment(`${fragment}&seed=${random.next()}`)],
  ];
}

test.each([
  ["web", "mode=rush"],
  ["terminal", "mode=campaign"],
  ["terminal", "mode=tap&size=4x4"],
  ["web", "mode=route&size=4x4"],
  ["web", "mode=net&size=3x4&wrap=yes"],
])("two monkeys on one profile, in the %s face, cannot break %s", { timeout: 300_000 + 20 * INPUTS }, (face, link) => {
  const random = new Random(seedOf(link));
  const first = new Player({ face }).start(link);
  const players = [first, first.another().start(link)];
  const { store } = first.host;
  let verified = 0;
  for (let sent = 0; sent < INPUTS; sent++) {
    const player = players[Math.floor(sent / 150) % 2];
    const choices = inputs(player, random, link);
    choices[random.weighted(choices.map(([weight]) => weight))][1]();
    checkApp(player.app);
    // No time passes in the editor: on this clock, its whole verdict would be worked out at every wait.
    while (editorOf(player.app.screen)) {
      player.app.act(random.pick(ACTIONS));
      checkApp(player.app);
    }
    if (sent % 20 === 0) checkMatch(player.app);
    if (sent % 500 === 499) {
      checkWayHome(player.app);
      verified += checkSaved(store);
    }
  }
  expect(verified).toBeGreaterThan(10);
  expect(store.keys().filter((key) => key.startsWith("aside"))).toEqual([]);
});
