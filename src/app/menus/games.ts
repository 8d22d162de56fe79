import { resultLine } from "../../messages/figures.ts";
import type { Listed } from "../../profile/profile.ts";
import type { MenuContext } from "./context.ts";
import { backItem, link, saveItem } from "./items.ts";
import type { Item, Menu } from "./menu.ts";
import { replayItems } from "./share.ts";

export function gamesMenu(context: MenuContext): Menu {
  const { profile } = context;
  const review = (game: Listed) => context.push(() => gameMenu(context, game));
  const list = (title: string, games: () => Listed[], choose: (game: Listed) => void): Item =>
    link(context, title, () => listMenu(context, title, games(), choose));
  return {
    kind: "page",
    title: "Games",
    items: [
      list(
        "Unfinished",
        () => profile.unfinished(),
        ({ id }) => context.resume(id),
      ),
      list("Recent", () => profile.recent(), review),
      list("Best", () => profile.bests().filter(({ assisted }) => !assisted), review),
      list("Best assisted", () => profile.bests().filter(({ assisted }) => assisted), review),
      link(context, "Open or import", openMenu, "A board, replay, code or profile"),
      {
        ...saveItem(context, "Export", "spillway-profile.json", () => profile.export()),
        detail: "Your whole profile, as a file",
      },
      backItem(context),
    ],
  };
}

function summary({ request, result, assisted }: Listed): string {
  return resultLine(request.mode, result, assisted);
}

function listMenu(context: MenuContext, title: string, games: Listed[], choose: (game: Listed) => void): Menu {
  return {
    kind: "page",
    title,
    text: games.length === 0 ? ["None yet."] : undefined,
    items: [
      ...games.map((game) => ({ label: game.title, detail: summary(game), choose: () => choose(game) })),
      backItem(context),
    ],
  };
}

function gameMenu(context: MenuContext, game: Listed): Menu {
  const replay = context.profile.load(game.id)?.replay;
  return {
    kind: "page",
    title: game.title,
    text: replay ? [summary(game)] : [summary(game), "Its replay is no longer kept."],
    items: [...(replay ? replayItems(context, () => replay) : []), backItem(context)],
  };
}

function openMenu(context: MenuContext): Menu {
  const { host } = context;
  const how = host.pickFile
    ? "Paste it here, or drop a file on the page."
    : "Paste it, or the path of its file, into this window.";
  return {
    kind: "page",
    title: "Open or import",
    text: ["Spillway opens its own boards, replays, links, codes and profiles, and Net boards from other games.", how],
    takesPaste: true,
    items: [...(host.pickFile ? [{ label: "Choose a file", choose: () => host.pickFile?.() }] : []), backItem(context)],
  };
}
