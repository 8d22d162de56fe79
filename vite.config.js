import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

/** Spares the browser drawing an empty page before the script has run. Vite drops the attribute if the source has it. */
const drawAfterScript = {
  name: "draw-after-script",
  transformIndexHtml: (html) => html.replace('<script type="module"', '$& blocking="render"'),
};

export default defineConfig({
  root: "src/web",
  plugins: [drawAfterScript, viteSingleFile()],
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
