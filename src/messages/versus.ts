import type { Rival } from "../catalog/rivals.ts";
import type { GameEvent } from "../game/families.ts";
import type { Policy } from "../laying/duel/state.ts";
import type { Winner } from "../laying/pair.ts";
import { CHEERS } from "./cheers.ts";
import { counted, duration } from "./figures.ts";
import { type Named, whose, YOU } from "./names.ts";

export const WAYS = {
  duel: { name: "Duel", detail: "Two boards, one deal: outlast the other" },
  together: { name: "Together", detail: "One board, one score, a Rush run" },
  against: { name: "Against", detail: "One board: your pipes score for you" },
};

export const RIVAL_STYLES: Record<Rival["name"], string> = {
  Drip: "Dawdles, and lobs one rock at a time",
  Puddle: "Plods, never blocks, and forgets to fire",
  Eddy: "Blocks, loops for crosses, and saves up big shots",
  Weir: "Waits for you to fire, and fires back",
  Torrent: "Very quick, pelts you, and never defends",
  Maelstrom: "Quick, careful and merciless",
};

/** Such as "You win" or "Eddy wins". */
function does({ name, you }: Named, verb: string): string {
  return you ? `${YOU} ${verb}` : `${name} ${verb}s`;
}

export const VERSUS = {
  round: (number: number) => `Round ${number}`,
  matchPoint: (names: readonly Named[]) =>
    names.length > 1 ? "The decider" : `Match point to ${names[0].you ? "you" : names[0].name}`,
  roundsWon: (name: string, count: number) => `${name}: ${counted(count, "round")} won`,
  ahead: (pipes: number) => (pipes === 0 ? "No pipe ahead!" : `${counted(pipes, "pipe")} ahead`),
  out: "Out",
  crowd: "Last one dry",
  starts: (ticks: number) => `Water in ${duration(ticks)}. Link-ups, crosses and stars earn rocks.`,
  left: (seats: number) => `${seats} still dry`,
  place: (place: number) => `Out, in place ${place}`,
  resigned: (name: Named) => `${name.you ? "You have" : `${name.name} has`} left the match`,
  helped: (steps: number) => `(+${steps})`,
  quickens: (ticks: number) => `The water quickens in ${duration(ticks)}`,
  quickened: "The water quickens!",
  shotComing: (rocks: number) => `${counted(rocks, "rock")} coming!`,
  rocksMarked: (armed: boolean) =>
    `Rocks! Lay any piece on a mark to block it${armed ? ", or fire to smash them" : ""}.`,
  rocksComing: "Rocks! Cancel them with a link-up or a cross.",
  nextRound: (ticks: number) => `Next round in ${duration(ticks)}`,
  takesRound: (winner: Winner, names: readonly Named[]) =>
    winner === "neither" ? "A drawn round" : `${does(names[winner], "take")} the round`,
  onPoints: "Both leaked at once: the higher score takes it",
  wins: (winner: Winner, names: readonly Named[]) =>
    winner === "neither" ? "A draw" : `${does(names[winner], "win")}!`,
  against: "Your pipes score if they fill, and cost if they stay dry.",
  againstStarts: (ticks: number) => `Water in ${duration(ticks)}. Your pipes score for you.`,
  drag: "Drag each piece from your queue.",
  board: (player: Named) => `${whose(player)} board`,
};

export const GAUGE = {
  empty: "No charge",
  rocks: (rocks: number) => counted(rocks, "rock"),
  fireRocks: (rocks: number) => `Fire ${counted(rocks, "rock")}`,
  reading: (name: Named, charge: number, full: number) => `${whose(name)} gauge: ${charge} of ${full}`,
};

/** What a small board says of its player, in a crowd. */
export const CROWD = {
  others: "The other players",
  attacking: "attacking you",
  targeted: "your target",
  place: (place: number) => `#${place}`,
  more: (count: number) => `and ${count} more`,
} as const;

export const POLICY_NAMES: Record<Policy, string> = {
  next: "Aim at: the next seat",
  leader: "Aim at: the leader",
  weakest: "Aim at: the weakest",
  attackers: "Aim at: your attacker",
};

/** What a screen reader says of what only happens between two players. */
export function versusNews(
  event: GameEvent,
  names: readonly Named[],
  place: (square: number) => string,
): string | undefined {
  switch (event.type) {
    case "charged":
      return names[event.seat].you && event.charges > 0 ? "Charged." : undefined;
    case "fired":
      return names.length === 2 || names[event.seat].you
        ? `${does(names[event.seat], "fire")} ${counted(event.rocks, "rock")}.`
        : undefined;
    case "attacked": {
      const sent = `${does(names[event.seat], "send")} ${counted(event.targets.length, "rock")}`;
      if (names[event.target].you) return `${sent}, at ${event.targets.map(place).join(" and ")}.`;
      return event.strike && `${sent}.`;
    }
    case "cancelled":
      return names.length === 2 || names[event.seat].you
        ? `${does(names[event.seat], "stop")} ${counted(event.targets.length, "rock")}.`
        : undefined;
    case "blocked":
      return names[event.seat].you ? CHEERS.blocked : undefined;
    case "resigned":
      return `${VERSUS.resigned(names[event.seat])}.`;
    case "landed":
      return names[event.seat].you ? `A rock lands on ${place(event.square)}.` : undefined;
    case "clashed":
      return "Both laid on one square, so neither piece was laid.";
    case "quickened":
      return VERSUS.quickened;
    case "round-started":
      return `${VERSUS.round(event.round)}.`;
    case "round-ended":
      return `${VERSUS.takesRound(event.winner, names)}.`;
    default:
      return undefined;
  }
}
