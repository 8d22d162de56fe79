import type { Attempt } from "../formats/saves/challenge.ts";
import type { GhostView } from "../game/ghost.ts";
import type { Result } from "../game/rules.ts";
import { capitalised, duration, points, resultLine } from "./figures.ts";

const NAMELESS = "your friend";

export const CHALLENGE = {
  offer: ["A challenge", "For a friend to race your ghost"],
  title: "Send a challenge",
  about: "Your friend plays the same boards and pieces, against a ghost of your game.",
  name: "Your name",
  send: "Make the challenge",
  sendBack: "Send it back",
  toBeat: "To beat",
  race: "Race",
  raceOwn: "Race this game's ghost",
  ownGhost: "your ghost",
  ghostLost: "The ghost saved with this race is damaged, so the game goes on without it.",
  terms: "You get the same boards and pieces, with your own settings. A race sets no record.",
  qr: "The same, as a QR code for a phone's camera",
  from: (name: string) => `${leading(name)} challenges you`,
  watch: (name: string) => `Watch ${name}`,
  /** `lead` is negative if the player won. */
  outcome: (lead: number, name: string) =>
    lead === 0 ? "A dead heat" : lead < 0 ? `You beat ${name}` : `${leading(name)} wins`,
  answered: (lead: number, sender: string, first: string) =>
    lead === 0 ? "A dead heat" : lead < 0 ? `${leading(sender)} beat ${first}` : `${leading(first)} beat ${sender}`,
} as const;

export function nameOf({ name }: Attempt): string {
  return name || NAMELESS;
}

/** A name at the start of a sentence or as a label. A player's own stays as they typed it. */
export function leading(name: string): string {
  return name === NAMELESS || name === CHALLENGE.ownGhost ? capitalised(name) : name;
}

/** Someone's result as it plays out, and the settings that they had. */
export function attemptLine(attempt: Attempt, result: Result): string {
  const { mode, rounds, speed, assisted } = attempt.replay;
  const untimed = rounds.some((round) => round.untimed);
  const settings = [untimed && "Untimed", speed && `${speed}% speed`].filter(Boolean).join(", ");
  const figures = resultLine(mode, result, assisted || untimed);
  // A duel goes to whoever lasts, so its points alone would mislead.
  const match = mode === "duel" ? `match ${result.outcome}, ` : "";
  return `${leading(nameOf(attempt))}: ${match}${figures}${settings ? ` (${settings})` : ""}.`;
}

export function ghostFigure({ done, score, progress }: GhostView, { ticks }: Result): string {
  if (progress === undefined) return points(score);
  return done ? duration(ticks) : `${Math.floor(progress * 100)}%`;
}
