import type { Request } from "../../catalog/request.ts";
import { impersonal, requestOf } from "../../catalog/request.ts";
import { writeCode } from "../../formats/links/link.ts";
import { FormatError } from "../../formats/parsing/error.ts";
import { type Attempt, type Challenge, MOST_NAME, playerName } from "../../formats/saves/challenge.ts";
import { isLevel } from "../../game/families.ts";
import type { Replay } from "../../game/replay.ts";
import type { Result } from "../../game/rules.ts";
import { sketchOfLevel } from "../../game/sketch.ts";
import { verifyReplay } from "../../game/verify.ts";
import { attemptLine, CHALLENGE, nameOf } from "../../messages/challenge.ts";
import { duration, points } from "../../messages/figures.ts";
import { RESULT } from "../../messages/result.ts";
import { leadOf } from "../play/race.ts";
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

/** Asks the sender's name, and shares the game. `answers` is the attempt that it was a race against. */
export function sendMenu(context: MenuContext, { request, replay }: Finished, answers?: Attempt): Menu {
  const { profile } = context;
  const { name } = profile.settings;
  const send = () =>
    share(context, { challenge: { attempt: attemptAt({ request, replay }, playerName(name)), answers } });
  return {
    kind: "page",
    title: answers ? CHALLENGE.sendBack : CHALLENGE.title,
    text: [CHALLENGE.about],
    entry: { label: CHALLENGE.name, value: name, most: MOST_NAME, set: (typed) => profile.change({ name: typed }) },
    items: [{ label: CHALLENGE.send, choose: send }, backItem(context)],
  };
}

/** What a challenge opens with: who sent it and how they did, and for an answer, who won. */
export function challengeMenu(context: MenuContext, challenge: Challenge): Menu {
  const { attempt, answers } = challenge;
  const request = requestOf(attempt.replay);
  const attempts = answers ? [attempt, answers] : [attempt];
  const results = attempts.map(({ replay }) => verifyReplay(replay).result);
  const title = answers
    ? CHALLENGE.answered(leadOf(request, results[0], results[1]), nameOf(attempt), nameOf(answers))
    : CHALLENGE.from(nameOf(attempt));
  return {
    kind: "page",
    title,
    ...(answers ? {} : toBeat(attempt, results[0])),
    text: [attempt.replay.title, ...attempts.map((made, at) => attemptLine(made, results[at])), CHALLENGE.terms],
    items: [
      { label: CHALLENGE.race, choose: () => race(context, attempt) },
      // Watching first would give the game away, unless the player has already played it.
      ...(answers ? [watchItem(context, attempt)] : []),
      backItem(context),
    ],
  };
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

export function raceItem(context: MenuContext, finished: Finished): Item {
  const attempt = attemptAt(finished, CHALLENGE.ownGhost);
  return { label: CHALLENGE.raceOwn, choose: () => race(context, attempt) };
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
  return { label: CHALLENGE.watch(nameOf(attempt)), choose: () => context.watch(attempt.replay) };
}

/** A game's own result, made to say who won if it ends a race. */
export function withRace<Own extends Pick<Menu, "title" | "text" | "items">>(
  context: MenuContext,
  { race: ended, request, match, booking }: Session,
  own: Own,
): Own {
  if (!ended || booking.runsOn) return own;
  const { attempt, ghost } = ended;
  const replay = match.replay();
  const sendBack = link(context, CHALLENGE.sendBack, () => sendMenu(context, { request, replay }, attempt));
  const retry: Item = { label: RESULT.retry, action: "restart", choose: () => race(context, attempt) };
  const lead = leadOf(request, match.result(0), ghost.result);
  const choices = [...(lead > 0 ? [retry, sendBack] : [sendBack, retry]), watchItem(context, attempt)];
  return {
    ...own,
    title: CHALLENGE.outcome(lead, nameOf(attempt)),
    text: [attemptLine(attempt, ghost.result), ...(own.text ?? [])],
    items: attempt.name === CHALLENGE.ownGhost ? [retry] : choices,
  };
}
