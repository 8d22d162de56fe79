import { defineConfig } from "vitest/config";

export default defineConfig({
  // Tests are in no tsconfig, which is where this would come from.
  oxc: { jsx: { importSource: "preact" } },
  test: {
    setupFiles: ["scripts/checks/seed-tests.js"],
    testTimeout: 60_000,
    projects: [
      { extends: true, test: { name: "unit", include: ["src/**/*.test.{ts,tsx}"] } },
      // These run what is in dist/, so build first.
      { extends: true, test: { name: "process", include: ["e2e/**/*.test.ts"] } },
    ],
  },
});
