import type { Replay } from "../../game/replay.ts";
import { momentName } from "../../messages/dates.ts";
import { GAMES, INSTALLING } from "../../messages/games.ts";
import { erasureWarning } from "../../messages/keeping.ts";
import { packTitle } from "../../messages/packs.ts";
import { standingLine } from "../../messages/records.ts";
import type { Listed } from "../../profile/profile.ts";
import { MOST_RECENT } from "../../profile/saved-games.ts";
import { raceItems, raceLine } from "./challenge.ts";
import type { MenuContext } from "./context.ts";
import { saveItem } from "./copying.ts";
import { link, type Maybe, present } from "./items.ts";
import { askToDelete, type Kept, ListPlace, openClearing } from "./long-list.ts";
import type { Item, Menu } from "./menu.ts";
import { page } from "./pages.ts";
import { reviewItem } from "./review.ts";
import { replayItems } from "./share.ts";

export function gamesMenu(context: MenuContext): Menu {
  const { host } = context;
  const installing = () =>
    page(context, { title: INSTALLING.title, text: INSTALLING.steps, items: [exportItem(context)] });
  return page(context, {
    title: GAMES.title,
    text: [host.mayErase?.() && erasureWarning(false)],
    items: [
      fullStorageItem(context),
      { label: GAMES.unfinished, sign: "play", choose: () => openList(context, false) },
      { label: GAMES.recent, sign: "clock", choose: () => openList(context, true) },
      { ...link(context, GAMES.open, openMenu, GAMES.openDetail), sign: "import" },
      exportItem(context),
      host.installsApart && link(context, INSTALLING.title, installing, INSTALLING.detail),
    ],
  });
}

function exportItem(context: MenuContext): Item {
  const item = saveItem(context, GAMES.export, "spillway-profile.json", () => context.profile.export());
  // An export made before the store had shown every game would be short of them.
  return { ...item, sign: "export", detail: GAMES.exportDetail, choose: () => context.profile.whenLoaded(item.choose) };
}

function keptGame({ host }: MenuContext, game: Listed, finished: boolean): Kept & { readonly game: Listed } {
  const { id, title, request, result, playedAt, forked, imported } = game;
  const parts = [
    raceLine(request, finished ? result : undefined),
    standingLine(game, finished),
    momentName(playedAt, host.today()),
    forked && GAMES.forked,
    imported && GAMES.imported,
  ];
  return { id, game, label: title, detail: parts.filter(Boolean).join(" · "), group: request.mode };
}

function keptGames(context: MenuContext, finished: boolean) {
  const games = finished ? context.profile.recent() : context.profile.unfinished();
  return games.map((game) => keptGame(context, game, finished));
}

function deletableGames(context: MenuContext, finished: boolean) {
  const { profile, host } = context;
  const games = finished ? profile.recent() : profile.droppable(host.today().date);
  return games.map((game) => keptGame(context, game, finished));
}

/** More games than this stand in two columns. */
const SHORT_LIST = 6;

function openList(context: MenuContext, finished: boolean): void {
  const [title, about] = finished ? [GAMES.recent, GAMES.rolling(MOST_RECENT)] : [GAMES.unfinished, GAMES.kept];
  const place = new ListPlace();
  const open = (game: Listed) => (finished ? context.push(() => gameMenu(context, game)) : context.resume(game.id));
  const deletable = () => deletableGames(context, finished);
  const clear = () => openClearing(context, GAMES.deleteSome, deletable, (ids) => context.profile.delete(...ids));
  context.push(() => {
    const games = keptGames(context, finished).map(({ game, ...kept }) => ({ ...kept, choose: () => open(game) }));
    return page(context, {
      title,
      text: [games.length === 0 ? GAMES.none : about],
      wide: games.length > SHORT_LIST,
      items: [...place.items(games), deletable().length > 0 && { label: GAMES.deleteSome, choose: clear }],
    });
  });
}

/** A finished game. */
export function gameMenu(context: MenuContext, game: Listed): Menu {
  const { request } = game;
  const replay = context.profile.load(game.id)?.replay;
  const remove = () => {
    context.profile.delete(game.id);
    context.back();
  };
  const itemsFor = (replay: Replay) => [
    ...replayItems(context, () => replay, request),
    reviewItem(context, () => replay, request.mode, request.seat),
    ...raceItems(context, { request, replay }),
    { label: GAMES.delete, choose: () => askToDelete(context, game.title, remove) },
  ];
  const text = [keptGame(context, game, true).detail, !replay && GAMES.noReplay];
  return page(context, { title: game.title, text, items: replay && itemsFor(replay) });
}

/** While nothing more can be saved, the way to make room. */
export function fullStorageItem(context: MenuContext): Maybe<Item> {
  return context.profile.refusal === "full" && link(context, GAMES.full, storageMenu, GAMES.fullDetail);
}

function storageMenu(context: MenuContext): Menu {
  const { profile } = context;
  const remove = (ids: readonly string[]) => {
    for (const id of ids) profile.packs.delete(id);
    profile.delete(...ids);
    profile.afterSaving(() => {
      context.refresh();
      context.notify(profile.saved ? GAMES.roomAgain : GAMES.stillFull);
    });
  };
  const clear = () => openClearing(context, GAMES.clear, () => clearable(context), remove);
  return page(context, {
    title: profile.saved ? GAMES.storage : GAMES.full,
    text: [profile.saved ? GAMES.roomAgain : GAMES.unsaved],
    items: [exportItem(context), { label: GAMES.clear, choose: clear }],
  });
}

/** Every game and pack, the biggest first. */
function clearable(context: MenuContext): Kept[] {
  const { profile, session } = context;
  const tabled = profile.tabled();
  const games = [true, false].flatMap((finished) =>
    deletableGames(context, finished).map((kept): Kept => ({ ...kept, group: finished ? "recent" : "unfinished" })),
  );
  const packs = profile.packs
    .list()
    .map((pack): Kept => ({ id: pack.id, label: packTitle(pack), detail: GAMES.pack(pack.draft), group: "packs" }));
  return [...games, ...packs]
    .filter(({ id }) => id !== session?.slot.id)
    .map((kept) => ({ ...kept, size: profile.sizeOf(kept.id) }))
    .sort((one, other) => other.size - one.size)
    .map(({ size, detail, ...kept }) => ({
      ...kept,
      detail: present([GAMES.size(size), detail, tabled.has(kept.id) && GAMES.holdsRecord]).join(" · "),
    }));
}

function openMenu(context: MenuContext): Menu {
  return page(context, {
    title: GAMES.open,
    text: [GAMES.opens, context.host.pickFile ? GAMES.howInPage : GAMES.howInTerminal],
    takesPaste: true,
    items: [pickFileItem(context)],
  });
}

export function pickFileItem({ host }: MenuContext): Maybe<Item> {
  return host.pickFile && { label: GAMES.pickFile, choose: () => host.pickFile?.() };
}
