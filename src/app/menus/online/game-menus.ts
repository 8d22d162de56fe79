// The menu over a game in a room, which never pauses it, and the result that follows.

import { YOU } from "../../../messages/names.ts";
import { memberName, ONLINE_PLAY, ONLINE_RESULT, ROOM } from "../../../messages/online.ts";
import { VERSUS_RESULT } from "../../../messages/result.ts";
import { SETTINGS } from "../../../messages/settings.ts";
import { SHARE } from "../../../messages/sharing.ts";
import { VERSUS } from "../../../messages/versus.ts";
import type { RemoteGame } from "../../../online/client.ts";
import type { Message } from "../../../online/messages.ts";
import { link } from "../items.ts";
import type { Menu } from "../menu.ts";
import { page, resultCard } from "../pages.ts";
import { settingsMenu } from "../settings.ts";
import { roomMenu, roomNews, talkItem, turnItems } from "./room-menu.ts";
import type { OnlineSession } from "./session.ts";
import { leaveItem, type Stay } from "./stay.ts";

/** How many places a result lists, besides the player's own. */
const PLACES_LISTED = 5;

export function inGameMenu(stay: Stay): Menu {
  const { context, client } = stay;
  const plays = client.game?.opening.seat !== undefined;
  const stillIn = plays && !(context.session as OnlineSession).isOut;
  const resign = () => {
    client.send({ type: "resign" });
    context.closeMenus();
  };
  return page(context, {
    title: ONLINE_PLAY.menu,
    text: [ONLINE_PLAY.goesOn],
    items: [
      { label: ONLINE_PLAY.back, action: "pause", choose: () => context.back() },
      ...(plays ? [] : turnItems(stay)),
      talkItem(stay, plays, () => context.closeMenus()),
      !plays && link(context, ROOM.room, () => roomMenu(stay)),
      link(context, SETTINGS.title, settingsMenu),
      stillIn && { label: ONLINE_PLAY.resign, detail: ONLINE_PLAY.leaveLoses, choose: resign },
    ],
    last: { ...leaveItem(stay), detail: stillIn ? ONLINE_PLAY.leaveLoses : undefined },
  });
}

export function onlineResult(stay: Stay, session: OnlineSession): Menu {
  const { game } = session;
  const { context, client } = stay;
  const ending = game.ending as Message<"ended">;
  const { seat } = game.opening;
  const [title, ...text] = ending.void
    ? ONLINE_RESULT.voids[ending.void]
    : [titleOf(game, ending), session.inCrowd && ONLINE_RESULT.byLasting];
  const rating = seat === undefined ? undefined : ending.ratings?.[seat];
  const toRoom = () => context.push(() => roomMenu(stay));
  return resultCard(context, {
    title,
    text: [...text, rating && ONLINE_RESULT.rating(rating), ending.pending && ONLINE_RESULT.pending, roomNews(stay)],
    rows: placeRows(game, ending),
    total: runningScore(stay, game),
    items: [
      ...turnItems(stay, seat === undefined ? undefined : ROOM.forRematch),
      talkItem(stay, seat !== undefined),
      !ending.void && { label: SHARE.watch, choose: () => context.watch(session.ownReplay()) },
      client.room?.kind === "friends" && { label: ROOM.room, choose: toRoom },
    ],
    last: leaveItem(stay),
    back: toRoom,
  });
}

function titleOf({ opening: { choice, players, seat } }: RemoteGame, { placings }: Message<"ended">): string {
  const winner = placings.findIndex(({ outcome }) => outcome === "won");
  if (choice.contest === "together") return ONLINE_RESULT.together(winner >= 0);
  const names = players.map((player, each) => ({ name: memberName(player), you: each === seat }));
  return VERSUS.wins(winner < 0 ? "neither" : winner, names);
}

function placeRows({ opening, progress }: RemoteGame, { placings }: Message<"ended">): [string, string][] {
  return [...placings.entries()]
    .sort(([, a], [, b]) => a.place - b.place)
    .filter(([seat], at) => at < PLACES_LISTED || seat === opening.seat)
    .map(([seat, placing]) => {
      const name = seat === opening.seat ? YOU : memberName(opening.players[seat]);
      const label = opening.choice.contest === "together" ? name : ONLINE_RESULT.place(placing.place, name);
      return [label, ONLINE_RESULT.figure(placing, progress?.[seat])];
    });
}

/** Of a pair, the games that each has won, the player's own first. In a crowd, the player's points. */
function runningScore({ client }: Stay, { opening: { players, seat, choice } }: RemoteGame): Menu["total"] {
  const { me, room } = client;
  if (players.length > 2) return seat === undefined ? undefined : [ONLINE_RESULT.points, String(me?.points ?? 0)];
  const wins = players.map(({ member }) => room?.members.find(({ id }) => id === member)?.wins ?? 0);
  if (choice.contest === "together") return [ONLINE_RESULT.cleared, String(wins[seat ?? 0])];
  return [ONLINE_RESULT.runningScore, VERSUS_RESULT.tally(seat === 1 ? wins.toReversed() : wins)];
}
