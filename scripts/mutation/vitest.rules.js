// The tests of the rules alone, for the checks that break the rules on purpose: `npm run mutate` and sabotage.js.
import { defineConfig } from "vitest/config";
import whole from "../../vitest.config.js";

const { setupFiles, testTimeout } = whole.test;

export default defineConfig({
  test: {
    setupFiles: [...setupFiles, "scripts/mutation/no-shrinking.js"],
    // The rules keep no state between tests, and loading them afresh for each file takes longer than most tests do.
    isolate: false,
    testTimeout,
    runner: process.env.STRYKER_MUTATOR_WORKER && "scripts/mutation/impatient-runner.js",
    // A hint's reasons are checked by reading its words.
    include: ["src/{pipes,laying,turning}/**/*.test.ts", "src/messages/{hints,explanation}.test.ts"],
    // A sweep over thousands of seeds is too slow to run again for every mutant.
    exclude: ["src/laying/bot/**", "**/*.sweep.test.ts"],
  },
});
