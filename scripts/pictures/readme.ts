// Plays the built game and writes the README's pictures, or only those named:
// node scripts/run.js scripts/pictures/readme.ts [play] [screens] [terminal]
import { readFileSync } from "node:fs";
import type { Browser } from "@playwright/test";
import { cleanUp } from "../../e2e/server/processes.ts";
import { photograph } from "../../e2e/terminal/photograph.ts";
import { launch } from "../setup/open-page.ts";
import { onPath, stop } from "../setup/programs.js";
import { inPage, inTerminal } from "./gallery/faces.ts";
import { SCREENS } from "./gallery/screens.ts";
import { filmPlay } from "./play.ts";

const FONT = readFileSync("src/web/style/fredoka-basic.woff2", "base64");

const SHOWN = [
  ["online-duel", "dark", "A duel online"],
  ["route", "light", "Route"],
  ["hexagons", "light", "Net"],
  ["watching", "dark", "A room of twelve"],
] as const;

/** Four of the gallery's screens, each under its name. */
async function pictureScreens(browser: Browser, file: string): Promise<void> {
  const figures = [];
  for (const [name, theme, caption] of SHOWN) {
    const [[png]] = await inPage(browser, SCREENS[name], [{ width: 1280, height: 760 }], [theme]);
    figures.push(`<div>${caption}<img src="data:image/png;base64,${png.toString("base64")}"></div>`);
  }
  const page = await browser.newPage({ viewport: { width: 1450, height: 600 } });
  await page.setContent(`<style>
    @font-face { font-family: Fredoka; src: url(data:font/woff2;base64,${FONT}) }
    body { display: flex; flex-wrap: wrap; gap: 10px; margin: 0; font: 32px / 46px Fredoka; text-align: center }
    div { overflow: hidden; border-radius: 14px; color: #f6f9fc; background: #0d1722 }
    img { display: block; width: 720px }
  </style>${figures.join("")}`);
  await page.screenshot({ path: file, omitBackground: true, fullPage: true });
}

async function pictureTerminals(_: Browser, file: string): Promise<void> {
  const shots = ["title", "online-duel"].map((name) => inTerminal(SCREENS[name], "dark"));
  await photograph(await Promise.all(shots), file, { columns: 2 });
}

const PICTURES = {
  play: [filmPlay, "docs/play.gif"],
  screens: [pictureScreens, "docs/screens.png"],
  terminal: [pictureTerminals, "docs/terminal.png"],
} as const;

const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PICTURES);
const unknown = asked.find((name) => !Object.hasOwn(PICTURES, name));
if (unknown) stop(`There is no picture called ${unknown}. Choose from: ${Object.keys(PICTURES).join(" ")}`);
if (asked.includes("play") && !onPath("ffmpeg")) {
  stop("The animation needs ffmpeg. Install it (on Debian: sudo apt-get install ffmpeg).");
}

const browser = await launch();
try {
  for (const [name, [make, file]] of Object.entries(PICTURES)) {
    if (!asked.includes(name)) continue;
    await make(browser, file);
    console.log(`Wrote ${file}`);
  }
} finally {
  await browser.close();
  cleanUp();
}
