import type { Page } from "@playwright/test";

const NO_INK = "* { -webkit-text-fill-color: transparent !important }";
/** A notice lies over other words for a moment, so they are photographed without it. */
const NO_NOTICE = ".notice { visibility: hidden }";

/**
 * Of the elements that these selectors find, those whose words fall short of WCAG's contrast against any pixel behind
 * them. axe gives up on words over a canvas or a gradient, so this photographs the page without its words.
 */
export async function faintWords(page: Page, selectors: string[]): Promise<string[]> {
  const notices = await page.evaluate(
    (all) => all.filter((selector) => document.querySelector(selector).matches(".notice")),
    selectors,
  );
  const others = selectors.filter((selector) => !notices.includes(selector));
  return [...(await faintUnder(NO_INK, page, notices)), ...(await faintUnder(NO_INK + NO_NOTICE, page, others))];
}

async function faintUnder(content: string, page: Page, selectors: string[]): Promise<string[]> {
  if (selectors.length === 0) return [];
  const style = await page.addStyleTag({ content });
  // Playwright's own screenshot spends most of its time making the file small.
  const devtools = await page.context().newCDPSession(page);
  const { data: png } = await devtools.send("Page.captureScreenshot", { optimizeForSpeed: true });
  await devtools.detach();
  await style.evaluate((element) => element.remove());
  return page.evaluate(measure, { selectors, png });
}

async function measure({ selectors, png }) {
  const picture = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
  const ink = new OffscreenCanvas(picture.width, picture.height).getContext("2d", { willReadFrequently: true });
  ink.drawImage(picture, 0, 0);

  const linear = (byte) => (byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
  const light = ([red, green, blue]) => 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05;
  const opacityOf = (element) => (element ? getComputedStyle(element).opacity * opacityOf(element.parentElement) : 1);

  return selectors.flatMap((selector) => {
    const element = document.querySelector(selector);
    const { color, fontSize, fontWeight } = getComputedStyle(element);
    const [red, green, blue, alpha = 1] = color.match(/[\d.]+/g).map(Number);
    const cover = alpha * opacityOf(element);
    let worst = Number.POSITIVE_INFINITY;
    for (const words of [...element.childNodes].filter((node) => node instanceof Text && node.data.trim())) {
      const range = document.createRange();
      range.setStart(words, words.length - words.data.trimStart().length);
      range.setEnd(words, words.data.trimEnd().length);
      for (const { x, y, width, height } of range.getClientRects()) {
        const { data } = ink.getImageData(x, y + height / 4, Math.max(1, width), height / 2);
        for (const pixel of new Set(new Uint32Array(data.buffer))) {
          // Words that a menu has scrolled off the screen have nothing behind them.
          if (pixel >>> 24 === 0) continue;
          const behind = [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];
          const front = [red, green, blue].map((part, index) => part * cover + behind[index] * (1 - cover));
          worst = Math.min(worst, Math.max(light(front) / light(behind), light(behind) / light(front)));
        }
      }
    }
    const large = Number.parseFloat(fontSize) >= (fontWeight >= 700 ? 18.66 : 24);
    return worst < (large ? 3 : 4.5) ? [`"${element.textContent}" has a contrast of ${worst.toFixed(2)}`] : [];
  });
}
