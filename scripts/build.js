// Builds everything into dist/, or only the parts named: node scripts/build.js [page] [cli] [library]
import { chmodSync } from "node:fs";
import { resolve } from "node:path";
import { builtinsOnDemand, bundle } from "./bundle.js";
import { appendLicences } from "./licences.js";
import { writeOffline } from "./offline.js";

process.chdir(resolve(import.meta.dirname, ".."));

const publish = (options) => bundle({ ...options, metafile: true }).then(appendLicences);

const parts = {
  async page() {
    const { build } = await import("vite");
    await build({ logLevel: "warn" });
    await writeOffline("dist");
  },
  async cli() {
    await publish({
      entryPoints: ["src/cli/main.ts"],
      outfile: "dist/cli.js",
      minify: true,
      banner: { js: "#!/usr/bin/env node" },
      plugins: [builtinsOnDemand],
    });
    chmodSync("dist/cli.js", 0o755);
  },
  async library() {
    const { writeDeclarations } = await import("./declarations.js");
    writeDeclarations("dist/types");
    await publish({ entryPoints: ["src/index.ts"], outfile: "dist/index.js", platform: "neutral", target: "es2022" });
  },
};

const asked = process.argv.slice(2);
await Promise.all((asked.length > 0 ? asked : Object.keys(parts)).map((name) => parts[name]()));
