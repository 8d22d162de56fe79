import type { Request } from "../../catalog/request.ts";
import { impersonal, requestOf } from "../../catalog/request.ts";
import { isStandard } from "../../catalog/standard.ts";
import { writeCode } from "../../formats/links/link.ts";
import { FormatError } from "../../formats/parsing/error.ts";
import { type Attempt, type Challenge, MOST_NAME, playerName } from "../../formats/saves/challenge.ts";
import { isLevel } from "../../game/families.ts";
import { verifyReplay } from "../../game/match.ts";
import type { Replay } from "../../game/replay.ts";
import type { Result } from "../../game/rules.ts";
import { sketchOfLevel } from "../../game/sketch.ts";
import { attemptLine, CHALLENGE, MEASURES, racerOf, THE_PLAYER } from "../../messages/challenge.ts";
import { duration, points } from "../../messages/figures.ts";
import { REPLAY } from "../../messages/replay.ts";
import { RESULT } from "../../messages/result.ts";
import { leadOf, measureOf, raceOf } from "../play/race.ts";
import type { Session } from "../play/session.ts";
import type { MenuContext } from "./context.ts";
import { share } from "./copying.ts";
import { backItem, link } from "./items.ts";
import type { Item, Menu } from "./menu.ts";

/** A finished game, and what was asked for. */
export interface Finished {
  readonly request: Request;
  readonly replay: Replay;
}

/** Whether there is anything in a game for someone else to race. */
export function canBeRaced(finished: Finished): boolean {
  return measureLines(finished).length > 0;
}

function measureLines({ request, replay }: Finished): string[] {
  const measure = measureOf(request, replay.rounds[0].board);
  return measure ? [MEASURES[measure]] : [];
}

/** Asks the sender's name, and shares the game. `answers` is the attempt that it was a race against. */
export function sendMenu(context: MenuContext, { request, replay }: Finished, answers?: Attempt): Menu {
  const { profile } = context;
  const { name } = profile.settings;
  const send = () =>
    share(context, { challenge: { attempt: attemptAt({ request, replay }, playerName(name)), answers } });
  return {
    kind: "page",
    title: answers ? CHALLENGE.sendBack : CHALLENGE.title,
    text: [CHALLENGE.about, ...measureLines({ request, replay })],
    entry: { label: CHALLENGE.name, value: name, most: MOST_NAME, set: (typed) => profile.change({ name: typed }) },
    items: [{ label: CHALLENGE.send, choose: send }, backItem(context)],
  };
}

/** What a challenge opens with: who sent it and how they did, and for an answer, who won. */
export function challengeMenu(context: MenuContext, challenge: Challenge): Menu {
  const { attempt, answers } = challenge;
  const request = requestOf(attempt.replay);
  const { replay } = attempt;
  const sender = racerOf(attempt);
  if (!canBeRaced({ request, replay })) {
    const items = [watchItem(context, attempt), backItem(context)];
    return { kind: "page", title: CHALLENGE.from(sender), text: [replay.title, CHALLENGE.noRace], items };
  }
  const { result } = verifyReplay(replay);
  const answered = answers && answerTo(answers, attempt, result, request);
  return {
    kind: "page",
    title: answered?.title ?? CHALLENGE.from(sender),
    ...(answers ? {} : toBeat(attempt, result)),
    text: [
      replay.title,
      attemptLine(attempt, result),
      ...(isStandard(replay) ? [] : [REPLAY.edited]),
      ...(answered ? [answered.line] : []),
      [...measureLines({ request, replay }), CHALLENGE.terms].join(" "),
    ],
    items: [
      { label: CHALLENGE.race, choose: () => race(context, attempt) },
      // Watching first would give the game away, unless the player has already played it.
      ...(answers ? [watchItem(context, attempt)] : []),
      backItem(context),
    ],
  };
}

/** An answer goes back to whoever played `first`. Unless their name tells them from the sender, they are "you". */
function answerTo(first: Attempt, answer: Attempt, result: Result, request: Request) {
  const racer = first.name && first.name !== answer.name ? racerOf(first) : THE_PLAYER;
  const theirs = verifyReplay(first.replay).result;
  const title = CHALLENGE.answered(leadOf(request, result, theirs), racerOf(answer), racer);
  return { title, line: attemptLine(first, theirs, racer) };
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
  const request = requestOf(attempt.replay);
  const [{ board, deal }] = attempt.replay.rounds;
  try {
    context.playBoard({ ...request, challenge: writeCode({ challenge: { attempt } }) }, board, deal);
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    context.notify(error.message);
  }
}

function watchItem(context: MenuContext, attempt: Attempt): Item {
  return { label: CHALLENGE.watch(racerOf(attempt)), choose: () => context.watch(attempt.replay) };
}

/** A game's own result, made to say who won if it ends a race. */
export function withRace<Own extends Pick<Menu, "title" | "text" | "items">>(
  context: MenuContext,
  { race: ended, request, match, booking }: Session,
  own: Own,
): Own {
  if (!ended || booking.runsOn || !measureOf(request, match.start.board)) return own;
  const { attempt, ghost } = ended;
  const replay = match.replay();
  const sendBack = sendBackItem(context, { request, replay }, attempt);
  const retry: Item = { label: RESULT.retry, action: "restart", choose: () => race(context, attempt) };
  const lead = leadOf(request, match.result(0), ghost.result);
  const choices = [...(lead > 0 ? [retry, sendBack] : [sendBack, retry]), watchItem(context, attempt)];
  return {
    ...own,
    title: CHALLENGE.outcome(lead, racerOf(attempt)),
    text: [attemptLine(attempt, ghost.result), ...(own.text ?? [])],
    items: attempt.own ? [retry] : choices,
  };
}
