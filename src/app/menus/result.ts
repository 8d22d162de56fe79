import { CAMPAIGN_LENGTH } from "../../catalog/campaign.ts";
import type { Request } from "../../formats/saves/save.ts";
import type { LayingGame } from "../../laying/state.ts";
import { capitalised, duration, points } from "../../messages/figures.ts";
import { ending, tallyRows } from "../../messages/laying.ts";
import { DIFFICULTIES, type Difficulty } from "../../turning/board.ts";
import type { TurningSeat } from "../seats/turning-seat.ts";
import type { Session } from "../session.ts";
import { campaignMenu } from "./campaign.ts";
import type { MenuContext } from "./context.ts";
import { dailyBoast } from "./daily.ts";
import { homeItem, link } from "./items.ts";
import type { Item, Menu } from "./menu.ts";
import { copyItem, replayItems } from "./share.ts";

export function resultMenu(context: MenuContext, session: Session): Menu {
  const { recording, request, seat } = session;
  const own =
    seat.family === "laying" ? layingResult(context, session, seat.game) : turningResult(context, session, seat);
  const notes = [session.newBest && "A new best!", recording.assisted && "Assisted."].filter(Boolean).join(" ");
  const boast =
    request.daily && !session.runsOn ? [copyItem(context, "Copy result", dailyBoast(context, request.daily.date))] : [];
  return {
    ...own,
    kind: "result",
    text: [...(own.text ?? []), ...(notes ? [notes] : [])],
    items: [...boast, ...own.items, ...replayItems(context, () => recording.replay()), homeItem(context)],
    start: boast.length,
    back: () => context.goHome(),
  };
}

function layingResult(context: MenuContext, session: Session, game: LayingGame): Omit<Menu, "kind"> {
  const { recording, request, stars } = session;
  const next = stars && game.level.stars?.[stars - 1];
  const campaign = request.mode === "campaign";
  const finale = campaign && !request.custom && recording.level === CAMPAIGN_LENGTH;
  const cleared = finale ? "Campaign complete" : request.custom ? "Level cleared" : `Level ${recording.level} cleared`;
  return {
    title: game.cleared ? cleared : "Game over",
    text: [ending(game), ...(next ? [`The next star is at ${points(next)}.`] : [])],
    stars,
    rows: tallyRows(game.tally),
    total: [campaign || request.custom ? "Score" : `Score at level ${recording.level}`, points(recording.result.score)],
    items: layingChoices(context, session, game),
  };
}

function layingChoices(context: MenuContext, session: Session, game: LayingGame): Item[] {
  const { request, recording } = session;
  const { host } = context;
  const retry: Item = { label: "Try again", action: "restart", choose: () => context.restart() };
  if (session.runsOn) return [{ label: "Next level", choose: () => context.nextLevel() }];
  if (request.custom || request.daily) return [retry];
  if (request.mode === "rush") {
    return [
      { label: "Play again", action: "restart", choose: () => context.play({ ...request, seed: host.unique() }) },
    ];
  }
  const level = recording.level + 1;
  const onward: Item = {
    label: "Next level",
    choose: () => context.play({ mode: "campaign", seed: host.unique(), level }),
  };
  return [...(game.cleared && level <= CAMPAIGN_LENGTH ? [onward] : []), retry, link(context, "Map", campaignMenu)];
}

function turningResult(context: MenuContext, session: Session, { game, par }: TurningSeat): Omit<Menu, "kind"> {
  const { request, recording } = session;
  const fresh = (difficulty: Difficulty): Item => ({
    label: `New ${difficulty}`,
    action: difficulty,
    choose: () => context.play(puzzleLike(context, session, difficulty)),
  });
  const same = request.difficulty ?? "easy";
  return {
    title: par !== undefined && game.moves <= par ? "Solved in par" : "Solved",
    text: [capitalised(recording.title)],
    rows: [
      ["Moves", par === undefined ? String(game.moves) : `${game.moves} (par ${par})`],
      ["Time", duration(game.tick)],
    ],
    items: [same, ...DIFFICULTIES.filter((other) => other !== same)].map(fresh),
  };
}

/** A request for a new puzzle of the same kind as the one in hand. */
export function puzzleLike({ host }: MenuContext, { request, recording }: Session, difficulty: Difficulty): Request {
  const { width, height, wrap } = recording.round.board.grid;
  const size = { width: Math.max(3, width), height: Math.max(3, height) };
  const net = request.mode === "net" ? { wrap, walls: request.walls } : {};
  return { mode: request.mode, seed: host.unique(), size, difficulty, ...net };
}
