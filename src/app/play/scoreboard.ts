import { RIVALS } from "../../catalog/rivals.ts";
import type { Request } from "../../formats/saves/save.ts";
import type { Game } from "../../game/families.ts";
import { ticksToQuicken } from "../../laying/duel/pace.ts";
import { type DuelGame, inPlay, matchScore, roundOf, roundsWon } from "../../laying/duel/state.ts";
import { outlookOf } from "../../laying/outlook.ts";
import { type Pair, pairOf, SEATS, type Winner } from "../../laying/pair.ts";
import { scoreOf } from "../../laying/score.ts";
import { isShared, type SharedGame, winnerOf } from "../../laying/shared/state.ts";
import { fuseLeft, type LayingGame } from "../../laying/state.ts";
import { points } from "../../messages/figures.ts";
import { namesOf, VERSUS, versusTitle } from "../../messages/versus.ts";
import { TICKS_PER_SECOND, ticksOf } from "../../pipes/ticks.ts";

/** Who is playing whom, and how they stand. It is the same for a game and for its replay. */
export interface Scoreboard {
  readonly contenders: Pair<Contender>;
  /** Which round it is, and how many win. Only a duel has rounds. */
  readonly rounds?: { readonly heading: string; readonly toWin: number };
  /** Big news, to show across the boards. */
  readonly banner?: { readonly text: string; readonly detail?: string; readonly winner?: Winner };
  /** One line on what is coming. */
  readonly prompt?: string;
}

/** Enough to draw a player's portrait. */
export interface Portrait {
  readonly seat: number;
  /** A bot's rung of the ladder. */
  readonly rung?: number;
  readonly mood?: "calm" | "worried" | "won" | "lost" | "asleep";
}

export interface Contender extends Portrait {
  readonly name: string;
  /** What one of two people plays with. */
  readonly device?: string;
  /** Partners have no score of their own. */
  readonly score?: string;
  readonly roundsWon: number;
  /** How much dry pipe lies ahead of the water. */
  readonly lead?: { readonly text: string; readonly fraction: number };
}

/** The lead that fills the bar, and the time left that is cause to worry. */
const SAFE_LEAD = 10;
const WORRY = ticksOf(5);

/** For how long a round's number is shown. */
const INTRODUCTION = ticksOf(1.5);

type Opponent = Pick<Request, "rival">;

/** Undefined for a game of one player. */
export function scoreboardOf(
  game: Game,
  opponent: Opponent,
  devices: readonly (string | undefined)[] = [],
): Scoreboard | undefined {
  const shared = "wet" in game && isShared(game) ? sharedScoreboard(game) : undefined;
  const scoreboard = "duellists" in game ? duelScoreboard(game, opponent) : shared;
  if (!scoreboard) return undefined;
  return { ...scoreboard, contenders: pairOf((seat) => ({ ...scoreboard.contenders[seat], device: devices[seat] })) };
}

/** A replay keeps no request, but its title names the rival. */
export function opponentIn(title: string): Opponent {
  const rungs = RIVALS.map((_, below) => below + 1);
  return { rival: rungs.find((rival) => versusTitle({ mode: "duel", rival }) === title) };
}

function duelScoreboard(duel: DuelGame, opponent: Opponent): Scoreboard {
  const names = namesOf(opponent);
  const taker = inPlay(duel) ? undefined : duel.winners.at(-1);
  const contenders = pairOf((seat): Contender => {
    const { game } = duel.duellists[seat];
    const { path, ticksLeft } = outlookOf(game);
    return {
      seat,
      name: names[seat],
      rung: seat === 1 && typeof opponent.rival === "number" ? opponent.rival : undefined,
      mood: moodAfter(taker, seat) ?? (ticksLeft < WORRY ? "worried" : "calm"),
      score: points(matchScore(duel.duellists[seat])),
      roundsWon: roundsWon(duel, seat),
      lead: {
        text: game.stop ? VERSUS.leaked : VERSUS.ahead(path.length),
        fraction: Math.min(1, path.length / SAFE_LEAD),
      },
    };
  });
  const rounds = { heading: VERSUS.round(roundOf(duel)), toWin: duel.terms.roundsToWin };
  return { contenders, rounds, banner: duelBanner(duel, names), prompt: duelPrompt(duel, opponent) };
}

function moodAfter(winner: Winner | undefined, seat: number): Contender["mood"] | undefined {
  return winner === undefined ? undefined : winner === seat ? "won" : "lost";
}

function duelBanner(duel: DuelGame, names: Pair<string>): Scoreboard["banner"] {
  const { duellists, winners, terms } = duel;
  if (inPlay(duel)) {
    if (duellists[0].game.tick >= INTRODUCTION) return undefined;
    const close = names.filter((_, seat) => roundsWon(duel, seat) === terms.roundsToWin - 1);
    return { text: VERSUS.round(roundOf(duel)), detail: close.length > 0 ? VERSUS.matchPoint(close) : undefined };
  }
  const taker = winners[winners.length - 1];
  const detail = taker !== "neither" && duellists.every(({ game }) => game.stop) ? VERSUS.onPoints : undefined;
  if (duel.winner === undefined) return { text: VERSUS.takesRound(taker, names), detail, winner: taker };
  return { text: VERSUS.wins(duel.winner, names), detail, winner: duel.winner };
}

/** A countdown shows the second that it is in. */
const roundedUp = (ticks = 0) => ticks + TICKS_PER_SECOND - 1;

function duelPrompt(duel: DuelGame, { rival }: Opponent): string {
  const [{ game }] = duel.duellists;
  if (duel.winner !== undefined) return "";
  if (duel.resumesAt !== undefined) return VERSUS.nextRound(roundedUp(duel.resumesAt - duel.tick));
  const people = typeof rival === "number" ? [0] : SEATS;
  if (people.some((seat) => duel.duellists[seat].incoming.length > 0)) return VERSUS.rocksComing;
  if (game.phase === "waiting") return VERSUS.starts(roundedUp(fuseLeft(game)));
  return VERSUS.quickens(roundedUp(ticksToQuicken(duel)));
}

function sharedScoreboard(game: SharedGame): Scoreboard {
  const names = namesOf({});
  const against = game.level.players === "against";
  const winner = against ? winnerOf(game) : undefined;
  const contenders = pairOf(
    (seat): Contender => ({
      seat,
      name: names[seat],
      mood: moodAfter(winner, seat) ?? sharedMood(game),
      score: against ? points(scoreOf(game.tallies[seat])) : undefined,
      roundsWon: 0,
    }),
  );
  const banner = winner === undefined ? undefined : { text: VERSUS.wins(winner, names), winner };
  return { contenders, banner, prompt: against ? againstPrompt(game) : undefined };
}

function againstPrompt(game: LayingGame): string {
  return game.phase === "waiting" ? VERSUS.againstStarts(roundedUp(fuseLeft(game))) : VERSUS.against;
}

function sharedMood(game: LayingGame): Contender["mood"] {
  if (game.cleared) return "won";
  return game.stop ? "lost" : outlookOf(game).ticksLeft < WORRY ? "worried" : "calm";
}
