// Plays the built page and writes the README's pictures, or only those named:
// node scripts/run.js scripts/pictures/page.ts [play] [screens]
import { cleanUp } from "../../e2e/server/processes.ts";
import { launch } from "../setup/open-page.ts";
import { onPath, stop } from "../setup/programs.js";
import { filmPlay } from "./play.ts";
import { pictureScreens } from "./screens.ts";

const PICTURES = { play: [filmPlay, "docs/play.gif"], screens: [pictureScreens, "docs/screens.png"] } as const;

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
