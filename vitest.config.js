import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    setupFiles: ["scripts/seed-tests.js"],
    testTimeout: 60_000,
    projects: [
      { extends: true, test: { name: "unit", include: ["src/**/*.test.ts"] } },
      // These run what is in dist/, so build first.
      { extends: true, test: { name: "process", include: ["e2e/**/*.test.ts"] } },
    ],
  },
});
