import { hasDrain } from "../laying/level.ts";
import type { LayingScene } from "./scene.ts";

/** Whether the level will end as a win even if nothing more is laid. The end of such a line is no danger. */
export function endsWell({ game: { level, cleared }, outlook }: LayingScene): boolean {
  if (cleared || level.drop) return true;
  return outlook.length >= level.target && (!hasDrain(level) || outlook.stop.end === "drain");
}
