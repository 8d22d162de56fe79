// npm run sabotage: breaks a rule at a time in a copy of the project, to show that the tests notice.
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../setup/programs.js";

const DRY_INLETS = "inletsOf(piece) & ~wet[square]";

/** What each edit does, its file in src/laying, the code that it finds there and what it puts in its place. */
const HARMLESS = ["an edit changes nothing", "flow.ts", DRY_INLETS, "~wet[square] & inletsOf(piece)"];
const FAULTS = [
  ["the cross turns", "flow.ts", "CROSS ? opposite(entry)", "CROSS ? (entry * 2) % 15"],
  ["a wet pipe can be re-entered", "flow.ts", DRY_INLETS, "inletsOf(piece)"],
  ["a cross fills once per square, not per axis", "flow.ts", DRY_INLETS, "wet[square] ? 0 : inletsOf(piece)"],
  ["a wet pipe can be replaced", "game.ts", 'if (game.wet[square]) return "wet";', ""],
  ["the dealer gives only crosses", "dealer.ts", "return [mask,", "return [CROSS,"],
  [
    "water passes a closed side",
    "flow.ts",
    'stop(wet[square] ? "full" : "mismatch")',
    'wet[square] ? stop("full") : { from, square, entry, exit: from.exit }',
  ],
];

const MOST_MILLISECONDS = 120_000;

const copy = mkdtempSync(join(tmpdir(), "spillway-sabotage-"));
process.on("exit", () => rmSync(copy, { recursive: true, force: true }));
for (const path of ["src", "levels", "scripts", "package.json", "vitest.config.js"]) {
  cpSync(join(ROOT, path), join(copy, path), { recursive: true });
}
symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"), "junction");

/** The first test to fail, or undefined if all pass. A run that crashes or hangs has shown nothing, so it throws. */
function firstFailure(sabotaged) {
  const results = join(copy, "results.json");
  rmSync(results, { force: true });
  const vitest = ["node_modules/vitest/vitest.mjs", "run", "src/laying", "--config=scripts/mutation/vitest.rules.js"];
  const flags = ["--bail=1", "--pool=threads", "--no-isolate", "--no-cache", "--reporter=json"];
  const { status, stderr } = spawnSync(process.execPath, [...vitest, ...flags, `--outputFile=${results}`], {
    cwd: copy,
    env: { ...process.env, SABOTAGED: sabotaged },
    timeout: MOST_MILLISECONDS,
    killSignal: "SIGKILL",
  });
  const files = existsSync(results) ? JSON.parse(readFileSync(results, "utf8")).testResults : [];
  const failed = files.flatMap((file) => file.assertionResults).find((test) => test.status === "failed");
  if (failed || status === 0) return failed?.fullName;
  throw new Error(`The tests did not run to a result.\n${files.map((file) => file.message).join("")}${stderr}`);
}

function isNoticed([name, file, found, put]) {
  const path = join(copy, "src/laying", file);
  const source = readFileSync(path, "utf8");
  const parts = source.split(found);
  if (parts.length !== 2)
    throw new Error(`Update scripts/mutation/sabotage.js: ${file} should hold this once: ${found}`);
  writeFileSync(path, parts.join(put));
  const failure = firstFailure(path);
  writeFileSync(path, source);
  console.log(`When ${name}:\n  ${failure ? `caught by "${failure}"` : "every test passes"}`);
  return failure !== undefined;
}

if (isNoticed(HARMLESS)) {
  console.error("The tests fail with no fault put in, so their failing would show nothing.");
  process.exit(1);
}
const caught = FAULTS.filter(isNoticed);
console.log(`\n${caught.length} of ${FAULTS.length} faults were caught.`);
process.exitCode = caught.length === FAULTS.length ? 0 : 1;
