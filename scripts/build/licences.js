import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** Comments to end a bundle with: the licence of each package inside it, as those licences ask. */
export function licencesIn({ outputs }) {
  const paths = Object.values(outputs).flatMap(({ inputs }) => Object.keys(inputs));
  const folders = new Set(paths.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  const comments = [...folders].map((folder) => {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    return `\n/*! ${folder.split("node_modules/").at(-1)}\n\n${readFileSync(join(folder, file), "utf8").trim()}\n*/\n`;
  });
  return comments.join("");
}
