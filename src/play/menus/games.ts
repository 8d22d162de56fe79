import type { Lobby } from "../lobby.ts";
import type { Item, Menu } from "../menu.ts";
import type { Listed } from "../profile/archive.ts";
import { resultLine } from "../words/figures.ts";
import { backItem, link, saveItem } from "./parts.ts";
import { replayItems } from "./share.ts";

export function gamesMenu(lobby: Lobby): Menu {
  const { archive } = lobby;
  const review = (game: Listed) => lobby.menus.push(() => gameMenu(lobby, game));
  const list = (title: string, games: () => Listed[], choose: (game: Listed) => void): Item =>
    link(lobby, title, () => listMenu(lobby, title, games(), choose));
  return {
    kind: "page",
    title: "Games",
    items: [
      list(
        "Unfinished",
        () => archive.unfinished(),
        ({ id }) => lobby.resume(id),
      ),
      list("Recent", () => archive.recent(), review),
      list("Best", () => archive.bests().filter(({ assisted }) => !assisted), review),
      list("Best assisted", () => archive.bests().filter(({ assisted }) => assisted), review),
      link(lobby, "Open or import", openMenu, "A board, replay, code or profile"),
      {
        ...saveItem(lobby, "Export", "spillway-profile.json", () => archive.export()),
        detail: "Your whole profile, as a file",
      },
      backItem(lobby),
    ],
  };
}

function summary({ request, result, assisted }: Listed): string {
  return resultLine(request.mode, result, assisted);
}

function listMenu(lobby: Lobby, title: string, games: Listed[], choose: (game: Listed) => void): Menu {
  return {
    kind: "page",
    title,
    text: games.length === 0 ? ["None yet."] : undefined,
    items: [
      ...games.map((game) => ({ label: game.title, detail: summary(game), choose: () => choose(game) })),
      backItem(lobby),
    ],
  };
}

function gameMenu(lobby: Lobby, game: Listed): Menu {
  const replay = lobby.archive.load(game.id)?.replay;
  return {
    kind: "page",
    title: game.title,
    text: replay ? [summary(game)] : [summary(game), "Its replay is no longer kept."],
    items: [...(replay ? replayItems(lobby, () => replay) : []), backItem(lobby)],
  };
}

function openMenu(lobby: Lobby): Menu {
  const { host } = lobby;
  const how = host.pickFile
    ? "Paste it here, or drop a file on the page."
    : "Paste it, or the path of its file, into this window.";
  return {
    kind: "page",
    title: "Open or import",
    text: ["Spillway opens its own boards, replays, links, codes and profiles, and Net boards from other games.", how],
    takesPaste: true,
    items: [...(host.pickFile ? [{ label: "Choose a file", choose: () => host.pickFile?.() }] : []), backItem(lobby)],
  };
}
