import { readdirSync, readFileSync } from "node:fs";
import { defineConfig } from "vitest/config";
import { plainImports } from "./scripts/checks/plain-imports.js";

/** A mock would outlast its file where files share their modules, so these get a process each. */
const mocking = readdirSync(new URL("src", import.meta.url), { recursive: true })
  .map((path) => `src/${path.replaceAll("\\", "/")}`)
  .filter((path) => /\.test\.tsx?$/.test(path))
  .filter((path) => readFileSync(new URL(path, import.meta.url), "utf8").includes("vi.mock("));

export default defineConfig({
  // Tests are in no tsconfig, which is where this would come from.
  oxc: { jsx: { importSource: "preact" } },
  plugins: [plainImports],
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
      { extends: true, test: { name: "unit", include: ["src/**/*.test.{ts,tsx}"], exclude: mocking } },
      { extends: true, test: { name: "unit-mocking", include: mocking, isolate: true } },
      // These run what is in dist/, so build first.
      {
        extends: true,
        test: {
          name: "process",
          include: ["e2e/{cli,saves,terminal}/**/*.test.ts"],
          // Reading extra certificates, which the command never uses, doubles the time that Node takes to start.
          env: { NODE_EXTRA_CA_CERTS: "" },
        },
      },
      { extends: true, test: { name: "install", include: ["e2e/package/**/*.test.ts"] } },
    ],
  },
});
