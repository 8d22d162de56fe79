import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

export default defineConfig({
  root: "src/web",
  plugins: [viteSingleFile()],
  // The command and the library are built into the same folder at the same time.
  build: {
    outDir: "../../dist",
    emptyOutDir: false,
    modulePreload: false,
    cssTarget: ["chrome112", "firefox121", "safari16.5"],
  },
});
