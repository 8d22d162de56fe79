import type { Browser } from "@playwright/test";
import { inPage } from "./gallery/faces.ts";
import { savesFor } from "./gallery/saves.ts";
import { SCREENS } from "./gallery/screens.ts";
import { pictureRoom } from "./room.ts";

const DESK = { width: 1280, height: 800 };

const SHOWN = [
  ["route", "light"],
  ["hexagons", "light"],
  ["won", "dark"],
] as const;

/** A room online and three of the gallery's screens, in one picture. */
export async function pictureScreens(browser: Browser, file: string): Promise<void> {
  const shots = [await pictureRoom(browser, { viewport: DESK, colorScheme: "dark" })];
  for (const [name, theme] of SHOWN) {
    const { prepare, steps } = SCREENS[name];
    const [[png]] = await inPage(browser, savesFor(prepare), steps, [DESK], [theme]);
    shots.push(png);
  }
  const images = shots.map(
    (png) => `<img width="960" style="border-radius:14px" src="data:image/png;base64,${png.toString("base64")}">`,
  );
  const page = await browser.newPage({ viewport: { width: 1932, height: 1212 } });
  await page.setContent(`<body style="margin:0;display:flex;flex-wrap:wrap;gap:12px">${images.join("")}`);
  await page.screenshot({ path: file, omitBackground: true });
}
