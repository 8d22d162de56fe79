import { readdirSync } from "node:fs";
import { bundle } from "../build/bundle.js";

/** Whether all that the benchmarks, scripts and outer tests import is there. The type checker does not read them. */
export function importsHold() {
  const entryPoints = ["bench", "e2e", "scripts"].flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .filter((path) => path.endsWith(".ts") && !path.includes("fixtures"))
      .map((path) => `${folder}/${path}`),
  );
  return bundle({ entryPoints, packages: "external", splitting: true, outdir: "unwritten", write: false }).then(
    () => true,
    () => false,
  );
}
