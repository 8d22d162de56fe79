import { dailyRequest } from "../../catalog/daily.ts";
import { impersonal, type Request, requestOf } from "../../catalog/request.ts";
import { isStandard } from "../../catalog/standard.ts";
import { writeCode } from "../../formats/links/link.ts";
import { type Attempt, type Challenge, MOST_NAME, playerName } from "../../formats/saves/challenge.ts";
import { isLevel } from "../../game/families.ts";
import { verifyReplay } from "../../game/match.ts";
import type { Replay } from "../../game/replay.ts";
import type { Result } from "../../game/rules.ts";
import { sketchOfLevel } from "../../game/sketch.ts";
import { attemptLine, CHALLENGE, MEASURES, photoFinish, racerOf, THE_PLAYER } from "../../messages/challenge.ts";
import { duration, points } from "../../messages/figures.ts";
import { REPLAY } from "../../messages/replay.ts";
import { RESULT } from "../../messages/result.ts";
import { leadOf, measureOf, raceOf } from "../play/race.ts";
import type { Session } from "../play/session.ts";
import type { MenuContext } from "./context.ts";
import { ifWritable, share } from "./copying.ts";
import { openDaily } from "./daily.ts";
import { link, restartItem } from "./items.ts";
import type { Item, Menu } from "./menu.ts";
import { type PagePlan, page } from "./pages.ts";

/** A finished game, and what was asked for. */
export interface Finished {
  readonly request: Request;
  readonly replay: Replay;
}

/** Whether there is anything in a game for someone else to race. */
export function canBeRaced(finished: Finished): boolean {
  return measureLine(finished) !== undefined;
}

function measureLine({ request, replay }: Finished): string | undefined {
  const measure = measureOf(request, replay.rounds[0].board);
  return measure && MEASURES[measure];
}

/** Asks the sender's name, and shares the game. `answers` is the attempt that it was a race against. */
export function sendMenu(context: MenuContext, finished: Finished, answers?: Attempt): Menu {
  const { profile } = context;
  const { name } = profile.settings;
  const send = () => share(context, { challenge: { attempt: attemptAt(finished, playerName(name)), answers } });
  return page(context, {
    title: answers ? CHALLENGE.sendBack : CHALLENGE.title,
    text: [CHALLENGE.about, measureLine(finished)],
    entry: { label: CHALLENGE.name, value: name, most: MOST_NAME, set: (typed) => profile.change({ name: typed }) },
    items: [{ label: CHALLENGE.send, choose: send }],
  });
}

/** What a challenge opens with: who sent it and how they did, and for an answer, who won. */
export function challengeMenu(context: MenuContext, { attempt, answers }: Challenge): Menu {
  const { replay } = attempt;
  const request = requestOf(replay);
  const title = CHALLENGE.from(racerOf(attempt));
  const measure = measureLine({ request, replay });
  const watch = watchItem(context, attempt);
  if (!measure) return page(context, { title, text: [replay.title, CHALLENGE.noRace], items: [watch] });
  const { result } = verifyReplay(replay);
  const answered = answers && answerTo(answers, attempt, result, request);
  const today = context.host.today();
  // All of a day's games have one seed.
  const spoils = request.seed === dailyRequest("rush", today).seed && !context.profile.daily(request.mode, today.date);
  return page(context, {
    title: answered?.title ?? title,
    ...(!answers && toBeat(attempt, result)),
    text: [
      replay.title,
      attemptLine(attempt, result),
      !isStandard(replay) && REPLAY.edited,
      answered?.line,
      answered?.margin,
      spoils && CHALLENGE.spoilsDaily,
      `${measure} ${CHALLENGE.terms}`,
    ],
    // Watching first would give the game away, unless the player has already played it.
    items: [
      spoils && { label: CHALLENGE.dailyFirst, choose: () => openDaily(context) },
      { label: CHALLENGE.race, choose: () => race(context, attempt) },
      answers && watch,
    ],
  });
}

/** An answer goes back to whoever played `first`. Unless their name tells them from the sender, they are "you". */
function answerTo(first: Attempt, answer: Attempt, result: Result, request: Request) {
  const racer = first.name && first.name !== answer.name ? racerOf(first) : THE_PLAYER;
  const theirs = verifyReplay(first.replay).result;
  const title = CHALLENGE.answered(leadOf(request, result, theirs), racerOf(answer), racer);
  return { title, line: attemptLine(first, theirs, racer), margin: marginOf(answer, result, theirs) };
}

/** Only a puzzle is won on time. */
function marginOf({ replay }: Attempt, one: Result, other: Result): string | undefined {
  return isLevel(replay.rounds[0].board) ? undefined : photoFinish(one, other);
}

/** A puzzle is not pictured, since that would be time to study it off the clock. A duel is not won on points. */
function toBeat({ replay: { mode, rounds } }: Attempt, { score, ticks }: Result): Pick<Menu, "total" | "highlights"> {
  const [{ board }] = rounds;
  if (!isLevel(board)) return { total: [CHALLENGE.toBeat, duration(ticks)], highlights: {} };
  const total = mode === "duel" ? undefined : ([CHALLENGE.toBeat, points(score)] as const);
  return { total, highlights: { picture: sketchOfLevel(board) } };
}

/** A replay from before version 3 does not name its request, which its save does. */
function attemptAt({ request, replay }: Finished, name: string): Attempt {
  return { name, replay: { ...replay, request: impersonal(request) } };
}

/** What a stored game offers by way of races: the answer to the one that it was, and one against itself. */
export function raceItems(context: MenuContext, finished: Finished): Item[] {
  if (!canBeRaced(finished)) return [];
  const rival = raceOf(finished.request)?.attempt;
  const own = { label: CHALLENGE.raceOwn, choose: () => race(context, { ...attemptAt(finished, ""), own: true }) };
  return rival && !rival.own ? [sendBackItem(context, finished, rival), watchItem(context, rival), own] : [own];
}

/** Whom a stored game was a race against, and who won. It has no `result` while it is unfinished. */
export function raceLine(request: Request, result?: Result): string | undefined {
  const raced = raceOf(request);
  return raced && CHALLENGE.listed(racerOf(raced.attempt), result && leadOf(request, result, raced.ghost.result));
}

function sendBackItem(context: MenuContext, finished: Finished, rival: Attempt): Item {
  return link(context, CHALLENGE.sendBack, () => sendMenu(context, finished, rival));
}

function race(context: MenuContext, attempt: Attempt): void {
  const [{ board, deal }] = attempt.replay.rounds;
  ifWritable(context, () => {
    const challenge = writeCode({ challenge: { attempt } });
    context.playBoard({ ...requestOf(attempt.replay), challenge }, board, deal);
  });
}

function watchItem(context: MenuContext, attempt: Attempt): Item {
  return { label: CHALLENGE.watch(racerOf(attempt)), choose: () => context.watch(attempt.replay) };
}

/** A game's own result, made to say who won if it ends a race. */
export function withRace(
  context: MenuContext,
  { race: ended, request, match, booking }: Session,
  own: PagePlan,
): PagePlan {
  if (!ended || booking.runsOn || !measureOf(request, match.start.board)) return own;
  const { attempt, ghost } = ended;
  const replay = match.replay();
  const sendBack = sendBackItem(context, { request, replay }, attempt);
  const retry = restartItem(RESULT.retry, () => race(context, attempt));
  const lead = leadOf(request, match.result(0), ghost.result);
  const choices = [...(lead > 0 ? [retry, sendBack] : [sendBack, retry]), watchItem(context, attempt)];
  return {
    ...own,
    title: CHALLENGE.outcome(lead, racerOf(attempt)),
    text: [marginOf(attempt, match.result(0), ghost.result), attemptLine(attempt, ghost.result), ...(own.text ?? [])],
    items: attempt.own ? [retry] : choices,
  };
}
