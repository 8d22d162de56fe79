import { expect, test } from "vitest";
import { Player } from "../app.testing.ts";

const labels = ({ menu }) => menu.items.map(({ label }) => label);

test("the first duel waits for each move that it asks for, shows every rule, and is won in half a minute", () => {
  const player = new Player().pick("Duel", "First duel");
  const prompts = new Set();
  const follow = () => {
    const { prompt } = player.app.status;
    prompts.add(prompt);
    const { beacon } = player.app.scene;
    if (beacon !== undefined) player.wait(3000).click(beacon);
    else if (prompt.startsWith("Three rocks!")) player.wait(3000).app.act("enter");
    player.wait(250);
  };
  for (let turn = 0; turn < 200 && player.app.screen.kind === "play"; turn++) follow();
  expect([...prompts].join(" ")).toMatch(
    /first to leak.*rusts.*link up.*Keep it.*block it.*Stars.*Press Enter.*five rocks.*shoves/,
  );
  expect([player.game.winner, player.game.tick < 30 * 120]).toEqual([0, true]);
  expect(player.wait(3000).pick("Duel Drip in earnest").app.status.title).toBe("Duel with Drip");
});

test("it makes no other move, and says so", () => {
  const player = new Player().pick("Duel", "First duel").click(0).click(60);
  player.app.act("enter");
  expect([player.game.duellists[0].game.laid, player.app.notice]).toEqual([0, "For now, lay on the marked square."]);
});

test("once tried it leaves the Duel menu, and stays in Help", () => {
  const player = new Player().pick("Duel", "First duel");
  player.app.act("back");
  expect(labels(player.pick("Duel"))).not.toContain("First duel");
  player.app.act("back");
  expect(labels(player.pick("Help", "Duel"))).toContain("First duel");
});
