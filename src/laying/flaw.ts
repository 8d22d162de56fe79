import type { Square } from "../pipes/grid.ts";
import { CROSS, type Mask, opposite, sidesOf } from "../pipes/side.ts";
import { type Passage, type Plumbing, passageOf, plumbingOf, sidesWetBy, springOf, step, type Trace } from "./flow.ts";
import { hasDrain, type Level } from "./level.ts";
import { lineOf } from "./line.ts";
import { EMPTY } from "./piece.ts";

/** `pipes` is how many the water fills, or for a `cramped` level the most that it could. */
export type Flaw =
  | { readonly kind: "cutOff" }
  | { readonly kind: "cramped" | "drainsEarly"; readonly pipes: number }
  | { readonly kind: "walledIn" | "leaksBeforeDrain"; readonly square: Square }
  | { readonly kind: "leaksEarly"; readonly square: Square; readonly pipes: number };

/**
 * Why a level cannot be won as drawn, or undefined if it may be. It supposes a player who is dealt any pipe at once
 * and errs on the side of hope, so it never condemns a level that can be won, but may pass one that cannot.
 */
export function flawOf(drawn: Level): Flaw | undefined {
  if (drawn.drop) return undefined;
  // A pipe that can be laid over is as good as a free square.
  const level = { ...drawn, pieces: drawn.pieces.map((piece) => (piece.kind === "pipe" ? EMPTY : piece)) };
  const forced = lineOf(plumbingOf(level), springOf(level));
  if (forced.stop.end !== "empty") return forcedFlaw(level, forced);

  const ways = explore(forced, forced.stop.from);
  const drains = hasDrain(level);
  const useful = drains ? leadingToDrain(ways) : ways.filter(({ goesOn }) => goesOn);
  if (drains && useful.length === 0) return { kind: "cutOff" };

  // Without a drain, the last pipe counts although it leads nowhere.
  const room = forced.path.length + roomIn(useful) + (drains ? 0 : 1);
  return room >= level.target ? undefined : { kind: "cramped", pipes: room };
}

/** The player has no say: the water meets no free square before it stops. */
function forcedFlaw(level: Level, { path, stop }: Trace): Flaw | undefined {
  const [pipes, { square }] = [path.length, stop.from];
  const long = pipes >= level.target;
  if (stop.end === "drain") return long ? undefined : { kind: "drainsEarly", pipes };
  if (pipes === 0) return { kind: "walledIn", square };
  if (hasDrain(level)) return { kind: "leaksBeforeDrain", square };
  return long ? undefined : { kind: "leaksEarly", square, pipes };
}

/** A passage that the water might take. */
interface Way extends Passage {
  /** The ways that lead into this one. */
  readonly before: Way[];
  /** Whether another passage can follow it, and whether it runs into a drain. */
  goesOn?: boolean;
  drains?: boolean;
}

/** Every way open to the water after `start`, taking no account of its getting in its own way. */
function explore(plumbing: Plumbing, start: Passage): Way[] {
  const ways = new Map<number, Way>([[-1, { ...start, before: [] }]]);
  for (const way of ways.values()) {
    const next = step(plumbing, way);
    const { square, entry } = next;
    const choices = next.end === "empty" ? sidesOf(CROSS & ~entry).map((exit) => ({ square, entry, exit })) : [];
    way.drains = next.end === "drain";
    for (const passage of next.end ? choices : [passageOf(next)]) {
      const key = (square << 8) | (entry << 4) | passage.exit;
      const after = ways.get(key) ?? { square, entry, exit: passage.exit, before: [] };
      after.before.push(way);
      ways.set(key, after);
      way.goesOn = true;
    }
  }
  return [...ways.values()].slice(1);
}

function leadingToDrain(ways: readonly Way[]): Way[] {
  const leading = new Set(ways.filter(({ drains }) => drains));
  for (const { before } of leading) for (const way of before) leading.add(way);
  return ways.filter((way) => leading.has(way));
}

/** The most pipes that these ways could fill: one a square, or two where it can be crossed both ways. */
function roomIn(ways: readonly Way[]): number {
  const straights = new Map<Square, Mask>();
  for (const way of ways) {
    const straight = way.entry === opposite(way.exit) ? sidesWetBy(way) : 0;
    straights.set(way.square, (straights.get(way.square) ?? 0) | straight);
  }
  return straights.size + [...straights.values()].filter((sides) => sides === CROSS).length;
}
