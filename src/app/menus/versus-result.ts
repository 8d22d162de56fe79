import { requestFor } from "../../catalog/boards.ts";
import { isCustom } from "../../catalog/request.ts";
import { RIVALS } from "../../catalog/rivals.ts";
import { placesOf } from "../../laying/duel/rounds.ts";
import { type DuelGame, isCrowd, matchScore, roundsWon } from "../../laying/duel/state.ts";
import { type Pair, pairOf } from "../../laying/pair.ts";
import { SCORE_LINES, scoreOf } from "../../laying/score.ts";
import { type SharedGame, winnerOf } from "../../laying/shared/state.ts";
import { points } from "../../messages/figures.ts";
import { SCORE_LINE_NAMES } from "../../messages/laying.ts";
import type { Named } from "../../messages/names.ts";
import { VERSUS_RESULT } from "../../messages/result.ts";
import { VERSUS } from "../../messages/versus.ts";
import type { Session } from "../play/session.ts";
import type { MenuContext } from "./context.ts";
import type { Item, Menu } from "./menu.ts";

type Result = Omit<Menu, "kind">;

function sideBySide(figures: Pair<number>): string {
  return VERSUS_RESULT.both(points(figures[0]), points(figures[1]));
}

export function duelResult(context: MenuContext, session: Session): Result {
  const { request, match, lineup } = session;
  const duel = match.game as DuelGame;
  const names = lineup.occupants;
  const beaten = typeof request.rival === "number" && duel.winner === 0 ? request.rival : undefined;
  const above = beaten === undefined ? undefined : RIVALS[beaten];
  const climb = (rival: number) =>
    context.play(requestFor("duel", context.host.unique(), { handicap: request.handicap, rival }));
  const onward = above && beaten ? [{ label: VERSUS_RESULT.next(above.name), choose: () => climb(beaten + 1) }] : [];
  return {
    title: VERSUS.wins(duel.winner ?? "neither", names),
    text: beaten && !above ? [VERSUS_RESULT.ladderDone] : [],
    ...(isCrowd(duel) ? placings(duel, names) : roundResults(duel, names)),
    items: [...onward, rematchItem(context, session)],
  };
}

function roundResults(duel: DuelGame, names: readonly Named[]): Pick<Result, "rows" | "total"> {
  const takers = duel.winners.map((winner) => (winner === "neither" ? VERSUS_RESULT.drawn : names[winner].name));
  return {
    rows: [
      ...takers.map((taker, round) => [VERSUS.round(round + 1), taker] as const),
      ...duel.duellists.map((duellist, seat) => [names[seat].name, points(matchScore(duellist))] as const),
    ],
    total: [VERSUS_RESULT.rounds, VERSUS_RESULT.tally(roundsWon(duel, 0), roundsWon(duel, 1))],
  };
}

/** How many of a crowd are listed. */
const PODIUM = 3;

function placings(duel: DuelGame, names: readonly Named[]): Pick<Result, "rows" | "total"> {
  const placed = placesOf(duel).map((place, seat) => ({ place, ...names[seat] }));
  const own = placed.find(({ you }) => you);
  const best = placed.toSorted((a, b) => a.place - b.place).slice(0, PODIUM);
  return {
    rows: best.map(({ name, place }) => [name, String(place)] as const),
    total: own && [VERSUS_RESULT.place, VERSUS_RESULT.of(own.place, placed.length)],
  };
}

export function againstResult(context: MenuContext, session: Session): Result {
  const game = session.match.game as SharedGame;
  const { tallies } = game;
  const scores = pairOf((seat) => scoreOf(tallies[seat]));
  const lines = SCORE_LINES.filter((line) => tallies.some((tally) => tally[line]?.points)).map(
    (line) => [SCORE_LINE_NAMES[line], sideBySide(pairOf((seat) => tallies[seat][line]?.points ?? 0))] as const,
  );
  const margin = Math.abs(scores[0] - scores[1]);
  return {
    title: VERSUS.wins(winnerOf(game) ?? "neither", session.lineup.occupants),
    rows: [...lines, [VERSUS_RESULT.score, sideBySide(scores)]],
    total: margin > 0 ? [VERSUS_RESULT.margin, points(margin)] : undefined,
    items: [rematchItem(context, session)],
  };
}

/** A new board and deal, with everyone in the same seat. A drawn board keeps its ground. */
function rematchItem(context: MenuContext, { request, match }: Session): Item {
  const again = { ...request, seed: context.host.unique() };
  return {
    label: VERSUS_RESULT.rematch,
    action: "restart",
    choose() {
      if (request.kind === "practice") context.restart();
      else if (isCustom(request)) context.playBoard(again, match.start.board);
      else context.play(again);
    },
  };
}
