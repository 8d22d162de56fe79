import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["src/**/*.test.ts"], setupFiles: ["scripts/seed-tests.js"], testTimeout: 60_000 },
});
