import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { edited, fixture } from "../../src/formats/saves/document.testing.ts";
import { readSave } from "../../src/profile/save.ts";
import { fileOf, scratch, spillway } from "../cli/spillway.ts";
import { SPILLWAY } from "../terminal/pty.ts";

const PROFILE = fixture("profile.json");
const profileIn = (home) => (args, input) => spillway(["profile", ...args], { input, env: { SPILLWAY_HOME: home } });

test("a profile comes back out as it went in, from a folder that did not exist", () => {
  const home = join(scratch(), "new", "home");
  const profile = profileIn(home);
  expect(profile(["path"]).stdout).toBe(`${home}\n`);
  expect(profile(["import", fileOf(PROFILE)]).stdout).toMatch(`Imported into ${home}\nAdded 10 games, `);
  expect(readSave(profile(["export"]).stdout)).toEqual(readSave(PROFILE));
  const file = join(scratch(), "out.json");
  expect(profile(["export", file]).status).toBe(0);
  expect(readSave(readFileSync(file, "utf8"))).toEqual(readSave(PROFILE));
});

test("a profile with no games never replaces a fuller backup, though it may replace its own", () => {
  const [profile, backup, own] = [profileIn(scratch()), fileOf(PROFILE), join(scratch(), "own.json")];
  expect(profile(["export", backup])).toMatchObject({ status: 2, stderr: expect.stringContaining("profile import") });
  expect(readFileSync(backup, "utf8")).toBe(PROFILE);
  expect([own, own].map((file) => profile(["export", file]).status)).toEqual([0, 0]);
});

test("a disk that fills during an export leaves the last backup as it was", () => {
  const [home, backup] = [scratch(), fileOf("the last backup", "backup.json")];
  profileIn(home)(["import"], PROFILE);
  // A limit on the size of files stands in for the disk: the first write is cut short, and the next is refused.
  const command = ["-c", 'ulimit -f 2; exec "$@"', "sh", ...SPILLWAY, "profile", "export", backup];
  const { status, stderr } = spawnSync("sh", command, { env: { ...process.env, SPILLWAY_HOME: home } });
  expect([status, String(stderr)]).toEqual([2, expect.stringContaining(`Cannot write "${backup}"`)]);
  expect([readFileSync(backup, "utf8"), readdirSync(dirname(backup))]).toEqual(["the last backup", ["backup.json"]]);
});

test("a profile may be bigger than any other input", () => {
  const padded = fileOf(PROFILE + " ".repeat(33 * 2 ** 20));
  expect(profileIn(scratch())(["import", padded]).stdout).toContain("Added 10 games");
});

test("an import keeps the better of each result", () => {
  const profile = profileIn(scratch());
  const rival = edited("profile.json", ({ bests }) => {
    for (const { request, result } of bests) result.score += request.mode === "rush" ? 1 : -1;
  });
  for (const text of [PROFILE, rival]) profile(["import"], text);
  const best = (mode) => JSON.parse(profile(["export"]).stdout).bests.find(({ request }) => request.mode === mode);
  expect([best("rush").result.score, best("campaign").result.score]).toEqual([2323, 775]);
});

test.each([
  ["cut short", PROFILE.slice(0, -99), /cut short/],
  ["damaged deep in one game", PROFILE.replace("mode: tap", "mode: top"), /board cannot be read/],
  ["a replay", fixture("tap.json"), /not a profile/],
])("importing what is %s exits with 2 and changes nothing", (_, text, reason) => {
  const home = scratch();
  expect(profileIn(home)(["import"], text)).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(reason) });
  expect(readdirSync(home)).toEqual([]);
});

test("a damaged file is set aside byte for byte, and other people's files are left alone", () => {
  const home = scratch();
  const bytes = Buffer.from([0xff, 0, 0x7b, 0x80]);
  for (const name of ["results-x.save.json", "notes.json"]) writeFileSync(join(home, name), bytes);
  expect(profileIn(home)(["export"])).toMatchObject({
    status: 0,
    stderr: "A damaged save was set aside, untouched.\n",
  });
  expect(readdirSync(home).sort()).toEqual([expect.stringMatching(/^aside-.*results-x/), "notes.json"]);
  for (const name of readdirSync(home)) expect(readFileSync(join(home, name))).toEqual(bytes);
});

test("a folder that cannot be used, or a file that cannot be written, is an error that names it", () => {
  const home = join(fileOf(""), "home");
  expect(profileIn(home)(["import"], PROFILE)).toMatchObject({ status: 2, stderr: expect.stringContaining(home) });
  expect(profileIn(scratch())(["export", home])).toMatchObject({ status: 2, stderr: expect.stringContaining(home) });
});
