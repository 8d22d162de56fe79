import type { Player } from "./player.ts";

/** Buttons by their place in the standard layout. */
export const PAD = {
  A: 0,
  B: 1,
  X: 2,
  Y: 3,
  LB: 4,
  RB: 5,
  Start: 9,
  ArrowUp: 12,
  ArrowDown: 13,
  ArrowLeft: 14,
  ArrowRight: 15,
};

/** Gives the open page a gamepad, which is `window.pad`. */
export async function plugIn(player: Player) {
  // The page looks for a pad once it has drawn its first frame, which takes a stopped clock two steps.
  for (const _ of ["frame", "after"]) await player.wait(20);
  await player.page.evaluate(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    window.pad = { index: 1, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [null, window.pad, null, null];
    dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad: window.pad }));
  });
}
