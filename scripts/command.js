// Builds dist/cli.js. Loading and compiling would take most of a short command's time, so it is CommonJS, which Node
// starts sooner, and it runs from bytecode compiled here. A Node that cannot use that compiles the source as usual.
import { createHash } from "node:crypto";
import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import { bundle } from "./bundle.js";
import { licencesIn } from "./licences.js";

/** What bytecode is good for. V8 alone would take that of any source of the same length, from any kind of machine. */
function stampOf(hash) {
  return [hash, process.version, process.versions.v8, process.platform, process.arch].join();
}

/** All that dist/cli.js does. This and `stampOf` are copied there as text, so they can use nothing else here. */
function launch(source, stamp) {
  let cachedData = null;
  try {
    cachedData = require("node:fs").readFileSync(`${__dirname}/cli.cache`);
  } catch {}
  const options = cachedData?.subarray(-stamp.length).toString() === stamp ? { cachedData } : {};
  const { Script } = require("node:vm");
  new Script(source, { filename: __filename, ...options }).runInThisContext()(require, __dirname);
}

/** Every function, where V8 would leave each until its first call. */
function bytecodeOf(source) {
  setFlagsFromString("--no-lazy");
  const script = new Script(source);
  // The cache is refused unless it was saved under the flags that it is loaded under.
  setFlagsFromString("--lazy");
  return script.createCachedData();
}

/** Whoever runs the command meanwhile finds the old file or the new one. */
function replace(path, content, mode) {
  writeFileSync(`${path}.${process.pid}`, content, { mode });
  renameSync(`${path}.${process.pid}`, path);
}

export async function writeCommand(folder) {
  const { outputFiles, metafile } = await bundle({
    entryPoints: ["src/cli/main.ts"],
    format: "cjs",
    tsconfig: "tsconfig/core.json",
    charset: "ascii",
    minify: true,
    define: { "import.meta.dirname": "__dirname" },
    supported: { "dynamic-import": false },
    metafile: true,
    write: false,
  });
  const source = `(function (require, __dirname) {"use strict";${outputFiles[0].text}})`;
  const hash = createHash("sha256").update(source).digest("hex");
  const command = `#!/usr/bin/env node\n(${launch})(${JSON.stringify(source)}, (${stampOf})("${hash}"));\n`;
  mkdirSync(folder, { recursive: true });
  replace(`${folder}/package.json`, '{ "type": "commonjs" }\n');
  replace(`${folder}/cli.cache`, Buffer.concat([bytecodeOf(source), Buffer.from(stampOf(hash))]));
  replace(`${folder}/cli.js`, command + licencesIn(metafile), 0o755);
}
