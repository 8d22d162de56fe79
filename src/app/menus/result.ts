import { bonusRequest } from "../../catalog/boards.ts";
import { CAMPAIGN_LENGTH, chapterOf } from "../../catalog/chapters.ts";
import { isCustom } from "../../catalog/request.ts";
import type { Options } from "../../formats/links/options.ts";
import { type Family, familyOf } from "../../game/families.ts";
import { bonusFollows } from "../../game/run.ts";
import { sketchOf } from "../../game/sketch.ts";
import type { DuelGame } from "../../laying/duel/state.ts";
import { isContest, scoreForNextStar } from "../../laying/level.ts";
import type { RouteGame } from "../../laying/route/game.ts";
import { scoreOf } from "../../laying/score.ts";
import { distanceOf, type LayingGame } from "../../laying/state.ts";
import { DAILY } from "../../messages/daily.ts";
import { capitalised, duration, points } from "../../messages/figures.ts";
import { ending, tallyRows } from "../../messages/laying.ts";
import { RUSH } from "../../messages/menus.ts";
import { RESULT } from "../../messages/result.ts";
import { TUTORIAL } from "../../messages/tutorial.ts";
import { completesCampaign, everyLevelCleared, nextCampaignLevel } from "../../profile/progress.ts";
import { difficultiesOf, type NetDifficulty } from "../../turning/board.ts";
import type { TurningGame } from "../../turning/game.ts";
import type { Session } from "../play/session.ts";
import { withRace } from "./challenge.ts";
import type { MenuContext } from "./context.ts";
import { copyItem } from "./copying.ts";
import { dailyBoast, toDailyItem } from "./daily.ts";
import { fullStorageItem } from "./games.ts";
import { link, type Maybe, present, restartItem } from "./items.ts";
import { campaignMenu, packChoices } from "./maps.ts";
import type { Item, Menu } from "./menu.ts";
import { type PagePlan, resultCard } from "./pages.ts";
import { netMenu, playPuzzleLike, routeMenu } from "./puzzles.ts";
import { reviewItem, secondTryItem } from "./review.ts";
import { chosenRush, rushMenu } from "./rush.ts";
import { lessonResult } from "./school.ts";
import { replayItems } from "./share.ts";
import { againstResult, duelResult, firstDuelResult } from "./versus-result.ts";

const RESULTS: Record<Family, (context: MenuContext, session: Session) => PagePlan> = {
  laying: layingResult,
  duel: duelResult,
  route: puzzleResult,
  turning: puzzleResult,
};

export function resultMenu(context: MenuContext, session: Session): Menu {
  const { match, request, booking } = session;
  if (request.kind === "online" && context.visit) return context.visit.resultMenu();
  if (request.kind === "tutorial" && request.mode === "duel") return firstDuelResult(context, match.game as DuelGame);
  if (request.kind === "tutorial") return tutorialResult(context, match.game as LayingGame);
  const own = withRace(context, session, RESULTS[familyOf(request.mode)](context, session));
  const daily = !booking.runsOn && request.daily;
  return resultCard(context, {
    ...own,
    text: [...(own.text ?? []), match.assisted && RESULT.assisted, request.daily?.late && DAILY.late, ...booking.notes],
    highlights: { ...own.highlights, best: booking.newBest },
    items: [
      daily && toDailyItem(context),
      ...(packChoices(context, session) ?? own.items ?? []),
      secondTryItem(context, session),
      reviewItem(context, () => match.replay(), request.mode, session.seat.number),
      fullStorageItem(context),
      daily && copyItem(context, RESULT.copy, dailyBoast(context, daily.date)),
      ...replayItems(context, () => match.replay(), booking.runsOn ? undefined : request),
    ],
  });
}

function layingResult(context: MenuContext, session: Session): PagePlan {
  const { match, request, seat } = session;
  const game = match.game as LayingGame;
  if (isContest(game.level)) return againstResult(context, session);
  const cleared = completesCampaign(context.profile, request, match, session.booking.newBest)
    ? RESULT.complete
    : RESULT.cleared(isCustom(request) ? undefined : match.level);
  return {
    ...layingSummary(game, match.result(0).score, seat.stars),
    title: game.level.drop ? RUSH.bonusOver : game.cleared ? cleared : RESULT.lost,
    items: layingChoices(context, session, game),
  };
}

/** All of a laying result but its title and its choices. `score` is the whole game's, of which this level is a part. */
function layingSummary(game: LayingGame, score: number, stars?: number): Omit<PagePlan, "title"> {
  const { level, tally, cleared } = game;
  const carried = score - scoreOf(tally);
  const nextStar = scoreForNextStar(level, stars ?? 0);
  const filled = distanceOf(game);
  const reach = { fraction: Math.min(1, filled / level.target), text: RESULT.reach(filled, level.target) };
  return {
    text: cleared ? (stars && nextStar ? [RESULT.toNextStar(nextStar - score, stars)] : []) : [ending(game)],
    stars: cleared ? stars : undefined,
    ...(!level.stars && { mostStars: 1 }),
    rows: present([carried > 0 && [RESULT.carried, points(carried)], ...tallyRows(tally)]),
    total: [RESULT.score, points(score)],
    highlights: {
      thresholds: level.stars && [RESULT.firstStar, ...level.stars.map(points)],
      count: { from: carried, to: score, words: points },
      picture: sketchOf(game),
      reach: cleared ? undefined : reach,
    },
  };
}

function layingChoices(context: MenuContext, { request, match, booking }: Session, game: LayingGame): Maybe<Item>[] {
  const { host, profile } = context;
  const retry = restartItem(RESULT.retry, () => context.restart());
  if (booking.runsOn)
    return [{ label: bonusFollows(match) ? RUSH.bonus : RESULT.next, choose: () => context.nextLevel() }];
  if (isCustom(request) || request.daily) return [retry];
  const map = link(context, RESULT.map, campaignMenu);
  const onTo = (options: Options) => ({ label: RESULT.next, choose: () => context.playNew("campaign", options) });
  // This was the bonus round at a chapter's end.
  if (request.chapter !== undefined)
    return [!everyLevelCleared(profile) && onTo({ level: nextCampaignLevel(profile) }), map];
  if (request.mode === "rush") {
    const again = restartItem(RESULT.again, () => context.play({ ...request, seed: host.unique() }));
    return [again, request.kind === "run" && !request.players && link(context, RUSH.options, rushMenu)];
  }
  const [level, chapter] = [match.level + 1, chapterOf(match.level)];
  const bonus = { label: RUSH.bonus, choose: () => context.play(bonusRequest(host.unique(), chapter)) };
  return [
    game.cleared && chapterOf(level) > chapter && bonus,
    game.cleared && level <= CAMPAIGN_LENGTH && onTo({ level, queues: request.queues }),
    retry,
    map,
  ];
}

function puzzleResult(context: MenuContext, session: Session): PagePlan {
  const { request, match } = session;
  const { par, stars } = session.seat;
  const game = match.game as TurningGame | RouteGame;
  const fresh = (difficulty: NetDifficulty): Item => ({
    label: RESULT.fresh(difficulty),
    action: difficulty,
    choose: () => playPuzzleLike(context, session, difficulty),
  });
  const same = request.difficulty ?? "easy";
  return {
    title: match.begun ? RESULT.solved(par !== undefined && game.moves <= par) : RESULT.alreadySolved,
    text: [capitalised(match.heading.title)],
    stars,
    rows: present([[RESULT.moves, String(game.moves)], par !== undefined && [RESULT.par, String(par)]]),
    total: [RESULT.time, duration(game.tick)],
    highlights: { count: { from: 0, to: game.tick, words: duration } },
    items: [same, ...difficultiesOf(request.mode).filter((other) => other !== same)].map(fresh),
    ...lessonResult(context, request.lesson, request.mode === "route" ? routeMenu : netMenu),
  };
}

function tutorialResult(context: MenuContext, game: LayingGame): Menu {
  const level = nextCampaignLevel(context.profile);
  return resultCard(context, {
    ...layingSummary(game, scoreOf(game.tally)),
    title: TUTORIAL.done,
    text: [TUTORIAL.whatNext],
    items: [
      { label: TUTORIAL.rush, choose: () => context.play(chosenRush(context)) },
      { label: TUTORIAL.campaign, choose: () => context.playNew("campaign", { level }) },
    ],
  });
}
