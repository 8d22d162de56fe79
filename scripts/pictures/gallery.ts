// Captures every screen at 1280x800, 390x844, 844x390 and 80x24, in both themes, as one sheet a screen. Build first.
// node scripts/run.js scripts/pictures/gallery.ts FOLDER [SCREEN…]
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { cleanUp } from "../../e2e/server/processes.ts";
import { drawing, TERMINAL_FONT } from "../../e2e/terminal/photograph.ts";
import { launch } from "../setup/open-page.ts";
import { stop } from "../setup/programs.js";
import { inPage, inTerminal, THEMES } from "./gallery/faces.ts";
import { SCREENS } from "./gallery/screens.ts";

const [folder, ...asked] = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(SCREENS, name));
if (!folder || unknown) stop(`Name a folder, and any of these screens: ${Object.keys(SCREENS).join(" ")}`);
mkdirSync(folder, { recursive: true });

const image = (png: Buffer) => `<img src="data:image/png;base64,${png.toString("base64")}">`;

const browser = await launch();
try {
  const sheet = await browser.newPage({ viewport: { width: 2560, height: 1710 } });
  for (const name of asked.length > 0 ? asked : Object.keys(SCREENS)) {
    try {
      const screen = SCREENS[name];
      const pages = await inPage(browser, screen);
      const terminals = screen.pageOnly
        ? ["", ""]
        : await Promise.all(THEMES.map((theme) => inTerminal(screen, theme).then(drawing)));
      const rows = pages.map(([desk, upright, level], theme) => {
        return `<div style="display:flex;gap:10px;align-items:start">${image(desk)}${image(upright)}
          <div style="display:grid;gap:10px">${image(level)}<div style="zoom:.88">${terminals[theme]}</div></div></div>`;
      });
      await sheet.setContent(
        `<body style="margin:5px;display:grid;gap:8px;background:#777;font:${TERMINAL_FONT}">${rows.join("")}`,
      );
      await sheet.screenshot({ path: join(folder, `${name}.png`) });
      console.log(`Wrote ${join(folder, name)}.png`);
    } catch (error) {
      console.error(`Could not capture ${name}: ${(error as Error).message}`);
      process.exitCode = 1;
    }
  }
} finally {
  await browser.close();
  cleanUp();
}
