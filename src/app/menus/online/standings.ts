// How a room's players stand: as a page, as a file for a spreadsheet, and as a poster for a projector.

import { memberName, ONLINE_PLAY, ONLINE_RESULT, ROOM } from "../../../messages/online.ts";
import type { RemoteGame, RoomClient } from "../../../online/client.ts";
import type { MemberState, RoomState } from "../../../online/messages.ts";
import type { MenuContext, Poster } from "../context.ts";
import { saveItem } from "../copying.ts";
import { link } from "../items.ts";
import type { Item, Menu } from "../menu.ts";
import { page } from "../pages.ts";
import { roomIn, type Stay, wordsFor } from "./stay.ts";

/** All who have a seat or a score, best first. Equals share a place. */
function standingsOf({ members }: RoomState): (MemberState & { readonly place: number })[] {
  const players = members.filter(({ role, games }) => role === "seated" || games > 0);
  const order = (a: MemberState, b: MemberState) => b.points - a.points || b.wins - a.wins;
  return players
    .toSorted(order)
    .map((player) => ({ ...player, place: 1 + players.filter((other) => order(other, player) < 0).length }));
}

export function standingsItem(stay: Stay): Item {
  return link(stay.context, ROOM.standings, (context) => standingsMenu(context, roomIn(stay)));
}

function standingsMenu(context: MenuContext, room: RoomState): Menu {
  const rows = standingsOf(room).map((player): [string, string] => [
    ONLINE_RESULT.place(player.place, memberName(player)),
    `${ROOM.points(player.points)} · ${ROOM.standing(player, false)}`,
  ]);
  const save = saveItem(context, ROOM.saveStandings, "spillway-standings.csv", () => standingsCsv(room));
  return page(context, { title: ROOM.standings, rows, items: [save] });
}

/** The byte-order mark is how a spreadsheet knows that it is UTF-8. */
function standingsCsv(room: RoomState): string {
  const rows = standingsOf(room).map((player) => [
    player.place,
    csvText(memberName(player)),
    player.points,
    player.wins,
    player.games,
  ]);
  return `\ufeff${[ROOM.columns, ...rows].map((row) => `${row.join(",")}\r\n`).join("")}`;
}

/**
 * A spreadsheet runs a cell that starts with one of these signs, unless an apostrophe comes first. Where it takes
 * semicolons to part the cells, one may also start after a semicolon.
 */
function csvText(text: string): string {
  return `"${text.replace(/(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'").replaceAll('"', '""')}"`;
}

/** Each racer's progress, the furthest first, and their times once it has ended. */
export function raceRows({ opening, progress = [], ending }: RemoteGame): Poster["rows"] {
  const place = (seat: number) => ending?.placings[seat]?.place ?? -(progress[seat] ?? 0);
  return [...opening.players.entries()]
    .sort(([a], [b]) => place(a) - place(b))
    .map(([seat, player]) => {
      const [percent = 0, placing] = [progress[seat], ending?.placings[seat]];
      const figure = placing ? ONLINE_RESULT.figure(placing, percent) : ONLINE_PLAY.progress(percent);
      return { name: memberName(player), figure, fraction: percent / 100 };
    });
}

export function posterOf({ room, welcome, game, playing }: RoomClient): Poster | undefined {
  if (!room || !welcome) return undefined;
  const link = welcome.invitation;
  if (playing && game?.progress) return { link, heading: wordsFor(game.opening.choice).name, rows: raceRows(game) };
  const rows = standingsOf(room).map((player) => ({
    name: player.games > 0 ? ONLINE_RESULT.place(player.place, memberName(player)) : memberName(player),
    figure: player.games > 0 ? String(player.points) : player.ready && !playing ? ROOM.ready : "",
  }));
  return { link, heading: room.members.some(({ games }) => games > 0) ? ROOM.standings : ROOM.members, rows };
}
