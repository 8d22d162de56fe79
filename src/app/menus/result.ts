import { requestFor } from "../../catalog/boards.ts";
import { CAMPAIGN_LENGTH, chapterOf } from "../../catalog/chapters.ts";
import type { Request } from "../../catalog/request.ts";
import { isCustom } from "../../catalog/request.ts";
import { PLAY_LIMIT, ROUTE_LIMIT } from "../../formats/parsing/limits.ts";
import type { Family } from "../../game/families.ts";
import { familyOf } from "../../game/families.ts";
import { bonusFollows } from "../../game/run.ts";
import type { DuelGame } from "../../laying/duel/state.ts";
import { isContest } from "../../laying/level.ts";
import type { RouteGame } from "../../laying/route/game.ts";
import { scoreOf } from "../../laying/score.ts";
import type { LayingGame } from "../../laying/state.ts";
import { DAILY } from "../../messages/daily.ts";
import { capitalised, duration } from "../../messages/figures.ts";
import { RUSH } from "../../messages/menus.ts";
import { RESULT } from "../../messages/result.ts";
import { TUTORIAL } from "../../messages/tutorial.ts";
import { clamp } from "../../pipes/clamp.ts";
import { difficultiesOf, type NetDifficulty } from "../../turning/board.ts";
import type { TurningGame } from "../../turning/game.ts";
import type { Session } from "../play/session.ts";
import { campaignMenu } from "./campaign.ts";
import { withRace } from "./challenge.ts";
import type { MenuContext } from "./context.ts";
import { copyItem } from "./copying.ts";
import { dailyBoast, toDailyItem } from "./daily.ts";
import { firstDuelResult } from "./first-duel.ts";
import { fullStorageItems } from "./games.ts";
import { homeItem, link } from "./items.ts";
import { layingSummary } from "./laying-result.ts";
import type { Item, Menu } from "./menu.ts";
import { packChoices } from "./packs.ts";
import { everyLevelCleared, nextCampaignLevel } from "./progress.ts";
import { netMenu, routeMenu } from "./puzzles.ts";
import { reviewItems, secondTryItems } from "./review.ts";
import { chosenRush, newBonus, rushMenu } from "./rush.ts";
import { lessonResult } from "./school.ts";
import { replayItems } from "./share.ts";
import { againstResult, duelResult } from "./versus-result.ts";

const RESULTS: Record<Family, (context: MenuContext, session: Session) => Omit<Menu, "kind">> = {
  laying: layingResult,
  duel: duelResult,
  route: puzzleResult,
  turning: puzzleResult,
};

export function resultMenu(context: MenuContext, session: Session): Menu {
  const { match, request } = session;
  if (request.kind === "online" && context.visit) return context.visit.resultMenu();
  if (request.kind === "tutorial" && request.mode === "duel") return firstDuelResult(context, match.game as DuelGame);
  if (request.kind === "tutorial") return tutorialResult(context, match.game as LayingGame);
  const own = withRace(context, session, RESULTS[familyOf(request.mode)](context, session));
  const boast =
    request.daily && !session.booking.runsOn
      ? [copyItem(context, RESULT.copy, dailyBoast(context, request.daily.date))]
      : [];
  return {
    ...own,
    kind: "result",
    text: [
      ...(own.text ?? []),
      ...(match.assisted ? [RESULT.assisted] : []),
      ...(request.daily?.late ? [DAILY.late] : []),
      ...session.booking.notes,
    ],
    highlights: { ...own.highlights, best: session.booking.newBest },
    items: [
      ...(request.daily && !session.booking.runsOn ? [toDailyItem(context)] : []),
      ...(packChoices(context, session) ?? own.items),
      ...secondTryItems(context, session),
      ...reviewItems(context, () => match.replay(), request.mode, session.seat.number),
      ...fullStorageItems(context),
      ...boast,
      ...replayItems(context, () => match.replay(), session.booking.runsOn ? undefined : request),
      homeItem(context),
    ],
    back: () => context.goHome(),
  };
}

function layingResult(context: MenuContext, session: Session): Omit<Menu, "kind"> {
  const { match, request, seat } = session;
  const game = match.game as LayingGame;
  if (isContest(game.level)) return againstResult(context, session);
  const cleared = completesCampaign(context, session)
    ? RESULT.complete
    : RESULT.cleared(isCustom(request) ? undefined : match.level);
  return {
    ...layingSummary(game, match.result(0).score, seat.stars),
    title: game.level.drop ? RUSH.bonusOver : game.cleared ? cleared : RESULT.lost,
    items: layingChoices(context, session, game),
  };
}

/** Levels may be cleared in many orders. The last to be cleared for the first time ends the Campaign, as does its finale. */
function completesCampaign({ profile }: MenuContext, { request, match, booking: { newBest } }: Session): boolean {
  if (request.kind !== "campaign" || !everyLevelCleared(profile)) return false;
  const first = !newBest && profile.best(request, match.assisted)?.score === match.result(0).score;
  return first || match.level === CAMPAIGN_LENGTH;
}

function layingChoices(context: MenuContext, session: Session, game: LayingGame): Item[] {
  const { request, match } = session;
  const { host } = context;
  const retry: Item = { label: RESULT.retry, action: "restart", choose: () => context.restart() };
  if (session.booking.runsOn)
    return [{ label: bonusFollows(match) ? RUSH.bonus : RESULT.next, choose: () => context.nextLevel() }];
  if (isCustom(request) || request.daily) return [retry];
  if (request.chapter !== undefined) return afterChapter(context);
  if (request.mode === "rush") {
    return [
      { label: RESULT.again, action: "restart", choose: () => context.play({ ...request, seed: host.unique() }) },
      ...(request.kind === "run" && !request.players ? [link(context, RUSH.options, rushMenu)] : []),
    ];
  }
  const level = match.level + 1;
  const onward: Item = {
    label: RESULT.next,
    choose: () => context.play(requestFor("campaign", host.unique(), { level, queues: request.queues })),
  };
  const chapter = chapterOf(match.level);
  const bonus: Item = { label: RUSH.bonus, choose: () => context.play(newBonus(context, chapter)) };
  return [
    ...(game.cleared && chapterOf(level) > chapter ? [bonus] : []),
    ...(game.cleared && level <= CAMPAIGN_LENGTH ? [onward] : []),
    retry,
    link(context, RESULT.map, campaignMenu),
  ];
}

/** What follows the bonus round at a chapter's end. */
function afterChapter(context: MenuContext): Item[] {
  const level = nextCampaignLevel(context.profile);
  const onward = {
    label: RESULT.next,
    choose: () => context.play(requestFor("campaign", context.host.unique(), { level })),
  };
  return [...(everyLevelCleared(context.profile) ? [] : [onward]), link(context, RESULT.map, campaignMenu)];
}

function puzzleResult(context: MenuContext, session: Session): Omit<Menu, "kind"> {
  const { request, match } = session;
  const { par, stars } = session.seat;
  const game = match.game as TurningGame | RouteGame;
  const fresh = (difficulty: NetDifficulty): Item => ({
    label: RESULT.fresh(difficulty),
    action: difficulty,
    choose: () => context.play(puzzleLike(context, session, difficulty)),
  });
  const same = request.difficulty ?? "easy";
  return {
    title: match.begun ? RESULT.solved(par !== undefined && game.moves <= par) : RESULT.alreadySolved,
    text: [capitalised(match.heading.title)],
    stars,
    rows: [[RESULT.moves, String(game.moves)], ...(par === undefined ? [] : [[RESULT.par, String(par)] as const])],
    total: [RESULT.time, duration(game.tick)],
    highlights: { count: { from: 0, to: game.tick, words: duration } },
    items: [same, ...difficultiesOf(request.mode).filter((other) => other !== same)].map(fresh),
    ...lessonResult(context, request.lesson, request.mode === "route" ? routeMenu : netMenu),
  };
}

/** A request for a new puzzle of the same kind as the one in hand. */
export function puzzleLike({ host }: MenuContext, { request, match }: Session, difficulty: NetDifficulty): Request {
  const { width, height, wrap, tiling } = match.start.board.grid;
  const most = request.mode === "route" ? ROUTE_LIMIT.side : PLAY_LIMIT.side;
  const size = { width: clamp(width, 3, most), height: clamp(height, 3, most) };
  const { walls, outline, branching } = request;
  return requestFor(request.mode, host.unique(), { size, difficulty, grid: tiling, wrap, walls, outline, branching });
}

function tutorialResult(context: MenuContext, game: LayingGame): Menu {
  const campaign = { level: nextCampaignLevel(context.profile) };
  return {
    ...layingSummary(game, scoreOf(game.tally)),
    kind: "result",
    title: TUTORIAL.done,
    text: [TUTORIAL.whatNext],
    items: [
      { label: TUTORIAL.rush, choose: () => context.play(chosenRush(context)) },
      { label: TUTORIAL.campaign, choose: () => context.play(requestFor("campaign", context.host.unique(), campaign)) },
      homeItem(context),
    ],
    back: () => context.goHome(),
  };
}
