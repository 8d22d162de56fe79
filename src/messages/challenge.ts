import type { Attempt } from "../formats/saves/challenge.ts";
import type { GhostView } from "../game/ghost.ts";
import type { Result } from "../game/rules.ts";
import { secondsOf } from "../pipes/ticks.ts";
import { duration, points, resultLine } from "./figures.ts";

/** How to speak of whoever played an attempt: within a sentence, and at its start. A name stays as it was typed. */
export interface Racer {
  readonly within: string;
  readonly leading: string;
}

export const THE_PLAYER: Racer = { within: "you", leading: "You" };

export function racerOf({ name, own }: Attempt): Racer {
  if (own) return { within: "your ghost", leading: "Your ghost" };
  return name ? { within: name, leading: name } : { within: "your friend", leading: "Your friend" };
}

export const CHALLENGE = {
  offer: { label: "A challenge", detail: "For a friend to race your ghost" },
  title: "Send a challenge",
  about: "Your friend plays the same boards and pieces, against a ghost of your game.",
  name: "Your name",
  send: "Make the challenge",
  sendBack: "Send it back",
  toBeat: "To beat",
  race: "Race",
  raceOwn: "Race this game's ghost",
  terms: "You get the same boards and pieces, with your own settings. A race sets no record.",
  spoilsDaily: "This is today's Daily, which you have yet to play. After a race it would count as assisted.",
  dailyFirst: "Play the Daily first",
  qr: "The same, as a QR code for a phone's camera",
  noRace: "This was a game between two, so there is nothing to race. You can watch it.",
  from: ({ leading }: Racer) => `${leading} challenges you`,
  watch: ({ within }: Racer) => `Watch ${within}`,
  /** `lead` is negative if the player won. */
  outcome: (lead: number, rival: Racer) =>
    lead === 0 ? "A dead heat" : lead < 0 ? `You beat ${rival.within}` : `${rival.leading} wins`,
  answered: (lead: number, sender: Racer, first: Racer) =>
    lead === 0
      ? "A dead heat"
      : lead < 0
        ? `${sender.leading} beat ${first.within}`
        : `${first.leading} beat ${sender.within}`,
  /** In a list of games. A race that is not over has no `lead`. */
  listed: ({ within }: Racer, lead?: number) =>
    `${lead === undefined ? "Racing" : lead === 0 ? "Tied with" : lead < 0 ? "Beat" : "Lost to"} ${within}`,
} as const;

/** Of two times that read the same, how far apart they were. */
export function photoFinish(one: Result, other: Result): string | undefined {
  const gap = Math.abs(one.ticks - other.ticks);
  return gap > 0 && duration(one.ticks) === duration(other.ticks) ? `By ${secondsOf(gap).toFixed(2)} s.` : undefined;
}

/** What decides a race. */
export const MEASURES = {
  run: "The higher score for the whole run wins.",
  points: "The higher score wins.",
  level: "The higher score wins, but a cleared level beats any leak.",
  duel: "Beating the rival counts first, and then the higher score wins.",
  time: "The quicker time wins, and then the fewer moves.",
};

/** Someone's result as it plays out, and the settings that they had. */
export function attemptLine(attempt: Attempt, result: Result, racer = racerOf(attempt)): string {
  const { mode, rounds, speed, assisted } = attempt.replay;
  const untimed = rounds.some((round) => round.untimed);
  const settings = [untimed && "Untimed", speed && `${speed}% speed`].filter(Boolean).join(", ");
  const figures = resultLine(mode, result, assisted || untimed);
  // A duel goes to whoever lasts, so its points alone would mislead.
  const match = mode === "duel" ? `match ${result.outcome}, ` : "";
  return `${racer.leading}: ${match}${figures}${settings ? ` (${settings})` : ""}.`;
}

export function ghostFigure({ done, score, progress }: GhostView, { ticks }: Result): string {
  if (progress === undefined) return points(score);
  return done ? duration(ticks) : `${Math.floor(progress * 100)}%`;
}
