// Runs tests for Stryker. Many mutants loop for ever, and Stryker would give each as long as all its tests take, which
// comes to hours. Vitest cannot interrupt a loop, but `vm` can, so each test gets a few times what it took unmutated.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { TestRunner } from "vitest";

/** In Stryker's sandbox, which starts without it. The first run there is the unmutated one. */
const TIMES = "test-times";

export default class extends TestRunner {
  async runTask(test) {
    const run = TestRunner.getTestFn(test);
    const file = `${TIMES}/${test.id}`;
    if (existsSync(file)) {
      const timeout = Math.ceil(1500 + 3 * Number(readFileSync(file, "utf8")));
      return runInNewContext("run()", { run }, { timeout });
    }
    const start = performance.now();
    await run();
    mkdirSync(TIMES, { recursive: true });
    writeFileSync(file, String(performance.now() - start));
  }
}
