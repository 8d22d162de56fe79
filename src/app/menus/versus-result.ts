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
import { FIRST_DUEL } from "../../messages/versus-menus.ts";
import type { Session } from "../play/session.ts";
import type { MenuContext } from "./context.ts";
import { restartItem } from "./items.ts";
import type { Item, Menu } from "./menu.ts";
import { type PagePlan, resultCard } from "./pages.ts";

function sideBySide(figures: Pair<number>): string {
  return VERSUS_RESULT.both(points(figures[0]), points(figures[1]));
}

function roundsTotal(duel: DuelGame): Menu["total"] {
  return [VERSUS_RESULT.rounds, VERSUS_RESULT.tally(pairOf((seat) => roundsWon(duel, seat)))];
}

export function firstDuelResult(context: MenuContext, duel: DuelGame): Menu {
  const items = [{ label: FIRST_DUEL.play, choose: () => context.playNew("duel", { rival: 1 }) }];
  return resultCard(context, { title: FIRST_DUEL.done, text: [FIRST_DUEL.whatNext], total: roundsTotal(duel), items });
}

export function duelResult(context: MenuContext, session: Session): PagePlan {
  const { request, match, lineup } = session;
  const duel = match.game as DuelGame;
  const names = lineup.occupants;
  const beaten = typeof request.rival === "number" && duel.winner === 0 ? request.rival : undefined;
  const climb = (rival: number) => ({
    label: VERSUS_RESULT.next(RIVALS[rival - 1].name),
    choose: () => context.playNew("duel", { handicap: request.handicap, rival }),
  });
  return {
    title: VERSUS.wins(duel.winner ?? "neither", names),
    text: [beaten === RIVALS.length && VERSUS_RESULT.ladderDone],
    ...(isCrowd(duel) ? placings(duel, names) : roundResults(duel, names)),
    items: [beaten !== undefined && beaten < RIVALS.length && climb(beaten + 1), rematchItem(context, session)],
  };
}

function roundResults(duel: DuelGame, names: readonly Named[]): Pick<Menu, "rows" | "total"> {
  const takers = duel.winners.map((winner) => (winner === "neither" ? VERSUS_RESULT.drawn : names[winner].name));
  return {
    rows: [
      ...takers.map((taker, round) => [VERSUS.round(round + 1), taker] as const),
      ...duel.duellists.map(
        (duellist, seat) => [VERSUS_RESULT.scoreOf(names[seat]), points(matchScore(duellist))] as const,
      ),
    ],
    total: roundsTotal(duel),
  };
}

/** How many of a crowd are listed. */
const PODIUM = 3;

function placings(duel: DuelGame, names: readonly Named[]): Pick<Menu, "rows" | "total"> {
  const placed = placesOf(duel).map((place, seat) => ({ place, ...names[seat] }));
  const own = placed.find(({ you }) => you);
  const best = placed.toSorted((a, b) => a.place - b.place).slice(0, PODIUM);
  return {
    rows: best.map(({ name, place }) => [name, String(place)] as const),
    total: own && [VERSUS_RESULT.place, VERSUS_RESULT.of(own.place, placed.length)],
  };
}

export function againstResult(context: MenuContext, session: Session): PagePlan {
  const game = session.match.game as SharedGame;
  const { tallies } = game;
  const names = session.lineup.occupants;
  const scores = pairOf((seat) => scoreOf(tallies[seat]));
  const lines = SCORE_LINES.filter((line) => tallies.some((tally) => tally[line]?.points)).map(
    (line) => [SCORE_LINE_NAMES[line], sideBySide(pairOf((seat) => tallies[seat][line]?.points ?? 0))] as const,
  );
  const margin = Math.abs(scores[0] - scores[1]);
  return {
    title: VERSUS.wins(winnerOf(game) ?? "neither", names),
    rows: [["", VERSUS_RESULT.both(names[0].name, names[1].name)], ...lines, [VERSUS_RESULT.score, sideBySide(scores)]],
    total: margin > 0 ? [VERSUS_RESULT.margin, points(margin)] : undefined,
    items: [rematchItem(context, session)],
  };
}

/** A new board and deal, with everyone in the same seat. A drawn board keeps its ground. */
function rematchItem(context: MenuContext, { request, match }: Session): Item {
  const again = { ...request, seed: context.host.unique() };
  return restartItem(VERSUS_RESULT.rematch, () => {
    if (request.kind === "practice") context.restart();
    else if (isCustom(request)) context.playBoard(again, match.start.board);
    else context.play(again);
  });
}
