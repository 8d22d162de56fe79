import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, BrowserContextOptions } from "@playwright/test";
import { cleanUp, command, startServer } from "../../e2e/server/processes.ts";
import { choose } from "../setup/open-page.ts";

/** Milliseconds. By then the bots have lines, and the first rocks are falling. */
const UNDER_WAY = 45_000;

/** Last one dry for sixteen bots on a real server, as a watcher sees it. */
export async function pictureRoom(browser: Browser, options: BrowserContextOptions): Promise<Buffer> {
  const [server, page] = await Promise.all([startServer(), browser.newPage(options)]);
  try {
    await page.goto(`${server.url}/#room=hall`);
    for (const name of ["More", "Only watch", "Game", ...Array(6).fill("Seats")]) await choose(page, name);
    command(["bot", "--server", server.url, "--room", "hall", "--name", "Plumb Bob"]);
    await choose(page, "Back");
    await page.getByText("Plumb Bob").first().waitFor();
    for (const name of ["Game", "Fill the seats"]) await choose(page, name);
    await sleep(UNDER_WAY);
    return await page.screenshot();
  } finally {
    await page.close();
    cleanUp();
  }
}
