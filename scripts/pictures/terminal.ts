// Makes docs/terminal.png from two of the gallery's screens: node scripts/run.js scripts/pictures/terminal.ts
import { photograph } from "../../e2e/terminal/photograph.ts";
import { inTerminal } from "./gallery/faces.ts";
import { SCREENS } from "./gallery/screens.ts";

const shots = [SCREENS.title, SCREENS["rush-result"]].map((screen) => inTerminal(screen, "dark"));
await photograph(await Promise.all(shots), "docs/terminal.png", { columns: 2 });
