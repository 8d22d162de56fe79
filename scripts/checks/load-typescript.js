// Hooks that let Node import the source as it stands: TypeScript, styles and the text of the Campaign's levels.
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { transformWithOxc } from "vite";

export async function load(address, context, next) {
  const url = new URL(address);
  const asModule = (source) => ({ format: "module", source, shortCircuit: true });
  if (url.search === "?raw") return asModule(`export default ${JSON.stringify(await readFile(url, "utf8"))};`);
  if (url.pathname.endsWith(".css")) return asModule("");
  if (url.protocol !== "file:" || !/\.tsx?$/.test(url.pathname)) return next(address, context);
  const { code, map } = await transformWithOxc(await readFile(url, "utf8"), fileURLToPath(url), {
    target: "node20",
    jsx: { importSource: "preact" },
  });
  return asModule(
    `${code}\n//# sourceMappingURL=data:application/json;base64,${Buffer.from(JSON.stringify(map)).toString("base64")}`,
  );
}
