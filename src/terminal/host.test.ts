import { expect, test } from "vitest";
import { Player } from "../app/app.testing.ts";
import { passesKeysOnly } from "./host.ts";

test("only an old Node on Windows keeps the mouse from the game", () => {
  const versions = ["20.19.0", "22.16.0", "22.17.0", "23.11.0", "24.1.0", "24.2.0", "25.0.0"];
  expect(versions.filter((version) => !passesKeysOnly("win32", version))).toEqual(["22.17.0", "24.2.0", "25.0.0"]);
  expect(passesKeysOnly("linux", "20.19.0")).toBe(false);
});

test.each([true, false])("Help says so only then: %s", (keysOnly) => {
  const { menu } = new Player({ face: "terminal", keysOnly }).start("mode=net&seed=a").press("help");
  expect(menu.text.join().includes("22.17")).toBe(keysOnly);
});
