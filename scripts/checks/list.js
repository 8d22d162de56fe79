import { tool } from "../setup/programs.js";
import { needChromium, needProgram } from "../setup/system.js";

const vitest = (project, ...flags) => tool("vitest", "run", "--project", project, ...flags);

/**
 * Each check says whether it passes. `built` lists the parts of dist/ that it reads, and `needs` installs the programs
 * that it runs. They start in this order: the longest, and beside it the quick ones, whose news is wanted first.
 */
export const CHECKS = {
  browser: { built: ["page", "site", "cli"], needs: needChromium, passes: () => tool("@playwright/test", "test") },
  lint: { passes: () => tool("@biomejs/biome", "check", "--error-on-warnings") },
  imports: { passes: async () => (await import("./imports.js")).importsHold() },
  types: {
    passes: () =>
      ["core", "web", "node"].map((name) => tool("typescript-native", "-p", `tsconfig/${name}.json`)).every(Boolean),
  },
  layers: { passes: async () => (await import("./layers.js")).layersHold() },
  unused: { passes: () => tool("knip") },
  package: { built: ["page", "site", "cli", "library"], passes: () => tool("publint", "--strict") },
  unit: { passes: () => vitest("unit*") },
  install: {
    built: ["page", "site", "cli", "library"],
    needs: () => ["git", "python3"].map((name) => needProgram(name)),
    passes: () => vitest("install"),
  },
  process: {
    built: ["page", "site", "cli"],
    needs: () => needProgram("python3"),
    // These spend much of their time waiting for the command, so more run at once than there are cores.
    passes: () => vitest("process", "--maxWorkers=3"),
  },
};
