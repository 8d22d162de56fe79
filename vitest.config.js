import { readdirSync, readFileSync } from "node:fs";
import { defineConfig } from "vitest/config";

/** A mock would outlast its file where files share their modules, so these get a process each, and Vitest's runner. */
const mocking = readdirSync(new URL("src", import.meta.url), { recursive: true })
  .map((path) => `src/${path.replaceAll("\\", "/")}`)
  .filter((path) => /\.test\.tsx?$/.test(path))
  .filter((path) => readFileSync(new URL(path, import.meta.url), "utf8").includes("vi.mock("));

/**
 * Node imports the modules itself. Vitest's own runner turns each use of an imported name into a call of a getter,
 * which makes the solvers and the bot several times slower than they are when built.
 */
const hooks = new URL("scripts/checks/load-typescript.js", import.meta.url);
const NATIVE = {
  experimental: { viteModuleRunner: false, nodeLoader: false },
  execArgv: [
    "--enable-source-maps",
    "--import",
    `data:text/javascript,import { register } from "node:module"; register("${hooks}");`,
  ],
};

export default defineConfig({
  // Tests are in no tsconfig, which is where this would come from.
  oxc: { jsx: { importSource: "preact" } },
  test: {
    setupFiles: ["scripts/checks/seed-tests.js"],
    // Loading and warming up the game again for each file would take longer than most tests do.
    isolate: false,
    unstubEnvs: true,
    // These only end a test that hangs. They are long, so that a busy machine fails none.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 120_000 } },
    projects: [
      { extends: true, test: { name: "unit", include: ["src/**/*.test.{ts,tsx}"], exclude: mocking, ...NATIVE } },
      { extends: true, test: { name: "unit-mocking", include: mocking, isolate: true } },
      // These run what is in dist/, so build first.
      {
        extends: true,
        test: {
          name: "process",
          include: ["e2e/{cli,saves,server,terminal}/**/*.test.ts"],
          ...NATIVE,
          // Reading extra certificates, which the command never uses, doubles the time that Node takes to start.
          env: { NODE_EXTRA_CA_CERTS: "" },
        },
      },
      // These need Redis and PostgreSQL, so only .ci/run has them.
      { extends: true, test: { name: "cluster", include: ["e2e/cluster/*.test.ts"], ...NATIVE } },
      { extends: true, test: { name: "install", include: ["e2e/package/**/*.test.ts"] } },
    ],
  },
});
