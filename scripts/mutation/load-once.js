// Stryker starts the tests afresh for each mutant, on files that never change, so each is compiled only the first time.
import { existsSync, readFileSync, writeFileSync } from "node:fs";

export async function load(address, context, next) {
  if (!address.includes("/src/") || address.includes("/node_modules/")) return next(address, context);
  const kept = new URL(`${address.split("?")[0]}.loaded.json`);
  if (existsSync(kept)) return JSON.parse(readFileSync(kept, "utf8"));
  const loaded = await (await import("../checks/load-typescript.js")).load(address, context, next);
  writeFileSync(kept, JSON.stringify(loaded));
  return loaded;
}
