import { Random, seedOf } from "../../pipes/random.ts";
import type { Level } from "../level.ts";
import { type Ground, layOut } from "../rush/layout.ts";

/** Each has bonus pipes to contend for, and something of the Campaign's. What drains can be used again. */
const ARENAS: readonly (Ground & { readonly name: string })[] = [
  { name: "The Meadow", pieces: { bonus: 3, blocked: 2 } },
  { name: "The Quarry", pieces: { bonus: 2, blocked: 6 } },
  { name: "The Junction", pieces: { fixed: 3, bonus: 1, blocked: 2 } },
  { name: "The Millpond", pieces: { reservoir: 1, bonus: 2, blocked: 3 } },
  { name: "The Culverts", tunnels: 3, pieces: { bonus: 2, blocked: 4 } },
  { name: "The Pumphouse", tunnels: 1, pieces: { pump: 2, bonus: 3, blocked: 1 } },
];

export function arenaOf(seed: string): Pick<Level, "name" | "grid" | "pieces"> {
  const random = new Random(seedOf(`arena ${seed}`));
  const arena = random.pick(ARENAS);
  return { name: arena.name, ...layOut(arena, random) };
}
