// What the page starts once the other modes have come: its sound, gamepads, and its input for two players.
export { listenToGamepads } from "./input/gamepad.ts";
export { Sound } from "./sound/sound.ts";
export { repeatHeldKeys } from "./versus/held-keys.ts";
export { TwoPointers } from "./versus/two-pointers.ts";
