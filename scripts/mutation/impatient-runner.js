// Runs tests for Stryker. Many mutants loop for ever, and Stryker would give each as long as all its tests take, which
// comes to hours. Vitest cannot interrupt a loop, but `vm` can, so each test gets a few times what it took unmutated.
// That is processor time, so that a busy machine catches no more mutants than an idle one.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { register } from "node:module";
import { runInNewContext } from "node:vm";
import { inject, TestRunner } from "vitest";

register("./load-mutant.js", import.meta.url, { data: inject("activeMutant") });

/** In Stryker's sandbox, which starts without it. The first run there is the unmutated one. */
const TIMES = "test-times";

function millisecondsUsedSince(start) {
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** `vm` goes by the clock, so a test that it stops before it has had its time starts again with twice as long. */
function runWithin(allowed, run) {
  for (let timeout = Math.ceil(1.5 * allowed); ; timeout *= 2) {
    const start = process.cpuUsage();
    try {
      return runInNewContext("run()", { run }, { timeout });
    } catch (error) {
      if (error.code !== "ERR_SCRIPT_EXECUTION_TIMEOUT" || millisecondsUsedSince(start) >= allowed) throw error;
    }
  }
}

export default class extends TestRunner {
  async runTask(test) {
    const run = TestRunner.getTestFn(test);
    const file = `${TIMES}/${test.id}`;
    if (existsSync(file)) return runWithin(1500 + 2 * Number(readFileSync(file, "utf8")), run);
    const start = process.cpuUsage();
    await run();
    mkdirSync(TIMES, { recursive: true });
    writeFileSync(file, String(millisecondsUsedSince(start)));
  }
}
