import { mkdtempSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { StoreFull } from "../profile/store.ts";
import { fileStore, saveFile } from "./files.ts";

vi.mock("node:fs", { spy: true });

let home = "";

beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), "spillway-"));
  vi.stubEnv("SPILLWAY_HOME", home);
});

afterEach(() => rmSync(home, { recursive: true }));

test("a disk that fills half way through a write leaves the old save, and no litter", () => {
  const store = fileStore();
  store.write("a", "old");
  vi.mocked(writeFileSync).mockImplementationOnce((path) => {
    writeFileSync(path, "ne");
    throw Object.assign(new Error(), { code: "ENOSPC" });
  });
  expect(() => store.write("a", "new")).toThrow(StoreFull);
  expect([store.read("a"), readdirSync(home)]).toEqual(["old", ["a.save.json"]]);
});

test("what a killed process left is swept up, but not a write that may still be going on", () => {
  for (const name of ["a.save.json.1.tmp", "a.save.json.2.tmp", "mine.tmp"]) writeFileSync(join(home, name), "");
  for (const name of ["a.save.json.1.tmp", "mine.tmp"]) utimesSync(join(home, name), 0, 0);
  fileStore().write("b", "");
  expect(readdirSync(home).sort()).toEqual(["a.save.json.2.tmp", "b.save.json", "mine.tmp"]);
  expect(fileStore().keys()).toEqual(["b"]);
});

test("a file for the player never replaces another", () => {
  const cwd = vi.spyOn(process, "cwd").mockReturnValue(home);
  const paths = ["one", "two"].map((text) => saveFile("game.json", text));
  cwd.mockRestore();
  expect(paths.map((path) => [basename(path), readFileSync(path, "utf8")])).toEqual([
    ["game.json", "one"],
    ["game-2.json", "two"],
  ]);
});
