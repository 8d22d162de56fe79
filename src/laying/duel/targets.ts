import { outlookOf } from "../outlook.ts";
import type { DuelGame } from "./state.ts";

/** The seat that a shot fired now would fly at. Ties go to the next round the table, which spreads the fire. */
export function targetOf({ duellists }: DuelGame, seat: number): number | undefined {
  const { policy, attacker } = duellists[seat];
  const others = duellists
    .map((_, step) => (seat + step) % duellists.length)
    .filter((other) => other !== seat && duellists[other].outAt === undefined);
  if (others.length < 2 || policy === "next") return others[0];
  if (policy === "attackers") return others.find((other) => other === attacker) ?? others[0];
  const leads = others.map((other) => outlookOf(duellists[other].game).ticksLeft);
  return others[leads.indexOf(policy === "leader" ? Math.max(...leads) : Math.min(...leads))];
}

/** The seats that have a shot in the air at this one, or would hit it if they fired now. */
export function attackersOf(duel: DuelGame, seat: number): number[] {
  const { duellists } = duel;
  return [...duellists.keys()].filter(
    (other) =>
      duellists[seat].shots.some(({ from }) => from === other) ||
      (duellists[other].outAt === undefined && targetOf(duel, other) === seat),
  );
}
