import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { bundle } from "./bundle.js";
import { licencesIn } from "./licences.js";

/** Whoever runs the command meanwhile finds the old file or the new one. */
function replace(path, content, mode) {
  writeFileSync(`${path}.${process.pid}`, content, { mode });
  renameSync(`${path}.${process.pid}`, path);
}

/** Writes cli.js into a folder. It is CommonJS, which Node starts sooner than a module. */
export async function writeCommand(folder) {
  const { outputFiles, metafile } = await bundle({
    entryPoints: ["src/cli/main.ts"],
    format: "cjs",
    tsconfig: "tsconfig/core.json",
    charset: "ascii",
    minify: true,
    banner: { js: "#!/usr/bin/env node" },
    define: { "import.meta.dirname": "__dirname" },
    metafile: true,
    write: false,
  });
  mkdirSync(folder, { recursive: true });
  replace(`${folder}/package.json`, '{ "type": "commonjs" }\n');
  replace(`${folder}/cli.js`, outputFiles[0].text + licencesIn(metafile), 0o755);
}
