import { expect, test } from "@playwright/test";
import { KEYS } from "../../src/terminal/emulator.testing.ts";
import { cleanUp, startServer } from "../server/processes.ts";
import { Pty, SPILLWAY } from "../terminal/pty.ts";

// A name that is not localhost makes the page an insecure context, as it is on a home network.
test.use({
  viewport: { width: 640, height: 480 },
  reducedMotion: "reduce",
  launchOptions: ({ launchOptions }, use) =>
    use({ ...launchOptions, args: [...launchOptions.args, "--host-resolver-rules=MAP game.test 127.0.0.1"] }),
});
test.afterAll(cleanUp);

test("a whole duel is played between the page and a terminal, through a reload", async ({ page }) => {
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.stack));
  const server = await startServer(["--allow-host", "game.test"]);
  // The game takes a press that comes with a new screen for one left over from the last.
  const choose = (name, done) =>
    expect(async () => {
      await page
        .getByRole("button", { name })
        .first()
        .click({ position: { x: 16, y: 16 }, timeout: 5000 });
      await expect(done).toBeVisible({ timeout: 5000 });
    }).toPass({ timeout: 60_000 });

  await page.goto(`http://game.test:${server.port}/#room=den`);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  // Neither lays a pipe that helps, so the terminal's slower water wins it both rounds.
  await choose("Game", page.getByRole("button", { name: /^Handicap/ }));
  await choose(/^Handicap/, page.getByText(/\+\d/).first());
  await choose("Back", page.getByRole("button", { name: "Ready" }));
  await choose("Ready", page.getByRole("button", { name: "Hold on" }));

  const pty = new Pty([...SPILLWAY, "play", "--server", server.url, "--room", "den"]);
  const pressUntil = (isSo) =>
    expect(async () => {
      if (!isSo()) pty.type("\r");
      await expect.poll(isSo, { timeout: 3000 }).toBe(true);
    }).toPass({ timeout: 60_000 });
  try {
    await pty.until("(host)");
    await pressUntil(() => !pty.text.includes("Ready"));

    // Each wastes pieces along the top row, where a rock may be in the way, until the page has seen both do it.
    const pipes = (): Promise<number[]> =>
      page.evaluate(() =>
        [...document.querySelectorAll("[role=grid]")].map(
          (grid) =>
            [...grid.querySelectorAll("[role=gridcell]")].filter((cell) => /elbow|straight|cross/.test(cell.ariaLabel))
              .length,
        ),
      );
    await page.getByRole("grid").nth(1).getByRole("gridcell").first().waitFor({ state: "attached" });
    const before = await pipes();
    for (let column = 0; (await pipes()).some((count, board) => count <= before[board]); column = (column + 1) % 4) {
      expect(pty.text).not.toContain("void");
      pty.type(`${KEYS.up.repeat(7)}${KEYS.left.repeat(10)}${KEYS.right.repeat(column)} `);
      await page.evaluate((at) => document.querySelectorAll<HTMLElement>("[role=gridcell]")[at].click(), column);
      await page.waitForTimeout(250);
    }

    await page.reload();
    await expect(page.locator(".contender").first()).toContainText("You");
    await pty.until("You win!");
    await expect(page.getByRole("heading", { name: /wins!/ })).toBeVisible();
    await expect(page.getByText("0 – 1")).toBeVisible();
    await pty.until("1 – 0");
    expect(errors).toEqual([]);
  } finally {
    await pty.close();
  }
});
