import { expect, test } from "vitest";
import { Hands } from "../input/input.testing.ts";

const net = (hands = new Hands()) => hands.start("mode=net&seed=abc").wait(1000);
const meanings = (hands, typed) =>
  Object.entries(typed).map(([code, key]) => hands.app.presses.key({ key, code, at: 0 }));
const controls = (table) => new Hands().pick("Settings", "Controls", table);

test.each([
  ["QWERTY with Caps Lock", { KeyW: "W", KeyA: "A", KeyZ: "Z", KeyU: "U", KeyR: "R" }, "WASD", "Z"],
  ["Russian", { KeyW: "ц", KeyA: "ф", KeyZ: "я", KeyU: "Г", KeyR: "к" }, "WASD", "Z"],
  ["Hebrew", { KeyW: "w", KeyA: "ש", KeyZ: "ז", KeyU: "ו", KeyR: "ר" }, "WASD", "Z"],
  ["AZERTY", { KeyW: "z", KeyA: "q", KeyZ: "w", KeyU: "u", KeyR: "r" }, "ZQSD", "W"],
  ["QWERTZ", { KeyW: "w", KeyA: "a", KeyY: "z", KeyU: "u", KeyR: "r" }, "WASD", "Z"],
  ["Dvorak", { KeyW: ",", KeyA: "a", Slash: "z", KeyF: "u", KeyO: "r" }, ",AOE", "Z"],
  ["Colemak", { KeyW: "w", KeyA: "a", KeyZ: "z", KeyI: "u", KeyG: "d" }, "WARS", "Z"],
])("on %s the keys work, and Help names them", (_, typed, moving, back) => {
  const hands = net();
  expect(meanings(hands, typed)).toEqual(["up", "left", "turnBack", "undo", "restart"]);
  hands.press("help");
  expect(hands.row("Move the cursor")).toBe(`Arrows, ${moving}`);
  expect(hands.row("Turn it the other way")).toBe(`${back}, right click`);
});

test("Shift and Ctrl choose between undo and redo, and leave the browser its own keys", () => {
  const hands = net();
  expect(hands.key("U", { shift: true })).toBe("redo");
  expect(hands.key("я", { code: "KeyZ", ctrl: true })).toBe("undo");
  expect(hands.key("Z", { ctrl: true, shift: true })).toBe("redo");
  expect(hands.key("r", { ctrl: true })).toBeUndefined();
});

test("a key that is remapped works, shows in Help, lasts, and can be restored", () => {
  const hands = controls("Keys").pick("Undo");
  for (const key of ["Shift", "Tab", "h"]) hands.key(key);
  expect([hands.item("Undo").value, hands.item("Hint or coach").value]).toEqual(["H", "U"]);
  expect(hands.app.notice).toBe("“Hint or coach” is now U.");

  const later = net(new Hands({ store: hands.host.store, epoch: hands.host.now() }));
  expect([later.key("h"), later.key("u")]).toEqual(["undo", "hint"]);
  expect(later.press("help").row("Undo, redo")).toBe("H, Shift+U");

  expect(hands.pick("Restore the defaults").item("Hint or coach").value).toBe("H");
});

test("Esc cancels a remapping, and menus keep their keys whatever is remapped", () => {
  const hands = controls("Keys").pick("Quit");
  hands.key("Escape");
  expect(hands.item("Quit").value).toBe("Q");
  for (const [action, key] of [
    ["Quit", "ArrowDown"],
    ["Mute", "Enter"],
  ]) {
    hands.pick(action).key(key);
  }
  expect([hands.key("ArrowDown"), hands.key("Enter")]).toEqual(["down", "enter"]);
  expect(net(hands).key("Enter")).toBe("mute");
});

test("a gamepad is remapped for one family, and Help then shows the pad", () => {
  const hands = controls("Gamepad: Tap and Net").pick("Undo");
  hands.push("Axis 3+");
  hands.pick("Down").push("Button 14");
  expect(hands.push("Button 14")).toBe("down");
  expect(net(hands).push("Axis 3+")).toBe("undo");
  expect(hands.press("help").row("Undo, redo")).toBe("Axis 3+, RB");
  expect(hands.start("mode=rush").push("Axis 3+")).toBeUndefined();
});

test("Help gives numbers for the buttons of a pad with no standard mapping", () => {
  const hands = net();
  Object.assign(hands.app.controls, { device: "pad", padKind: "other" });
  expect(hands.press("help").row("Turn a tile")).toBe("Button 1");
});
