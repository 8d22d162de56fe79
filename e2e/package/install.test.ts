import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { fileOf, serving } from "../cli/spillway.ts";
import { askToEnter } from "../server/bare-client.ts";
import { Pty } from "../terminal/pty.ts";

const ROOT = resolve(import.meta.dirname, "../..");
const PATIENCE = 600_000;
const outside = mkdtempSync(join(tmpdir(), "spillway-"));
afterAll(() => rmSync(outside, { recursive: true, force: true }), PATIENCE);

/** As from a user's shell: the npm that runs the tests would otherwise pass on this project's settings. */
const env = Object.fromEntries(Object.entries(process.env).filter(([key]) => !/^npm_(?!config_registry)/.test(key)));
const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

/** What `npm pack` makes of the checkout, which has been built. */
function packed() {
  return join(outside, run(ROOT, "npm", "pack", "--silent", "--ignore-scripts", "--pack-destination", outside).trim());
}

/** A repository of the files as they now stand, committed or not, with nothing built or installed. */
function repository() {
  const copy = join(outside, "repository");
  const files = run(ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const file of files) if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(copy, file));
  run(copy, "git", "init");
  run(copy, "git", "add", ".");
  const settings = ["user.name=Spillway", "user.email=spillway@example.invalid", "commit.gpgsign=false"];
  run(copy, "git", ...settings.flatMap((setting) => ["-c", setting]), "commit", "-m", "Copy the project");
  return `git+${pathToFileURL(copy)}`;
}

/** A project of someone else's, into which the package has been installed once. */
function installed(name: string, source: () => string): void {
  const project = join(outside, name);
  if (existsSync(project)) return;
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{"type": "module"}');
  const args = ["install", "--prefer-offline", "--allow-git=all", "--no-audit", "--no-fund", source()];
  const { status, stderr } = spawnSync("npm", args, { cwd: project, env, encoding: "utf8" });
  expect({ status, stderr }).toEqual({ status: 0, stderr: expect.not.stringContaining("EBADENGINE") });
}

describe.each([
  ["npm pack", packed],
  ["a git URL", repository],
])("installed from %s", { timeout: PATIENCE }, (name, source) => {
  const project = join(outside, name);
  const command = join(project, "node_modules/.bin/spillway");
  beforeAll(() => installed(name, source), PATIENCE);

  test("it brings only what it needs", () => {
    const { dependencies } = JSON.parse(run(project, "npm", "ls", "--json", "--depth=1")).dependencies.spillway;
    expect(Object.keys(dependencies)).toEqual(["libsql"]);
    expect(readdirSync(join(project, "node_modules/spillway")).sort()).toEqual(
      "LICENSE README.md bin dist examples package.json".split(" "),
    );
  });

  test("it solves", () => {
    expect(run(project, command, "solve", "2x2:3333")).toBe("2x2:9c36\n");
  });

  test("it serves", async () => {
    const { address } = await serving(["--port", "0", "--no-open"], { cli: command });
    expect(await (await fetch(address)).text()).toContain("<title>Spillway");
    expect(await (await fetch(`${address}healthz`)).json()).toMatchObject({ ok: true, database: true });
    expect(await askToEnter(address.slice(0, -1), { kind: "new" })).toHaveProperty("ticket");
  });

  test("it plays", async () => {
    const terminal = new Pty([command, "play", fileOf("mode: net\n╵╴")]);
    onTestFinished(() => terminal.close());
    await terminal.until("Moves");
    terminal.type("a ");
    await terminal.until(/solved/i);
  });

  test("it can be imported", () => {
    const code = 'import { campaignLevel } from "spillway"; console.log(campaignLevel(1).mode);';
    expect(run(project, process.execPath, "--input-type=module", "--eval", code)).toBe("campaign\n");
  });
});

/** Each program, by its file's name, passes a strict type check and prints what its comments say. */
function expectToRun(programs: Record<string, string>) {
  installed("npm pack", packed);
  const project = join(outside, "npm pack");
  for (const [file, code] of Object.entries(programs)) writeFileSync(join(project, file), code);
  const flags = [
    "--allowJs",
    "--checkJs",
    "--strict",
    "--skipDefaultLibCheck",
    "--module",
    "nodenext",
    "--outDir",
    "out",
  ];
  const tsc = [join(ROOT, "node_modules/typescript/bin/tsc"), ...flags, ...Object.keys(programs)];
  expect(spawnSync(process.execPath, tsc, { cwd: project, encoding: "utf8" })).toMatchObject({ status: 0, stdout: "" });
  for (const [file, code] of Object.entries(programs)) {
    const said = [...code.matchAll(/console\.log.* \/\/ (.*\n)/g)].map(([, line]) => line).join("");
    const built = `out/${file.replace(/ts$/, "js")}`;
    expect(run(project, "env", "-u", "FORCE_COLOR", process.execPath, built), code).toBe(said);
  }
}

test("the manual's examples, and programs written for the first release, compile and run", () => {
  const manual = readFileSync(join(ROOT, "docs/library.md"), "utf8");
  const examples = [...manual.matchAll(/^```js\n(.*?)^```/gms)].map(([, code], index) => [`${index}.js`, code]);
  const folder = join(import.meta.dirname, "fixtures/release-1");
  const released = readdirSync(folder).map((file) => [file, readFileSync(join(folder, file), "utf8")]);
  expect(Math.min(examples.length, released.length)).toBeGreaterThan(0);
  expectToRun(Object.fromEntries([...examples, ...released]));
});

test("npm start passes its arguments on, and finds a file where it was typed", { timeout: PATIENCE }, () => {
  const folder = dirname(fileOf("2x2:3333", "my board.txt"));
  expect(run(folder, "npm", "start", "--silent", "--prefix", ROOT, "--", "solve", "my board.txt")).toBe("2x2:9c36\n");
});

test("the lock file names no registry, so it installs from any", () => {
  const { packages } = JSON.parse(readFileSync(join(ROOT, "package-lock.json"), "utf8"));
  expect(Object.keys(packages).filter((name) => packages[name].resolved)).toEqual([]);
});
