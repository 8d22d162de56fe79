import { cornerOf, cornersOf, type LayingScene } from "../../game/scene.ts";
import { attackersOf, targetOf } from "../../laying/duel/attack.ts";
import { chargeOf, rocksFor } from "../../laying/duel/gauge.ts";
import { matchWinner, placesOf, ticksToQuicken } from "../../laying/duel/rounds.ts";
import { type DuelGame, inPlay, isCrowd, isRunning, matchScore, roundOf, roundsWon } from "../../laying/duel/state.ts";
import { helpFor } from "../../laying/duel/terms.ts";
import { isContest } from "../../laying/level.ts";
import type { Winner } from "../../laying/pair.ts";
import { scoreOf } from "../../laying/score.ts";
import { type SharedGame, winnerOf } from "../../laying/shared/state.ts";
import { fuseLeft } from "../../laying/state.ts";
import { points } from "../../messages/figures.ts";
import type { Named } from "../../messages/names.ts";
import { GAUGE, VERSUS } from "../../messages/versus.ts";
import { clamp } from "../../pipes/clamp.ts";
import { TICKS_PER_SECOND, ticksOf } from "../../pipes/ticks.ts";
import type { Hands } from "../controls/hands.ts";
import type { Occupant } from "./lineup.ts";

/** Who is playing whom, and how they stand. It is the same for a game and for its replay. */
export interface Scoreboard {
  /** By corner. */
  readonly contenders: readonly Contender[];
  /** Which round it is, and how many win. Only a duel has rounds. */
  readonly rounds?: { readonly heading: string; readonly toWin: number };
  /** Big news, to show across the boards. Its winner is a corner. */
  readonly banner?: { readonly text: string; readonly detail?: string; readonly winner?: Winner };
  /** Whether nobody here has a seat, so that no board is more theirs than another. */
  readonly onlooking: boolean;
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
  /** A note beside the name: how much help a handicap gives them, or how their link is. */
  readonly help?: string;
  /** Partners have no score of their own. */
  readonly score?: string;
  readonly roundsWon: number;
  /** How much dry pipe lies ahead of the water. */
  readonly lead?: { readonly text: string; readonly fraction: number };
  readonly gauge?: Gauge;
  /** In a crowd: whether they are aiming at the first corner, and whether it is aiming at them. */
  readonly attacking?: boolean;
  readonly targeted?: boolean;
  /** In a crowd, once they are out. */
  readonly place?: number;
}

export interface Gauge {
  /** How full each of its cells is, from 0 to 1. A full cell is a charge. */
  readonly cells: readonly number[];
  /** What it would fire now. */
  readonly rocks: number;
  readonly text: string;
  /** For a screen reader. */
  readonly reading: string;
  /** Whether firing now would smash several rocks. */
  readonly urgent: boolean;
  /** Only someone who plays at this machine has one. */
  readonly trigger?: Hands["trigger"];
}

/** The lead that fills the bar, and the time left that is cause to worry. */
const SAFE_LEAD = 15;
const WORRY = ticksOf(5);

/** For how long a round's number is shown. */
const INTRODUCTION = ticksOf(1.5);

/** What a duel and one board for two each have to say. Here a winner is a seat, and not yet a corner. */
interface Contest extends Pick<Scoreboard, "rounds" | "banner" | "prompt"> {
  /** Of the round, once it is over. */
  readonly winner?: Winner;
  standingOf(board: LayingScene): Omit<Contender, "corner" | "name">;
}

/** Undefined for a game of one player. */
export function scoreboardOf(
  scene: LayingScene,
  occupants: readonly Occupant[],
  hands: readonly (Hands | undefined)[] = [],
): Scoreboard | undefined {
  const { duel, partner } = scene;
  if (!duel && !partner) return undefined;
  const { winner, banner, standingOf, ...rest } = duel
    ? duelContest(duel, scene.seat ?? 0, occupants, hands)
    : sharedContest(scene.game as SharedGame, occupants);
  const contenders = cornersOf(scene).map((board, corner): Contender => {
    const { seat = 0, outlook } = board;
    const { name, you, rung } = occupants[seat];
    const { mood = outlook.ticksLeft < WORRY ? "worried" : "calm", ...standing } = standingOf(board);
    const decided = winner === seat ? "won" : "lost";
    const device = hands[seat]?.device;
    return { corner, name, you, rung, device, mood: winner === undefined ? mood : decided, ...standing };
  });
  const won = banner?.winner;
  return {
    ...rest,
    contenders,
    onlooking: occupants.every(({ here }) => !here),
    banner: banner && { ...banner, winner: typeof won === "number" ? cornerOf(scene, won) : won },
  };
}

function sharedContest(game: SharedGame, names: readonly Named[]): Contest {
  const mood = game.cleared ? "won" : game.stop && "lost";
  if (!isContest(game.level)) return { standingOf: () => ({ mood, roundsWon: 0 }) };
  const winner = winnerOf(game);
  return {
    winner,
    banner: winner === undefined ? undefined : { text: VERSUS.wins(winner, names), winner },
    prompt: game.phase === "waiting" ? VERSUS.againstStarts(roundedUp(fuseLeft(game))) : VERSUS.against,
    standingOf: (board) => ({ mood, roundsWon: 0, score: points(scoreOf(board.game.tally)) }),
  };
}

function duelContest(
  duel: DuelGame,
  own: number,
  occupants: readonly Occupant[],
  hands: readonly (Hands | undefined)[],
): Contest {
  const { duellists, terms, winners } = duel;
  const crowd = isCrowd(duel)
    ? { attackers: attackersOf(duel, own), target: targetOf(duel, own), places: placesOf(duel) }
    : undefined;
  return {
    winner: inPlay(duel) ? undefined : winners.at(-1),
    rounds: crowd
      ? { heading: VERSUS.left(duellists.filter(({ outAt }) => outAt === undefined).length), toWin: 0 }
      : { heading: VERSUS.round(roundOf(duel)), toWin: terms.roundsToWin },
    banner: duelBanner(duel, occupants),
    prompt: duelPrompt(duel, occupants),
    standingOf({ seat = 0, game, outlook: { path } }) {
      const steps = helpFor(terms, seat);
      const out = duellists[seat].outAt !== undefined && (crowd ? VERSUS.place(crowd.places[seat]) : VERSUS.out);
      return {
        mood: game.phase === "over" ? "lost" : undefined,
        score: points(matchScore(duellists[seat])),
        help: steps > 0 ? VERSUS.helped(steps) : undefined,
        roundsWon: roundsWon(duel, seat),
        place: out ? crowd?.places[seat] : undefined,
        lead: { text: out || VERSUS.ahead(path.length), fraction: out ? 0 : Math.min(1, path.length / SAFE_LEAD) },
        gauge: gaugeOf(duel, seat, occupants[seat], hands[seat]),
        ...(crowd && { attacking: crowd.attackers.includes(seat), targeted: crowd.target === seat }),
      };
    },
  };
}

function gaugeOf({ terms, duellists }: DuelGame, seat: number, name: Named, hands?: Hands): Gauge | undefined {
  if (terms.classic) return undefined;
  const duellist = duellists[seat];
  const charge = chargeOf(terms, duellist);
  const rocks = isRunning(duellist) ? rocksFor(charge) : 0;
  return {
    cells: Array.from({ length: terms.fullGauge }, (_, cell) =>
      clamp(duellist.pressure / terms.chargeCost - cell, 0, 1),
    ),
    rocks,
    text: charge === 0 ? GAUGE.empty : hands && rocks > 0 ? GAUGE.fireRocks(rocks) : GAUGE.rocks(rocksFor(charge)),
    reading: GAUGE.reading(name, charge, terms.fullGauge),
    urgent: rocks > 0 && duellist.incoming.length > 1,
    trigger: hands?.trigger,
  };
}

function duelBanner(duel: DuelGame, names: readonly Named[]): Scoreboard["banner"] {
  const { duellists, winners, terms, level } = duel;
  if (inPlay(duel)) {
    if (duel.tick - duel.startedAt >= INTRODUCTION) return undefined;
    if (isCrowd(duel)) return { text: VERSUS.crowd, detail: level.name };
    const close = names.filter((_, seat) => winners.length > 0 && roundsWon(duel, seat) === terms.roundsToWin - 1);
    return { text: VERSUS.round(roundOf(duel)), detail: close.length > 0 ? VERSUS.matchPoint(close) : level.name };
  }
  const taker = winners[winners.length - 1];
  const leaver = isCrowd(duel) ? -1 : duellists.findIndex(({ resigned }) => resigned);
  const together = taker !== "neither" && duellists.every(({ outAt }) => outAt && outAt === duellists[0].outAt);
  const detail = leaver >= 0 ? VERSUS.resigned(names[leaver]) : together ? VERSUS.onPoints : undefined;
  const winner = duel.winner ?? matchWinner(duel);
  if (winner === undefined) return { text: VERSUS.takesRound(taker, names), detail, winner: taker };
  return { text: VERSUS.wins(winner, names), detail, winner };
}

/** A countdown shows the second that it is in. */
const roundedUp = (ticks = 0) => ticks + TICKS_PER_SECOND - 1;

function duelPrompt(duel: DuelGame, occupants: readonly Occupant[]): string {
  const { terms, duellists, resumesAt, tick } = duel;
  if (resumesAt !== undefined) return VERSUS.nextRound(roundedUp(resumesAt - tick));
  if (!inPlay(duel)) return "";
  const here = duellists.filter((_, seat) => occupants[seat].here);
  const struck = here.find(({ incoming }) => incoming.length > 0);
  if (struck) return terms.classic ? VERSUS.rocksComing : VERSUS.rocksMarked(chargeOf(terms, struck) > 0);
  const flying = here.flatMap(({ shots }) => shots).reduce((sum, { rocks }) => sum + rocks, 0);
  if (flying > 0) return VERSUS.shotComing(flying);
  const fuse = duel.startedAt + (duel.level.fuse ?? 0) - tick;
  return fuse > 0 ? VERSUS.starts(roundedUp(fuse)) : VERSUS.quickens(roundedUp(ticksToQuicken(duel)));
}
