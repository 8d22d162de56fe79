import { momentName } from "../../messages/dates.ts";
import { MAY_BE_ERASED } from "../../messages/keeping.ts";
import { GAMES, standingLine } from "../../messages/records.ts";
import type { Listed } from "../../profile/profile.ts";
import { raceItems, raceLine } from "./challenge.ts";
import type { MenuContext } from "./context.ts";
import { backItem, link, saveItem } from "./items.ts";
import type { Item, Menu } from "./menu.ts";
import { replayItems } from "./share.ts";

export function gamesMenu(context: MenuContext): Menu {
  const { profile, host } = context;
  return {
    kind: "page",
    title: GAMES.title,
    text: host.mayErase?.() ? [MAY_BE_ERASED] : [],
    items: [
      { ...link(context, GAMES.unfinished, unfinishedMenu), sign: "play" },
      { ...link(context, GAMES.recent, recentMenu), sign: "clock" },
      { ...link(context, GAMES.open, openMenu, GAMES.openDetail), sign: "import" },
      {
        ...saveItem(context, GAMES.export, "spillway-profile.json", () => profile.export()),
        sign: "export",
        detail: GAMES.exportDetail,
      },
      backItem(context),
    ],
  };
}

function summary({ host }: MenuContext, { request, result, assisted, playedAt }: Listed, finished: boolean): string {
  const race = raceLine(request, finished ? result : undefined);
  const parts = [race, standingLine(request, result, assisted, finished), momentName(playedAt, host.today())];
  return parts.filter(Boolean).join(" · ");
}

function listMenu(context: MenuContext, title: string, items: Item[]): Menu {
  return { kind: "page", title, text: items.length === 0 ? [GAMES.none] : [], items: [...items, backItem(context)] };
}

function unfinishedMenu(context: MenuContext): Menu {
  const { profile, host } = context;
  const item = (game: Listed, choose: () => void) => ({
    label: game.title,
    detail: summary(context, game, false),
    choose,
  });
  // Deleting today's Daily would be a way to a second first try.
  const deletable = () => profile.unfinished().filter(({ request }) => request.daily?.date !== host.today().date);
  const deletions = () => deletable().map((game) => item(game, () => askToDelete(context, game, false)));
  return listMenu(context, GAMES.unfinished, [
    ...profile.unfinished().map((game) => item(game, () => context.resume(game.id))),
    ...(deletable().length > 0
      ? [link(context, GAMES.deleteOne, () => listMenu(context, GAMES.deleteOne, deletions()))]
      : []),
  ]);
}

function recentMenu(context: MenuContext): Menu {
  const item = (game: Listed) => link(context, game.title, () => gameMenu(context, game), summary(context, game, true));
  return listMenu(context, GAMES.recent, context.profile.recent().map(item));
}

/** A finished game. */
export function gameMenu(context: MenuContext, game: Listed): Menu {
  const { request } = game;
  const replay = context.profile.load(game.id)?.replay;
  const deletion = { label: GAMES.delete, choose: () => askToDelete(context, game, true) };
  return {
    kind: "page",
    title: game.title,
    text: [summary(context, game, true), ...(replay ? [] : [GAMES.noReplay])],
    items: [
      ...(replay
        ? [...replayItems(context, () => replay, request), ...raceItems(context, { request, replay }), deletion]
        : []),
      backItem(context),
    ],
  };
}

function askToDelete(context: MenuContext, game: Listed, finished: boolean): void {
  const remove = () => {
    context.profile.delete(game.id);
    context.back();
    // A finished game's own page lies between the question and the list.
    if (finished) context.back();
  };
  context.push(() => ({
    kind: "page",
    title: GAMES.askDelete(game.title),
    text: [summary(context, game, finished), GAMES.deleting(finished)],
    items: [
      { label: GAMES.keep, action: "no", choose: () => context.back() },
      { label: GAMES.delete, action: "yes", choose: remove },
    ],
  }));
}

function openMenu(context: MenuContext): Menu {
  const { host } = context;
  return {
    kind: "page",
    title: GAMES.open,
    text: [GAMES.opens, host.pickFile ? GAMES.howInPage : GAMES.howInTerminal],
    takesPaste: true,
    items: [...(host.pickFile ? [{ label: GAMES.pickFile, choose: () => host.pickFile?.() }] : []), backItem(context)],
  };
}
