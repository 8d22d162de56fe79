import type { DuelGame } from "./state.ts";

/** Ticks since this round's water started: below zero while the fuse burns. */
function flowed({ level, tick, startedAt }: DuelGame): number {
  return tick - startedAt - (level.fuse ?? 0);
}

/** How many times the water has quickened in this round. */
export function quickenings(duel: DuelGame): number {
  return Math.max(0, Math.floor(flowed(duel) / duel.terms.quickenEvery));
}

export function ticksToQuicken(duel: DuelGame): number {
  return (quickenings(duel) + 1) * duel.terms.quickenEvery - flowed(duel);
}

/** The ticks that a seat's pipes take to fill, once the water has quickened so many times. */
export function paceOf({ level, terms }: Pick<DuelGame, "level" | "terms">, seat: number, times: number): number {
  const first = level.pace * (100 + (terms.slower[seat] ?? 0));
  // In a classic duel each gain is a share of the first speed. Whole numbers keep every machine's answer the same.
  if (terms.classic) return Math.ceil(first / (100 + terms.quickenBy * times));
  let pace = Math.ceil(first / 100);
  for (let time = 0; time < times; time++) pace = Math.ceil((pace * 100) / (100 + terms.quickenBy));
  return pace;
}
