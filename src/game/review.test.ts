import { expect, test, vi } from "vitest";
import { RIVALS } from "../catalog/rivals.ts";
import { RivalBot } from "../laying/duel/rival.ts";
import { duelLevel } from "../laying/versus-levels.ts";
import { finish } from "../pipes/work.ts";
import { duelPlaying } from "./programs.testing.ts";
import { reviewOf } from "./review.ts";

test("a review samples the lead that its seat saw, and builds no scene to do so", () => {
  const bots = [0, 1].map((rung) => (dice) => new RivalBot({ ...RIVALS[rung].style, slips: 50 }, dice));
  const match = finish(duelPlaying(duelLevel("review"), bots, "review"));
  const replay = match.replay();
  const view = vi.spyOn(match.rules, "view");
  const { leads } = finish(reviewOf(replay, 1));
  const views = view.mock.calls.length;
  view.mockRestore();
  const seen = leads.map((_, step) => {
    match.timeline.seek(Math.round((replay.result.ticks * (step + 1)) / leads.length));
    return match.view(1).outlook.path.length;
  });
  expect([leads, views]).toEqual([seen, 0]);
  expect(Math.max(...leads)).toBeGreaterThan(0);
});
