import type { LayingScene } from "../../game/scene.ts";
import { cornersOf } from "../../game/scene.ts";
import { ticksToQuicken } from "../../laying/duel/pace.ts";
import { type DuelGame, inPlay, matchScore, roundOf, roundsWon } from "../../laying/duel/state.ts";
import { isContest } from "../../laying/level.ts";
import type { Winner } from "../../laying/pair.ts";
import { scoreOf } from "../../laying/score.ts";
import { type SharedGame, winnerOf } from "../../laying/shared/state.ts";
import { fuseLeft, type LayingGame } from "../../laying/state.ts";
import { points } from "../../messages/figures.ts";
import type { Named } from "../../messages/versus.ts";
import { VERSUS } from "../../messages/versus.ts";
import { TICKS_PER_SECOND, ticksOf } from "../../pipes/ticks.ts";
import { cornerOf } from "./boards.ts";
import type { Occupant } from "./lineup.ts";

/** Who is playing whom, and how they stand. It is the same for a game and for its replay. */
export interface Scoreboard {
  /** By corner. */
  readonly contenders: readonly Contender[];
  /** Which round it is, and how many win. Only a duel has rounds. */
  readonly rounds?: { readonly heading: string; readonly toWin: number };
  /** Big news, to show across the boards. Its winner is a corner. */
  readonly banner?: { readonly text: string; readonly detail?: string; readonly winner?: Winner };
  /** One line on what is coming. */
  readonly prompt?: string;
}

/** Enough to draw a player's portrait. */
export interface Portrait {
  readonly corner: number;
  /** A bot's rung of the ladder. */
  readonly rung?: number;
  readonly mood?: "calm" | "worried" | "won" | "lost" | "asleep";
}

export interface Contender extends Portrait, Named {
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

/** Undefined for a game of one player. */
export function scoreboardOf(
  scene: LayingScene,
  occupants: readonly Occupant[],
  devices: readonly (string | undefined)[] = [],
): Scoreboard | undefined {
  const { duel, partner } = scene;
  if (!duel && !partner) return undefined;
  const winner = duel ? (inPlay(duel) ? undefined : duel.winners.at(-1)) : sharedWinner(scene.game as SharedGame);
  const contenders = cornersOf(scene).map((board, corner): Contender => {
    const { seat = 0 } = board;
    const { name, you, rung } = occupants[seat];
    const worry = board.outlook.ticksLeft < WORRY ? "worried" : "calm";
    const mood =
      winner === undefined ? (duel ? worry : (sharedMood(board.game) ?? worry)) : winner === seat ? "won" : "lost";
    const standing = duel ? duellistStanding(duel, board) : sharerStanding(board.game);
    return { corner, name, you, rung, device: devices[seat], mood, ...standing };
  });
  const banner = duel ? duelBanner(duel, occupants) : sharedBanner(winner, occupants);
  const won = banner?.winner;
  return {
    contenders,
    rounds: duel && { heading: VERSUS.round(roundOf(duel)), toWin: duel.terms.roundsToWin },
    banner: banner && { ...banner, winner: typeof won === "number" ? cornerOf(scene, won) : won },
    prompt: duel ? duelPrompt(duel, occupants) : sharedPrompt(scene.game),
  };
}

type Standing = Pick<Contender, "score" | "roundsWon" | "lead">;

function duellistStanding(duel: DuelGame, { seat = 0, game, outlook: { path } }: LayingScene): Standing {
  return {
    score: points(matchScore(duel.duellists[seat])),
    roundsWon: roundsWon(duel, seat),
    lead: {
      text: game.stop ? VERSUS.leaked : VERSUS.ahead(path.length),
      fraction: Math.min(1, path.length / SAFE_LEAD),
    },
  };
}

function duelBanner(duel: DuelGame, names: readonly Named[]): Scoreboard["banner"] {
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

function duelPrompt(duel: DuelGame, occupants: readonly Occupant[]): string {
  const [{ game }] = duel.duellists;
  if (duel.winner !== undefined) return "";
  if (duel.resumesAt !== undefined) return VERSUS.nextRound(roundedUp(duel.resumesAt - duel.tick));
  if (occupants.some(({ here }, seat) => here && duel.duellists[seat].incoming.length > 0)) return VERSUS.rocksComing;
  if (game.phase === "waiting") return VERSUS.starts(roundedUp(fuseLeft(game)));
  return VERSUS.quickens(roundedUp(ticksToQuicken(duel)));
}

function sharedWinner(game: SharedGame): Winner | undefined {
  return isContest(game.level) ? winnerOf(game) : undefined;
}

function sharerStanding({ level, tally }: LayingGame): Standing {
  return { score: isContest(level) ? points(scoreOf(tally)) : undefined, roundsWon: 0 };
}

function sharedBanner(winner: Winner | undefined, names: readonly Named[]): Scoreboard["banner"] {
  return winner === undefined ? undefined : { text: VERSUS.wins(winner, names), winner };
}

function sharedPrompt(game: LayingGame): string | undefined {
  if (!isContest(game.level)) return undefined;
  return game.phase === "waiting" ? VERSUS.againstStarts(roundedUp(fuseLeft(game))) : VERSUS.against;
}

function sharedMood({ cleared, stop }: LayingGame): Contender["mood"] {
  return cleared ? "won" : stop && "lost";
}
