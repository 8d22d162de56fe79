import type { Browser } from "@playwright/test";
import { addressOf } from "../../scripts/setup/open-page.ts";
import { report } from "../report.ts";
import { newTab } from "./tab.ts";

/** From a change to an open 10x7 level, which is the kind that the bot plays longest, to its first verdict. */
export async function verdict(browser: Browser): Promise<void> {
  const { page } = await newTab(browser);
  await page.goto(addressOf("mode=editor"));
  const start = performance.now();
  await page.getByRole("gridcell").first().click();
  await page.getByText("Cleared at a piece a second").waitFor();
  report("The editor's first verdict on a 10x7 level", (performance.now() - start) / 1000, "s", { atMost: 2 });
}
