import { expect, test } from "./fixture.ts";
import { netPlan, win } from "./plans.ts";
import { tour } from "./tour.ts";

const screenOf = (width: number, height: number) => ({ viewport: { width, height } });

/** Each kind of device makes one tour, and takes each of its sizes at every stop. */
const DEVICES = {
  "a touch screen": {
    use: { hasTouch: true, isMobile: true },
    screens: {
      "the smallest phone, sideways": screenOf(568, 320),
      "a phone, upright": screenOf(390, 844),
      "a tablet, sideways": screenOf(1024, 768),
      "the smallest phone, upright": screenOf(320, 568),
    },
  },
  "a desktop": {
    // Layout is in CSS pixels, and a 4K screen of real ones is slow to draw.
    use: { deviceScaleFactor: 0.25 },
    screens: {
      "4K, sideways": screenOf(3840, 2160),
      "4K, upright": screenOf(2160, 3840),
      "a laptop at 200% zoom": screenOf(640, 360),
    },
  },
};

/** Words and controls that are cut off, out of reach or on top of one another. Runs in the page. */
function misfits() {
  const SLACK = 1.5;
  const main = document.querySelector("main");
  const ancestry = (element) => (element ? [element, ...ancestry(element.parentElement)] : []);
  const shows = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    ancestry(element).every((one) => getComputedStyle(one).clipPath === "none");

  const controls = [...main.querySelectorAll("button, textarea, input, [role=img]")].filter(shows);
  const things = controls.map((element) => ({
    element,
    name: `[${element.ariaLabel ?? element.textContent}]`,
    // A slider is unseen but for its bar, and only taller so that a finger can find it.
    box: (element.type === "range" ? element.parentElement : element).getBoundingClientRect(),
  }));
  const walker = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
  for (let words = walker.nextNode(); words; words = walker.nextNode()) {
    if (!words.data.trim() || !shows(words.parentElement)) continue;
    // The editor marks an error in a copy of the text that lies under its box.
    if (words.parentElement.closest(".level-text .sheet")) continue;
    const range = document.createRange();
    range.selectNode(words);
    // A ghost's long name ends in an ellipsis, where its element does.
    const shortened = words.parentElement.matches(".stat.ghost small");
    for (const { x, y, width, height } of (shortened ? words.parentElement : range).getClientRects()) {
      // A line's box is taller than its letters.
      const box = new DOMRect(x, y + height / 5, width, height * 0.6);
      things.push({ element: words.parentElement, name: `"${words.data}"`, box, words: true });
    }
  }

  const across = (box, room) => box.left >= room.left - SLACK && box.right <= room.right + SLACK;
  const down = (box, room) => box.top >= room.top - SLACK && box.bottom <= room.bottom + SLACK;
  const fits = ({ element, box }) => {
    let scrolls = false;
    return ancestry(element).every((holder) => {
      const { overflowX, overflowY } = getComputedStyle(holder);
      if (overflowX === "visible" && !holder.matches("button")) return true;
      const room = holder.getBoundingClientRect();
      if (overflowY !== "auto") return across(box, room) && (scrolls || down(box, room));
      scrolls = true;
      return (
        across(box, room) && box.top + holder.scrollTop >= room.top - SLACK && down(room, main.getClientRects()[0])
      );
    });
  };
  const found = things.filter((thing) => !fits(thing)).map(({ name }) => `${name} is cut off`);

  // What has scrolled out of sight lies on nothing.
  for (const thing of things) {
    const scroller = ancestry(thing.element.parentElement).find((one) => getComputedStyle(one).overflowY === "auto");
    const { top, bottom } = scroller?.getBoundingClientRect() ?? thing.box;
    const { left, right } = thing.box;
    thing.box = { left, right, top: Math.max(top, thing.box.top), bottom: Math.min(bottom, thing.box.bottom) };
  }

  const board = main.querySelector("[role=grid]")?.parentElement;
  const meet = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > SLACK &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > SLACK;
  // A menu or a notice is a card over the rest, and some small buttons lie on a bigger one or on the board.
  const cardOf = (element) => ancestry(element).find((one) => one.parentElement === main);
  const lies = (element) => ancestry(element).some((one) => getComputedStyle(one).position === "absolute");
  for (const [index, one] of things.entries()) {
    for (const other of things.slice(index + 1)) {
      const [a, b] = [one.element, other.element];
      const meant = cardOf(a) !== cardOf(b) || a.contains(b) || b.contains(a) || (!other.words && lies(a) !== lies(b));
      if (!meant && meet(one.box, other.box)) found.push(`${one.name} overlaps ${other.name}`);
    }
    const beside = board && cardOf(one.element) === cardOf(board) && (one.words || !lies(one.element));
    if (beside && meet(one.box, board.getBoundingClientRect())) found.push(`${one.name} overlaps the board`);
  }

  const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
  if (scrollWidth > clientWidth || scrollHeight > clientHeight) found.push("the page scrolls");
  return [...new Set(found)];
}

test.use({ reducedMotion: "reduce" });

for (const [device, { use, screens }] of Object.entries(DEVICES)) {
  test.describe(device, () => {
    // The tour goes on from each stop at the last of the sizes.
    test.use({ ...use, ...Object.values(screens).at(-1) });

    test("nothing is clipped or overlaps on any screen, at any size", async ({ player, page }) => {
      test.slow();
      const found = [];
      await tour(player, async (stop) => {
        for (const [name, { viewport }] of Object.entries(screens)) {
          await player.resize(viewport.width, viewport.height);
          found.push(...(await page.evaluate(misfits)).map((misfit) => `${stop}, on ${name}: ${misfit}`));
        }
      });
      expect(found).toEqual([]);
    });
  });
}

test("words that are clipped or overlap would be found", async ({ player, page }) => {
  await player.open("mode=rush&seed=abc");
  await player.button("Release").evaluate((button) => Object.assign(button.style, { width: "10px" }));
  await player.button("Coach").evaluate((button) => Object.assign(button.style, { translate: "0 -20px" }));
  expect(await page.evaluate(misfits)).toEqual(
    expect.arrayContaining(['"Release" is cut off', "[Pause] overlaps [Coach]"]),
  );
});

test("turning the screen in the middle of a game keeps the board whole and sharp", async ({ player, page }) => {
  await player.open("mode=rush&seed=abc");
  const names = await player.names();
  for (const { viewport } of [screenOf(390, 844), screenOf(844, 390), screenOf(320, 568), screenOf(1920, 1080)]) {
    await player.resize(viewport.width, viewport.height);
    await expect(page.locator("canvas")).toHaveAttribute("width", String(viewport.width));
    await expect(player.grid).toBeInViewport({ ratio: 0.99 });
    expect(await page.evaluate(misfits)).toEqual([]);
    expect(await player.names()).toEqual(names);
  }
});

test("a tall phone names the level above the numbers, and a short one saves the room", async ({ player, page }) => {
  await player.open("mode=campaign&level=35");
  const name = page.getByRole("heading", { name: "35. Eye of the Needle" });
  await player.resize(390, 844);
  await expect(name).toHaveCSS("clip-path", "none");
  await player.resize(320, 568);
  await expect(name).not.toHaveCSS("clip-path", "none");
});

test("on a sideways phone, the warning that comes with a third win leaves the result in view", async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 844, height: 390 });
  for (const width of [3, 4, 5]) await win(player, netPlan("abc", { width, height: 3 }));
  const notice = page.locator(".notice");
  await expect(notice).toContainText("may erase your progress");
  const [warning, result] = [await notice.boundingBox(), await page.locator(".result").boundingBox()];
  expect(warning.x + warning.width).toBeLessThan(result.x);
});

test("beside a shared board, each score stands in the middle of its card", async ({ player, page }) => {
  await player.open("mode=rush&players=against&seed=abc");
  await player.press("w", "ArrowUp", "Space");
  await expect(page.locator(".contender > b")).toHaveCount(2);
  for (const card of await page.locator(".contender").all()) {
    const [outer, score] = [await card.boundingBox(), await card.locator("> b").boundingBox()];
    expect(score.x + score.width / 2).toBeCloseTo(outer.x + outer.width / 2, 0);
  }
});
