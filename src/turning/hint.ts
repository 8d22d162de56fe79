import type { Square } from "../pipes/grid.ts";
import { meshOf } from "../pipes/mesh.ts";
import type { Mask } from "../pipes/side.ts";
import type { TurningCommand, TurningGame } from "./game.ts";

/** One reason why a tile cannot lie in some ways. */
export interface Objection {
  /**
   * Limbs on all these `sides` would meet the `edge` of the board, a `wall` or a `hole`, join two `stubs`, close a
   * `loop`, cut off an `island`, or were `tried` in earlier steps and failed. Or the neighbour on that one side has
   * `closed` it, or a limb there is `needed` to meet that neighbour's. Or the tile is `supposed` to have just those.
   */
  readonly rule: "edge" | "wall" | "hole" | "stubs" | "loop" | "island" | "tried" | "closed" | "needed" | "supposed";
  readonly sides: Mask;
  /** Whether an earlier step showed how the neighbour must lie. If not, it already lies right. */
  readonly shown?: boolean;
  /** The other tiles of a loop or an island. */
  readonly group?: readonly Square[];
}

/** One thing to be seen about one tile. It rests only on the board as it lies, and on the steps before it. */
export interface HintStep {
  /**
   * `route`: it is on a cheapest way to the drain. `locked`: no solution has it as it is locked. `clashing`: none
   * has it so along with the other locks. `searched`: reasoning has run out, and this is how it lies in a solution.
   * `reasoned`: its objections leave no other way. `suppose` starts a trial, in which some tiles are `forced`, until
   * one is `stuck` with no way to lie.
   */
  readonly why: "route" | "locked" | "clashing" | "searched" | "reasoned" | "suppose" | "forced" | "stuck";
  readonly square: Square;
  readonly objections: readonly Objection[];
  /** The sides that it is found to have a limb on, and those that it is found to have none on. */
  readonly open: Mask;
  readonly shut: Mask;
  /** The other tiles to mark: those of its loops and islands, or if it has none, the neighbours that it speaks of. */
  readonly involved: readonly Square[];
}

/** What to do next: the tile at `square` should lie as `mask`. The last of the steps is about that tile. */
export interface TileHint {
  readonly square: Square;
  readonly mask: Mask;
  readonly steps: readonly HintStep[];
}

/** The step of a hint that is on show, and the findings of earlier steps that it may rest on. */
export interface ShownStep extends HintStep {
  readonly standing: readonly HintStep[];
}

/** A hint that has no reasons to give. `all` is the mask of the tile's sides. */
export function bareHint(why: HintStep["why"], square: Square, mask: Mask, all: Mask): TileHint {
  return { square, mask, steps: [{ why, square, objections: [], open: mask, shut: all ^ mask, involved: [] }] };
}

/** The commands that carry a hint out: the shortest turn, after unlocking the tile if need be. */
export function commandsFor({ board, locked }: TurningGame, { square, mask }: TileHint): TurningCommand[] {
  const steps = meshOf(board.grid).stepsBetween(square, board.tiles[square], mask) ?? 0;
  const turns = Array.from({ length: Math.abs(steps) }, () => ({ type: steps > 0 ? "turn" : "back", square }) as const);
  return locked[square] ? [{ type: "lock", square }, ...turns] : turns;
}

/** Whether a step holds only under a supposition. */
export function isInTrial({ why }: HintStep): boolean {
  return why === "suppose" || why === "forced" || why === "stuck";
}

/** The steps before one that it may rest on: all but those of the trials that are over. */
export function standingAt(steps: readonly HintStep[], at: number): HintStep[] {
  const trial = isInTrial(steps[at]) ? steps.findLastIndex(({ why }, index) => index <= at && why === "suppose") : at;
  return steps.slice(0, at).filter((step, index) => index >= trial || !isInTrial(step));
}
