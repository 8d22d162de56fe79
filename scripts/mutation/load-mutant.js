// Hooks that let Node import the source that Stryker has prepared, with as little cost as can be for each mutant.
import { existsSync, readFileSync, writeFileSync } from "node:fs";

/** The number of the mutant being tried. The first run has none. */
let active;

export function initialize(mutant) {
  active = mutant;
}

export async function load(address, context, next) {
  if (!address.includes("/src/") || address.includes("/node_modules/")) return next(address, context);
  const loaded = await compiledOnce(address, context, next);
  return active === undefined ? loaded : { ...loaded, source: withOneMutant(loaded.source) };
}

/** The files of Stryker's sandbox never change. */
async function compiledOnce(address, context, next) {
  const kept = new URL(`${address.split("?")[0]}.loaded.json`);
  if (existsSync(kept)) return JSON.parse(readFileSync(kept, "utf8"));
  const loaded = await (await import("../checks/load-typescript.js")).load(address, context, next);
  writeFileSync(kept, JSON.stringify(loaded));
  return loaded;
}

/** Stryker writes in a switch and a counter for every mutant, which make a solver's loops ten times slower. */
function withOneMutant(source) {
  return source
    .replace(/stryMutAct_9fa48\("(\d+)"\)/g, (call, mutant) => (mutant === active ? call : "false"))
    .replace(/stryCov_9fa48\("[\d", \s]+\)/g, "0");
}
