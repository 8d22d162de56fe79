import { defineConfig } from "@playwright/test";
import { CHROMIUM_ARGS, findChromium, findHeadlessShell } from "./scripts/setup/chromium.js";

export default defineConfig({
  testDir: "e2e/page",
  testMatch: "*.spec.ts",
  tsconfig: "tsconfig/playwright.json",
  // These only end a test that fails. They are long, so that a busy machine fails none.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    actionTimeout: 60_000,
    launchOptions: { executablePath: findHeadlessShell() ?? findChromium(), args: CHROMIUM_ARGS },
  },
});
