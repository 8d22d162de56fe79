import { expect, test } from "vitest";
import { Player } from "../app/app.testing.ts";
import { edited } from "../formats/saves/document.testing.ts";

test("what a later release added to a profile is still there after every part has been rewritten", () => {
  const later = { later: "kept" };
  const text = edited("profile.json", (json) => {
    Object.assign(json, { shelf: [{ a: 1 }], colour: "teal" });
    Object.assign(json.settings, { later: { value: 3, at: 5 }, odd: null });
    for (const item of [json.stars[0], json.bests[0], json.bests[0].request, ...json.games]) Object.assign(item, later);
  });
  const player = new Player();
  player.app.profile.import(text);
  player.app.profile.import('{"spillway":"save","version":2,"shelf":[{"a":2}]}');
  player.another().app.profile.change({ volume: 5 });
  player.another().pick("Continue", "Resume").click(0).wait(600);

  const saved = JSON.parse(player.another().app.profile.export());
  expect(saved).toMatchObject({ shelf: [{ a: 1 }, { a: 2 }], colour: "teal" });
  expect(saved.settings).toMatchObject({ later: { value: 3, at: 5 }, odd: null, volume: { value: 5 } });
  expect(saved.stars).toContainEqual(expect.objectContaining(later));
  expect(saved.bests.find((best) => best.later).request).toMatchObject(later);
  expect(saved.games.map((game) => game.later)).toEqual(JSON.parse(text).games.map(() => "kept"));
});
