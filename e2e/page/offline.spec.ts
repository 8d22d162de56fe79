import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import { findChromium } from "../../scripts/setup/chromium.js";
import { Site } from "./site.ts";

const PATH = "/games/my%20pipes/";
const FOLDER = decodeURIComponent(PATH);
const NET = "#mode=net&seed=offline&size=5x5";

const test = base.extend({
  site: async ({ context }, use) => {
    const errors = [];
    context.on("weberror", (error) => errors.push(error.error()));
    const site = new Site();
    await site.open();
    await use(site);
    site.close();
    expect(errors).toEqual([]);
  },
});

const squares = (page) => page.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
const expectEdition = (page, edition) => expect(page.locator("html")).toHaveAttribute("data-edition", edition);

/** Opens an address afresh, and waits until its own worker is in charge of it. */
async function visit(page, address) {
  await page.goto("about:blank");
  await page.goto(address);
  const worker = () => page.evaluate(async () => (await navigator.serviceWorker.getRegistration())?.active?.scriptURL);
  await expect.poll(worker).toBe(new URL("sw.js", address).href);
}

/** Turns a tile, and returns the board that this leaves. Cells are renamed a frame or two after their move shows. */
async function move(page, square = 0) {
  await expect(page.getByRole("gridcell")).toHaveCount(25);
  const cell = page.getByRole("gridcell").nth(square);
  const before = await cell.getAttribute("aria-label");
  await cell.click();
  await expect(cell).not.toHaveAttribute("aria-label", before);
  return squares(page);
}

/** Has the browser look for an update now, and says how it ended. */
const update = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing && !["installed", "redundant"].includes(installing.state)) {
      await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    }
    return installing?.state;
  });

/** Leaves the game's last tab, and waits until the update has taken over. */
async function leave(page, site, path) {
  await page.goto(site.at("/nothing"));
  const waiting = () =>
    page.evaluate(async (at) => Boolean((await navigator.serviceWorker.getRegistration(at)).waiting), path);
  await expect.poll(waiting).toBe(false);
}

test("Chromium would install it from a sub-path, as an app of that path", async ({
  playwright,
  launchOptions,
  site,
}) => {
  site.publish(FOLDER);
  // A test's usual window is a private one, from which nothing may be installed.
  const context = await playwright.chromium.launchPersistentContext("", {
    ...launchOptions,
    executablePath: findChromium(),
  });
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  const objections = async () => (await devtools.send("Page.getInstallabilityErrors")).installabilityErrors;
  await page.goto(site.at("/nothing"));
  expect(await objections()).not.toEqual([]);

  await visit(page, site.at(PATH));
  await expect.poll(objections).toEqual([]);
  const { errors, manifest } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ id: site.at(PATH), scope: site.at(PATH), startUrl: site.at(PATH) });
  for (const { url, sizes } of manifest.icons) {
    const size = await page.evaluate(async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return `${image.width}x${image.height}`;
    }, url);
    if (url.endsWith(".png")) expect(size).toBe(sizes);
  }
  await context.close();
});

for (const state of ["down", "broken", "stalled"]) {
  test(`after one visit it plays with the server ${state}, by any form of its address`, async ({ page, site }) => {
    site.publish(FOLDER);
    await visit(page, site.at(PATH));
    site.state = state;
    for (const ending of ["", "index.html?from=friend"]) {
      await visit(page, site.at(PATH + ending + NET));
      await move(page);
    }
  });
}

test("an update leaves the game in play alone, and the new version carries it on offline", async ({ page, site }) => {
  site.publishEdition(FOLDER, "old");
  await visit(page, site.at(PATH + NET));
  await move(page);
  site.publishEdition(FOLDER, "new");
  expect(await update(page)).toBe("installed");
  await expectEdition(page, "old");
  await move(page, 24);
  const board = await move(page);

  await leave(page, site, PATH);
  site.state = "down";
  await visit(page, site.at(PATH));
  await expectEdition(page, "new");
  await page.getByRole("button", { name: "Continue" }).click();
  await page.getByRole("button", { name: "Resume" }).click();
  await expect.poll(() => squares(page)).toEqual(board);
});

test("online, the very next visit has the newest version", async ({ page, site }) => {
  site.publishEdition(FOLDER, "old");
  await visit(page, site.at(PATH));
  site.publishEdition(FOLDER, "new");
  await visit(page, site.at(PATH));
  await expectEdition(page, "new");
});

test("an update with a file missing leaves the last version whole", async ({ page, site }) => {
  site.publishEdition(FOLDER, "old");
  await visit(page, site.at(PATH));
  site.publishEdition(FOLDER, "new");
  site.removeAsset(FOLDER, ".woff2");
  expect(await update(page)).toBe("redundant");
  site.state = "down";
  await visit(page, site.at(PATH));
  await expectEdition(page, "old");
});

test("copies beside and inside one another each keep their own version", async ({ page, site }) => {
  const paths = ["/a/", "/a/beta/", "/b/"];
  for (const path of paths) {
    site.publishEdition(path, path);
    await visit(page, site.at(path));
  }
  await visit(page, site.at("/a/"));
  site.publishEdition("/a/", "new");
  // The visit set off a check of its own, which this one may join, and which may have seen the old version.
  await update(page);
  await update(page);
  await leave(page, site, "/a/");
  site.state = "down";
  for (const path of paths) {
    await visit(page, site.at(path));
    await expectEdition(page, path === "/a/" ? "new" : path);
  }
});

test("it stores itself again if a neighbour empties the origin's caches", async ({ page, site }) => {
  site.publish(FOLDER);
  await visit(page, site.at(PATH));
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await visit(page, site.at(PATH));
  await expect
    .poll(() => page.evaluate(async () => (await caches.match("index.html", { ignoreSearch: true }))?.ok))
    .toBe(true);
  site.state = "down";
  await visit(page, site.at(PATH + NET));
  await move(page);
});

test.describe("with no worker, as on plain http", () => {
  test.use({ serviceWorkers: "block" });
  const LATER = /assets[^/]*\/(?!first-|index-).*\.js$/;

  test("Rush plays before any later part has come, and a menu waits for its own", async ({ page, site }) => {
    site.publish(FOLDER);
    let arrive: () => void;
    const arrival = new Promise<void>((resolve) => {
      arrive = resolve;
    });
    await page.route(LATER, (route) => arrival.then(() => route.continue()));
    await page.goto(site.at(`${PATH}#mode=rush&seed=first`));
    await page.getByRole("gridcell", { name: "empty" }).first().click();
    await expect(page.getByRole("status")).toContainText("Laid");
    await page.keyboard.press("p");
    await expect(page.getByRole("heading", { name: "Loading" })).toBeVisible();
    arrive();
    await expect(page.getByRole("button", { name: "Resume" })).toBeVisible();
    expect(site.asked.filter((path) => path.includes("editor-page"))).toEqual([]);
  });

  test("each kind of link brings the parts that it needs", async ({ page, site }) => {
    site.publish(FOLDER);
    for (const fragment of ["mode=net", "mode=route", "mode=duel", "mode=editor", "2x2:3333"]) {
      await page.goto("about:blank");
      await page.goto(site.at(`${PATH}#${fragment}`));
      await expect(page.getByRole("gridcell").first(), fragment).toBeAttached();
    }
  });

  test("a tab whose parts have gone in an upgrade opens the new version, with its game", async ({ page, site }) => {
    site.publishEdition(FOLDER, "old");
    await page.goto(site.at(PATH + NET));
    const board = await move(page);
    site.publishEdition(FOLDER, "new");
    await page.evaluate(() => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", "2x2:3333");
      dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    });
    await expectEdition(page, "new");
    await page.getByRole("button", { name: "Resume" }).click();
    await expect.poll(() => squares(page)).toEqual(board);
  });
});

test("served alone, the one file plays and asks for nothing more", async ({ page, site }) => {
  site.publishPage(FOLDER);
  await page.goto(site.at(PATH + NET));
  await move(page);
  expect(site.asked).toEqual([`${FOLDER}index.html`]);
});

test("from disk it plays, and makes no request at all", async ({ page, context }) => {
  const address = pathToFileURL("dist/index.html").href;
  const seen = [];
  context.on("request", (request) => seen.push(request.url()));
  page.on("console", (message) => seen.push(message.text()));
  await page.goto(address + NET);
  await move(page);
  expect(seen).toEqual([address]);
  await expect(page.locator("link[rel=manifest]")).toHaveCount(0);
});
