// Draws the app's PNG icons from its SVG one: node scripts/run.js scripts/pictures/icons.ts
import { readFileSync } from "node:fs";
import { launch } from "../setup/open-page.ts";

const FOLDER = "src/web/offline/icons";
const rounded = readFileSync(`${FOLDER}/icon.svg`, "utf8");

/** A phone cuts this one to its own shape, so it fills the corners and keeps the pipe well inside them. */
const full = rounded
  .replace('viewBox="0 0 100 100"', 'viewBox="-4 -4 108 108"')
  .replace(/<rect width="100" height="100" rx="\d+"/, '<rect x="-4" y="-4" width="108" height="108"');

const ICONS = { "icon-192": [rounded, 192], "icon-512": [rounded, 512], "icon-full": [full, 512] } as const;

const browser = await launch();
for (const [name, [svg, side]] of Object.entries(ICONS)) {
  const page = await browser.newPage({ viewport: { width: side, height: side } });
  await page.setContent(`<body style="margin:0;display:grid">${svg}`);
  await page.screenshot({ path: `${FOLDER}/${name}.png`, omitBackground: true });
}
await browser.close();
