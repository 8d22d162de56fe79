import type { Request } from "../catalog/request.ts";
import { RIVALS, type Rival, rungOf } from "../catalog/rivals.ts";
import type { GameEvent } from "../game/families.ts";
import type { Strike } from "../laying/duel/state.ts";
import type { Pair, Winner } from "../laying/pair.ts";
import { counted, duration } from "./figures.ts";

export const YOU = "You";

/** A player, as a sentence needs them. The one person at this machine is spoken to, and the others are spoken of. */
export interface Named {
  readonly name: string;
  readonly you?: boolean;
}

export const PLAYERS: Pair<string> = ["Player 1", "Player 2"];

export const WAYS = {
  duel: { name: "Duel", detail: "Two boards, one deal: outlast the other" },
  together: { name: "Together", detail: "One board, one score, a Rush run" },
  against: { name: "Against", detail: "One board: your pipes score for you" },
};

export const RIVAL_STYLES: Record<Rival["name"], string> = {
  Drip: "Dawdles, and often misses the square",
  Puddle: "Plods along, and does not see rocks coming",
  Eddy: "Goes round in circles for a cross",
  Weir: "Slow and sure, and saves up link-ups",
  Torrent: "Very quick, and careless with it",
  Maelstrom: "Quick, careful and merciless",
};

/** The title of a game for two, or undefined for any other. */
export function versusTitle(request: Request): string | undefined {
  if (request.players) return "Rush together";
  if (request.kind === "against") return "One board, against";
  const rung = rungOf(request);
  return rung ? `Duel with ${RIVALS[rung - 1].name}` : request.mode === "duel" ? "Duel" : undefined;
}

/** Such as "You win" or "Eddy wins". */
function does({ name, you }: Named, verb: string): string {
  return you ? `${YOU} ${verb}` : `${name} ${verb}s`;
}

const STRIKES: Record<Strike["by"], string> = { "link-up": "Link-up!", cross: "Cross!" };

export const VERSUS = {
  round: (number: number) => `Round ${number}`,
  matchPoint: (names: readonly Named[]) =>
    names.length > 1 ? "The decider" : `Match point to ${names[0].you ? "you" : names[0].name}`,
  roundsWon: (name: string, count: number) => `${name}: ${counted(count, "round")} won`,
  ahead: (pipes: number) => (pipes === 0 ? "No pipe ahead!" : `${counted(pipes, "pipe")} ahead`),
  leaked: "Leak",
  starts: (ticks: number) => `Water in ${duration(ticks)}. Link-ups and crosses send rocks.`,
  quickens: (ticks: number) => `The water quickens in ${duration(ticks)}`,
  quickened: "The water quickens!",
  rocksComing: "Rocks! Cancel them with a link-up or a cross.",
  nextRound: (ticks: number) => `Next round in ${duration(ticks)}`,
  takesRound: (winner: Winner, names: readonly Named[]) =>
    winner === "neither" ? "A drawn round" : `${does(names[winner], "take")} the round`,
  onPoints: "Both leaked at once: the higher score takes it",
  wins: (winner: Winner, names: readonly Named[]) =>
    winner === "neither" ? "A draw" : `${does(names[winner], "win")}!`,
  sent: ({ by }: Strike, rocks: number) => `${STRIKES[by]} ${counted(rocks, "rock")} sent`,
  cancelled: (rocks: number) => `${counted(rocks, "rock")} cancelled!`,
  dodged: "Missed!",
  clashed: "Clash!",
  against: "Your pipes score for you. Replacing and dry pipe cost.",
  againstStarts: (ticks: number) => `Water in ${duration(ticks)}. Your pipes score for you.`,
  drag: "Drag each piece from your queue.",
  level: (number: number) => `Level ${number}`,
  board: ({ name, you }: Named) => (you ? "Your board" : `${name}'s board`),
};

/** What a screen reader says of what only happens between two players. */
export function versusNews(
  event: GameEvent,
  names: readonly Named[],
  place: (square: number) => string,
): string | undefined {
  switch (event.type) {
    case "attacked": {
      const rocks = counted(event.targets.length, "rock");
      const aimedAtYou = names[1 - event.seat].you;
      return `${does(names[event.seat], "send")} ${rocks}${aimedAtYou ? `, at ${event.targets.map(place).join(" and ")}` : ""}.`;
    }
    case "cancelled":
      return `${does(names[event.seat], "cancel")} ${counted(event.targets.length, "rock")}.`;
    case "landed":
      return names[event.seat].you ? `A rock lands on ${place(event.square)}.` : undefined;
    case "clashed":
      return "Both laid on one square, so neither piece was laid.";
    case "quickened":
      return VERSUS.quickened;
    case "round-started":
      return `${VERSUS.round(event.round)}.`;
    case "round-ended":
      return `Leak. ${VERSUS.takesRound(event.winner, names)}.`;
    default:
      return undefined;
  }
}

export const DUEL_HELP =
  "Two boards, one deal. The water quickens until one leaks, and two rounds win. Every two pipes that a link-up joins earn a rock, and a cross filled both ways earns two. Each cancels a rock that is coming, or else flies at the other board. Run your line through a marked square and its rock misses.";
