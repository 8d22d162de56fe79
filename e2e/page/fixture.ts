import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import { Player } from "./player.ts";

export { expect };

const DIST = resolve(import.meta.dirname, "../../dist");
const ON_DISK = pathToFileURL(`${DIST}/index.html`).href;

/** An address that looks public to the page. The tests answer for it, so nothing goes out. */
export const PUBLIC = "https://games.test/spillway/";

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

/**
 * Chromium's address bar costs a second for each profile. Naming it replaces Playwright's own list, so the second line
 * repeats what that turns off to keep the browser quiet and steady.
 */
const UNWANTED = [
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,SpareRendererForSitePerProcess",
  "AimEnabled,HttpsUpgrades,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch",
];

const NOON = new Date("2026-03-14T12:00:00Z");

async function prepare(context, errors: string[], clock: string) {
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  context.on("weberror", (thrown) => errors.push(thrown.error().stack));
  await context.route(`${PUBLIC}**`, (route) =>
    route.fulfill({ path: `${DIST}/${route.request().url().slice(PUBLIC.length).split("#")[0] || "index.html"}` }),
  );
  if (clock !== "stopped") return;
  await context.addInitScript(beforeTimeStops);
  await context.clock.pauseAt(NOON);
  await context.addInitScript(afterTimeStops);
}

/** Style's own animations keep real time, and every click would wait for them to end. */
async function hurryAnimations(devtools) {
  await devtools.send("Animation.enable");
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 1000 });
}

/** The page leaves some words to a later frame, so input is followed by frames that take no time. */
function afterTimeStops() {
  // Frames are slow to draw, so they come as seldom as they can: the game takes a longer gap for a stall.
  const [later, gap] = [setTimeout, 250];
  const due = new Map();
  const show = (frame) => {
    const paint = due.get(frame);
    if (due.delete(frame)) paint(performance.now());
  };
  window.requestAnimationFrame = (paint) => {
    const frame = later(() => show(frame), gap);
    due.set(frame, paint);
    return frame;
  };
  window.cancelAnimationFrame = (frame) => void due.delete(frame);
  window.showFrames = () => {
    for (let frames = 0; frames < 2; frames++) for (const frame of [...due.keys()]) show(frame);
  };
  // The page follows each change in a microtask.
  const soon = queueMicrotask;
  window.queueMicrotask = (follow) =>
    soon(() => {
      follow();
      showFrames();
    });
  let coming = false;
  const showSoon = () => {
    if (coming) return;
    coming = true;
    realSetTimeout(() => {
      coming = false;
      showFrames();
    });
  };
  for (const type of ["keydown", "pointerup", "click", "input", "paste"]) addEventListener(type, showSoon, true);
}

function beforeTimeStops() {
  window.realSetTimeout = setTimeout.bind(window);
  window.realRequestAnimationFrame = requestAnimationFrame.bind(window);
  // With no time between them, any two presses would be a double press. They are left so while `hurried` is set.
  let presses = 0;
  const stamp = (press) =>
    Object.defineProperty(press, "timeStamp", {
      value: performance.now() + 1000 * (window.hurried ? presses : ++presses),
    });
  for (const type of ["keydown", "pointerdown"]) addEventListener(type, stamp, true);
}

/**
 * Tests in which any console error is a failure. Time stands still in the page except when a player waits, so a busy
 * machine plays the same game as an idle one.
 */
export const test = base.extend({
  clock: ["stopped", { option: true }],
  serviceWorkers: "block",
  launchOptions: ({ launchOptions }, use) =>
    use({ ...launchOptions, args: [...launchOptions.args, `--disable-features=${UNWANTED}`] }),

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads what a fixture needs from this pattern.
  errors: async ({}, use) => {
    const errors = [];
    await use(errors);
    expect(errors, "errors in the page").toEqual([]);
  },

  player: async ({ context, page, errors, clock }, use) => {
    await prepare(context, errors, clock);
    const devtools = await context.newCDPSession(page);
    await hurryAnimations(devtools);
    await use(new Player(page, ON_DISK, clock));
    await devtools.detach();
  },

  /** Someone else, in a fresh profile. */
  friend: async ({ browser, errors, clock }, use) => {
    const context = await browser.newContext();
    await prepare(context, errors, clock);
    await use(new Player(await context.newPage(), ON_DISK, clock));
    await context.close();
  },
});
