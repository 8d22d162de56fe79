// The tables of ratings, each player's page, and what a player may do with their own.

import { momentName } from "../../../messages/dates.ts";
import { RATINGS } from "../../../messages/tables.ts";
import { type Answer, type PlayerPage, POOLS, type Pool, type ServerApi } from "../../../online/api.ts";
import type { Server } from "../../services/host.ts";
import type { MenuContext } from "../context.ts";
import { choice, link } from "../items.ts";
import { ListPlace } from "../long-list.ts";
import type { Item } from "../menu.ts";
import { askForText, page, question } from "../pages.ts";
import type { Plot } from "../panel.ts";
import { Asking, apiFor, pagedTable, type TableItem, watchGame, whenDone } from "./answers.ts";
import { setTakingPart } from "./daily-sending.ts";

/** As many of the latest games as a plot has room for. */
const PLOTTED = 30;
const LONGEST_CODE = 60;

export function openRatings(context: MenuContext, server: Server): void {
  const api = apiFor(context, server);
  let pool: Pool = "people";
  let table = new Asking(context, api.ratings(pool));
  const place = new ListPlace();
  const show = (chosen: Pool) => {
    pool = chosen;
    table = new Asking(context, api.ratings(pool));
  };
  context.push(() => {
    const controls = [
      { label: RATINGS.own, choose: () => openOwnPage(context, server) },
      choice(RATINGS.pool, POOLS, pool, (name) => RATINGS.pools[name], show),
    ];
    const players = (table.value ?? []).map((row, before): TableItem => {
      const [figure, note] = RATINGS.figures(row);
      return {
        label: `${before + 1}. ${row.name}`,
        detail: RATINGS.standing(row),
        row: { place: before + 1, figure, detail: row.name, note, marked: false },
        choose: () => openPage(context, api, api.playerPage(row.player, pool)),
      };
    });
    const text = [table.value?.length === 0 ? RATINGS.none : RATINGS.about, ...table.lines];
    return page(context, { title: RATINGS.title, text, ...pagedTable(place, controls, players) });
  });
}

function openOwnPage(context: MenuContext, server: Server): void {
  const api = apiFor(context, server);
  const leave = () =>
    void whenDone(context, api.deleteSelf(), () => {
      setTakingPart(context, server, false);
      context.goHome();
      context.notify(RATINGS.deleted);
    });
  const itemsFor = (known: boolean) => [
    known && { label: RATINGS.move, detail: RATINGS.moveDetail, choose: () => showCode(context, server) },
    { label: RATINGS.recover, choose: () => askForCode(context, server) },
    known && link(context, RATINGS.leave, () => question(context, RATINGS.leaving, leave)),
  ];
  openPage(context, api, api.ownPage(), (known) =>
    link(
      context,
      RATINGS.manage,
      () => page(context, { title: RATINGS.manage, items: itemsFor(known) }),
      RATINGS.manageDetail,
    ),
  );
}

/** `own` gives the item that only the player's own page has, from whether the server knows them. */
function openPage(
  context: MenuContext,
  api: ServerApi,
  asked: Promise<Answer<PlayerPage>>,
  own?: (known: boolean) => Item,
): void {
  const player = new Asking(context, asked);
  const place = new ListPlace();
  context.push(() => {
    const { value } = player;
    const games = (value?.history ?? []).map((game) => ({
      label: RATINGS.game(game.outcome, game.rival),
      detail: `${RATINGS.change(game)} · ${momentName(game.finished, context.host.today())}`,
      group: game.outcome,
      choose: () => watchGame(context, api, game.game),
    }));
    return page(context, {
      wide: games.length > 0,
      title: value ? value.name : RATINGS.title,
      text: value ? [RATINGS.standing(value)] : player.lines,
      panel: value && value.history.length > 1 ? { kind: "plot", from: 0, to: 0, ...ratingPlot(value) } : undefined,
      items: [own?.(value !== undefined), ...place.items(games)],
    });
  });
}

function ratingPlot({ history }: PlayerPage): { plot: Plot; note: string } {
  const ratings = history
    .slice(0, PLOTTED)
    .map(({ rating }) => Math.round(rating))
    .reverse();
  const [least, most] = [Math.min(...ratings), Math.max(...ratings)];
  // The lowest keeps a little height, so that it still shows.
  const floor = least - Math.max(1, (most - least) / 5);
  const bars = ratings.map((rating) => ({ height: (rating - floor) / (most - floor), best: rating === most }));
  const caption = RATINGS.plot(ratings.length);
  return {
    plot: { bars, top: String(most), caption, summary: `${caption}: ${ratings.join(", ")}` },
    note: RATINGS.range(least, most),
  };
}

function showCode(context: MenuContext, server: Server): void {
  void whenDone(context, apiFor(context, server).newRecoveryCode(), ({ code }) => {
    const copyable = `${server.address}/#recover=${encodeURIComponent(code)}`;
    context.push(() => page(context, { title: RATINGS.code, text: RATINGS.codeHelp(code), copyable, scannable: true }));
  });
}

function askForCode(context: MenuContext, server: Server): void {
  const use = (typed: string) => {
    const [, address, code] = /^(?:(.*)#recover=)?(.*)$/is.exec(typed.trim()) ?? [];
    // No server is shown another's code, with which it could become the player there.
    if (address && address.replace(/\/$/, "") !== server.address) context.notify(RATINGS.otherServer);
    else offerRecovery(context, server, code);
  };
  const item = (typed: string) => ({ label: RATINGS.useCode, disabled: typed.trim() === "", choose: () => use(typed) });
  const entry = { label: RATINGS.code, value: "", most: server.address.length + LONGEST_CODE };
  askForText(context, { title: RATINGS.recover }, entry, item);
}

/** Whoever this device was is left behind, so it asks first, even when a link gave the code. */
export function offerRecovery(context: MenuContext, server: Server, code: string): void {
  const recover = () =>
    void whenDone(context, apiFor(context, server).recover(code), ({ name }) => {
      context.profile.change({ name });
      context.goHome();
      context.notify(RATINGS.recovered(name));
    });
  context.push(() => question(context, RATINGS.recovering, recover));
}
