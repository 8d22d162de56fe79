// The tests of the rules alone, for the checks that break the rules on purpose: `npm run mutate` and sabotage.js.
import { basename, dirname } from "node:path";
import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

/** A run ends at its first failure, so it starts with the mutated file's own tests, and then those beside them. */
class NearestFirst extends BaseSequencer {
  async sort(files) {
    const mutated = process.env.SABOTAGED ?? this.ctx.config.related?.[0] ?? "";
    const distance = ({ moduleId }) => {
      if (dirname(moduleId) !== dirname(mutated)) return 2;
      return basename(moduleId, ".test.ts") === basename(mutated, ".ts") ? 0 : 1;
    };
    return files.toSorted((a, b) => distance(a) - distance(b) || a.moduleId.localeCompare(b.moduleId));
  }
}

const UNDER_STRYKER = {
  runner: "scripts/mutation/impatient-runner.js",
  // Node imports the modules itself, for the reason that vitest.config.js gives.
  experimental: { viteModuleRunner: false, nodeLoader: false },
};

export default defineConfig({
  test: {
    setupFiles: ["scripts/mutation/seed-tests.js"],
    // The rules keep no state between tests, and loading them afresh for each file takes longer than most tests do.
    isolate: false,
    // A test that is only slow must not count as a catch.
    testTimeout: 0,
    ...(process.env.STRYKER_MUTATOR_WORKER && UNDER_STRYKER),
    sequence: { sequencer: NearestFirst },
    include: [
      "src/{pipes,laying,turning}/**/*.test.ts",
      "src/game/{timeline,match}.test.ts",
      // A hint's reasons are checked by reading its words.
      "src/messages/{hints,explanation,route-hints}.test.ts",
    ],
    // A sweep over thousands of seeds is too slow to run again for every mutant.
    exclude: ["src/laying/bot/**", "**/*.sweep.test.ts"],
  },
});
