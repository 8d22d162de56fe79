import type { Browser } from "@playwright/test";
import { inPage } from "./gallery/faces.ts";
import { SCREENS } from "./gallery/screens.ts";

const DESK = { width: 1280, height: 800 };

const SHOWN = [
  ["crowd", "dark"],
  ["route", "light"],
  ["hexagons", "light"],
  ["won", "dark"],
] as const;

/** Four of the gallery's screens, in one picture. */
export async function pictureScreens(browser: Browser, file: string): Promise<void> {
  const shots = [];
  for (const [name, theme] of SHOWN) {
    const [[png]] = await inPage(browser, SCREENS[name], [DESK], [theme]);
    shots.push(png);
  }
  const images = shots.map(
    (png) => `<img width="960" style="border-radius:14px" src="data:image/png;base64,${png.toString("base64")}">`,
  );
  const page = await browser.newPage({ viewport: { width: 1932, height: 1212 } });
  await page.setContent(`<body style="margin:0;display:flex;flex-wrap:wrap;gap:12px">${images.join("")}`);
  await page.screenshot({ path: file, omitBackground: true });
}
