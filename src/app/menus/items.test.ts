import { expect, test } from "vitest";
import { Player } from "../app.testing.ts";

function step(player, label, by, times = 1) {
  for (let left = times; left > 0; left--) player.app.choose(player.labels.indexOf(label), by);
  return player.item(label).value;
}

test.each([
  [1, "9x9"],
  [-1, "7x7"],
])("from 8x7, a step of %i goes to the nearest size that way", (by, size) => {
  const player = new Player();
  player.app.profile.change({ netSize: { width: 8, height: 7 } });
  expect(step(player.pick("Net"), "Size", by)).toBe(size);
});

test("a scale stops at its ends and says so, and names go round", () => {
  const player = new Player().pick("Settings");
  expect(step(player, "Effects", -1, 12)).toBe("0%");
  expect(player.item("Effects").end).toBe(-1);
  expect(step(player, "Game speed", 1, 7)).toBe("150%");
  expect(player.item("Game speed").end).toBe(1);
  expect(step(player, "Theme", -1)).toBe("Light");
});

test("high contrast follows the system until it is turned off", () => {
  const player = new Player({ prefersContrast: () => true }).pick("Settings");
  expect(player.item("High contrast").value).toBe("On");
  expect(player.pick("High contrast").item("High contrast").value).toBe("Off");
  expect(
    player
      .another({ prefersContrast: () => true })
      .pick("Settings")
      .item("High contrast").value,
  ).toBe("Off");
});
