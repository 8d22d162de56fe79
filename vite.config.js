import { readFileSync } from "node:fs";
import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

/** Spares the browser drawing an empty page before the script has run. Vite drops the attribute if the source has it. */
const drawAfterScript = {
  name: "draw-after-script",
  transformIndexHtml: (html) => html.replace('<script type="module"', '$& blocking="render"'),
};

/** The typeface is inside the page, and its licence must travel with it. */
const fontLicence = {
  name: "font-licence",
  transformIndexHtml: (html) => `${html}<!--\n${readFileSync("node_modules/@fontsource/fredoka/LICENSE", "utf8")}-->\n`,
};

export default defineConfig({
  root: "src/web",
  plugins: [drawAfterScript, fontLicence, viteSingleFile()],
  // The command and the library are built into the same folder at the same time.
  build: {
    outDir: "../../dist",
    emptyOutDir: false,
    modulePreload: false,
    // A page of plain ASCII is quicker for the browser to decode and scan, and no bigger once gzipped.
    rolldownOptions: { output: { minify: { codegen: { asciiOnly: true } } } },
    cssTarget: ["chrome112", "firefox121", "safari16.5"],
  },
});
