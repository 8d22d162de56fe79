import type { Request } from "../../formats/save.ts";
import { DIFFICULTIES, type Difficulty } from "../../turning/board.ts";
import { CAMPAIGN_LENGTH } from "../campaign.ts";
import { LayingMatch } from "../laying-match.ts";
import type { Lobby } from "../lobby.ts";
import type { Match } from "../match.ts";
import type { Item, Menu } from "../menu.ts";
import type { TurningMatch } from "../turning-match.ts";
import { capitalised, duration, points } from "../words/figures.ts";
import { ending, tallyRows } from "../words/laying.ts";
import { campaignMenu } from "./campaign.ts";
import { dailyBoast } from "./daily.ts";
import { homeItem, link } from "./parts.ts";
import { copyItem, replayItems } from "./share.ts";

export function resultMenu(lobby: Lobby, match: LayingMatch | TurningMatch): Menu {
  const { recording, request } = match;
  const { table } = lobby;
  const own = match instanceof LayingMatch ? layingResult(lobby, match) : turningResult(lobby, match);
  const notes = [table.record && "A new best!", recording.assisted && "Assisted."].filter(Boolean).join(" ");
  const boast =
    request.daily && !table.runsOn ? [copyItem(lobby, "Copy result", dailyBoast(lobby, request.daily.date))] : [];
  return {
    ...own,
    kind: "result",
    text: [...(own.text ?? []), ...(notes ? [notes] : [])],
    items: [...boast, ...own.items, ...replayItems(lobby, () => recording.replay()), homeItem(lobby)],
    start: boast.length,
    back: () => lobby.goHome(),
  };
}

function layingResult(lobby: Lobby, match: LayingMatch): Omit<Menu, "kind"> {
  const { game, recording, request } = match;
  const { stars } = lobby.table;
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
    items: layingChoices(lobby, match),
  };
}

function layingChoices(lobby: Lobby, { game, request, recording }: LayingMatch): Item[] {
  const { table, host } = lobby;
  const retry: Item = { label: "Try again", action: "restart", choose: () => table.restart() };
  if (table.runsOn) return [{ label: "Next level", choose: () => table.nextLevel() }];
  if (request.custom || request.daily) return [retry];
  if (request.mode === "rush") {
    return [{ label: "Play again", action: "restart", choose: () => table.play({ ...request, seed: host.unique() }) }];
  }
  const level = recording.level + 1;
  const onward: Item = {
    label: "Next level",
    choose: () => table.play({ mode: "campaign", seed: host.unique(), level }),
  };
  return [...(game.cleared && level <= CAMPAIGN_LENGTH ? [onward] : []), retry, link(lobby, "Map", campaignMenu)];
}

function turningResult(lobby: Lobby, match: TurningMatch): Omit<Menu, "kind"> {
  const { game, par, request } = match;
  const fresh = (difficulty: Difficulty): Item => ({
    label: `New ${difficulty}`,
    action: difficulty,
    choose: () => lobby.table.play(puzzleLike(lobby, match, difficulty)),
  });
  const same = request.difficulty ?? "easy";
  return {
    title: par !== undefined && game.moves <= par ? "Solved in par" : "Solved",
    text: [capitalised(match.recording.title)],
    rows: [
      ["Moves", par === undefined ? String(game.moves) : `${game.moves} (par ${par})`],
      ["Time", duration(game.tick)],
    ],
    items: [same, ...DIFFICULTIES.filter((other) => other !== same)].map(fresh),
  };
}

/** A request for a new puzzle of the same kind as the one in hand. */
export function puzzleLike({ host }: Lobby, { request, recording }: Match, difficulty: Difficulty): Request {
  const { width, height, wrap } = recording.round.board.grid;
  const size = { width: Math.max(3, width), height: Math.max(3, height) };
  const net = request.mode === "net" ? { wrap, walls: request.walls } : {};
  return { mode: request.mode, seed: host.unique(), size, difficulty, ...net };
}
