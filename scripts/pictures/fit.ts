// Lists what is cut off, broken or out of shape on the gallery's screens, on small touch screens. Build first.
// node scripts/run.js scripts/pictures/fit.ts [SCREEN…]
import { availableParallelism } from "node:os";
import { misfits } from "../../e2e/page/misfits.ts";
import { cleanUp } from "../../e2e/server/processes.ts";
import { launch } from "../setup/open-page.ts";
import { type Tab, visit } from "./gallery/faces.ts";
import { SCREENS } from "./gallery/screens.ts";

const SIZES = [
  { width: 320, height: 520 },
  { width: 640, height: 300 },
  { width: 390, height: 844 },
  { width: 1024, height: 768 },
];
const PHONE = { viewport: SIZES[0], hasTouch: true, isMobile: true, reducedMotion: "reduce" } as const;
const PICTURES = "test-results/misfits";

async function misfitsOf(tab: Tab, name: string): Promise<string[]> {
  const found: string[] = [];
  for (const size of SIZES) {
    await tab.resize(size);
    const here = await tab.page.evaluate(misfits);
    const picture = `${PICTURES}/${name}-${size.width}x${size.height}.png`;
    if (here.length > 0) await tab.page.screenshot({ path: picture });
    found.push(...here.map((misfit) => `${picture}: ${misfit}`));
  }
  return found;
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SCREENS);
const browser = await launch();
let fitting = 0;

async function check(name: string): Promise<void> {
  const looking = visit(browser, SCREENS[name], PHONE, (tab) => misfitsOf(tab, name));
  const found = await looking.catch((error) => [`${name} could not be reached: ${error.message}`]);
  if (found.length > 0) console.log(found.join("\n"));
  else fitting++;
}

const waiting = names.values();
await Promise.all(
  Array.from({ length: availableParallelism() }, async () => {
    for (const name of waiting) await check(name);
  }),
);
await browser.close();
cleanUp();
console.log(`${fitting} of ${names.length} screens fit.`);
if (fitting < names.length) process.exitCode = 1;
