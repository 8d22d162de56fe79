import { appendFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** Ends a bundle with the licence of each package inside it, as those licences ask. */
export function appendLicences({ metafile }) {
  for (const [outfile, { inputs }] of Object.entries(metafile.outputs)) {
    const folders = Object.keys(inputs).flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
    for (const folder of new Set(folders)) {
      const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
      const name = folder.split("node_modules/").at(-1);
      appendFileSync(outfile, `\n/*! ${name}\n\n${readFileSync(join(folder, file), "utf8").trim()}\n*/\n`);
    }
  }
}
