// A room between games, and the pages that lead off it.

import { MOST_NAME, playerName } from "../../../formats/saves/challenge.ts";
import { labelled, ONLINE, ONLINE_PLAY, ONLINE_RESULT, PHRASE_WORDS, ROOM } from "../../../messages/online.ts";
import { type MemberState, PHRASES } from "../../../online/messages.ts";
import type { Portrait } from "../../play/scoreboard.ts";
import type { MenuContext } from "../context.ts";
import { backItem, link, toggle } from "../items.ts";
import type { Item, ItemSign, Menu } from "../menu.ts";
import { gameChoices } from "./choices.ts";
import { nameOf } from "./identity.ts";
import { raceRows, standingsMenu } from "./standings.ts";
import type { Stay } from "./stay.ts";
import { isHost, isMuted, roomIn, rungOf, seatedIn, wordsFor } from "./stay.ts";

/** With more members than this, the room sums them up, and lists them on a page of their own. */
const MOST_ROWS = 6;

export function roomMenu(stay: Stay): Menu {
  const { context, client } = stay;
  const room = roomIn(stay);
  const { name, detail } = wordsFor(room.choice);
  const crowded = room.members.length > MOST_ROWS;
  const friends = room.kind === "friends";
  const page = (offered: boolean, label: string, sign: ItemSign, menu: (stay: Stay) => Menu): Item[] =>
    offered ? [{ ...link(context, label, () => menu(stay)), sign }] : [];
  return {
    kind: "page",
    title: friends ? name : ROOM.quick,
    text: [`${room.own ? ROOM.ownName(room.own) : detail}. ${roomNews(stay)}`],
    rows: stay.projecting ? [] : crowded ? crowdRows(stay) : room.members.map((member) => memberRow(stay, member)),
    portraits: crowded ? undefined : room.members.map((member) => portraitOf(stay, member)),
    wide: !stay.projecting,
    items: [
      ...turnItems(stay).map((item): Item => ({ ...item, sign: "play" })),
      ...page(friends, ROOM.invite, "share", invitationMenu),
      ...page(isHost(stay), ROOM.game, "settings", gameChoices),
      ...page(friends && (crowded || room.choice.seats > 2), ROOM.standings, "podium", standingsMenu),
      ...page(friends || client.me?.role === "seated", ROOM.say, "talk", talkMenu),
      ...page(friends, ROOM.more, "tools", moreMenu),
      { label: ROOM.leave, sign: "home", choose: () => context.goHome() },
    ],
  };
}

/** Whoever is not ready to play is asleep. */
function portraitOf({ client }: Stay, member: MemberState): Portrait {
  const awake = member.role === "seated" && (member.ready || client.playing);
  return { corner: member === client.me ? 0 : 1, rung: rungOf(member), mood: awake ? "calm" : "asleep" };
}

/** The leaders of a race that is being watched, or else how many are here. */
function crowdRows(stay: Stay): (readonly [string, string])[] {
  const { client } = stay;
  const room = roomIn(stay);
  const seated = seatedIn(room);
  const others = room.members.filter(({ role }) => role === "waiting" || role === "watching").length + room.unlisted;
  if (client.playing && client.game?.progress) return raceRows(client.game).map(({ name, figure }) => [name, figure]);
  return [ROOM.summary(seated.length, seated.filter(({ ready }) => ready).length, others)];
}

/** A watcher follows a race here, and sees how it ended. */
function memberRow({ client }: Stay, member: MemberState): readonly [string, string] {
  const { room, game, me } = client;
  const name = ROOM.member(member, member === me, member.id === room?.host);
  const seat = game?.opening.players.findIndex((player) => player.member === member.id) ?? -1;
  const standing = ROOM.standing(member, seat >= 0 && client.playing);
  const [progress, placing] = [game?.progress?.[seat], game?.ending?.placings[seat]];
  if (progress === undefined || game?.match) return [name, standing];
  return [name, `${placing ? ONLINE_RESULT.figure(placing, progress) : ONLINE_PLAY.progress(progress)} · ${standing}`];
}

/** What the next game is waiting for. */
export function roomNews(stay: Stay): string {
  const { me, link: own } = stay.client;
  const room = roomIn(stay);
  const seated = seatedIn(room);
  const others = seated.filter((member) => member !== me);
  if (own === "away") return ONLINE_PLAY.reconnecting;
  if (room.botsBusy) return ROOM.botsBusy;
  if (me?.role !== "seated") return me?.role === "waiting" ? ROOM.inLine : ROOM.watching;
  if (others.length === 0 && room.kind === "quick") return stay.client.game ? ROOM.gone : ROOM.wanted(1);
  if (seated.length < room.choice.seats) return ROOM.wanted(room.choice.seats - seated.length);
  const late = others.filter(({ ready }) => !ready);
  if (me.ready) return late.length > 0 ? ROOM.waitingFor(late.map(labelled)) : "";
  const keen = others.find(({ ready, kind }) => ready && kind !== "bot");
  return keen && stay.client.game ? ROOM.wantsRematch(labelled(keen)) : ROOM.pressReady;
}

/** The one thing to do next: get ready, or get a seat. */
export function turnItems(stay: Stay, detail?: string): Item[] {
  const { client } = stay;
  const { me } = client;
  const room = roomIn(stay);
  const another = { label: ROOM.another, choose: () => stay.goTo({ kind: "queue" }) };
  const keen = seatedIn(room).filter(({ ready }) => ready);
  // The room's bots do not play by themselves.
  const enough = keen.length >= 2 && keen.some(({ kind }) => kind !== "bot");
  const canStart = isHost(stay) && room.choice.seats > 2 && !room.game && enough;
  const start = canStart ? [{ label: ROOM.start, choose: () => client.send({ type: "start" }) }] : [];
  if (me?.role !== "seated") {
    const wanted = me?.role !== "waiting";
    const turn = {
      label: wanted ? ROOM.takeTurn : ROOM.onlyWatch,
      choose: () => client.send({ type: "turn", wanted }),
    };
    return room.kind === "friends" ? [...start, ...(stay.projecting ? [] : [turn])] : [];
  }
  const ready = !me.ready;
  const item: Item = {
    ...(ready ? { label: ROOM.ready, detail } : { label: ROOM.unready }),
    choose: () => client.send({ type: "ready", ready }),
  };
  if (room.kind === "quick") return seatedIn(room).length < 2 ? [another] : [item, another];
  return [item, ...start];
}

function invitationMenu(stay: Stay): Menu {
  const { context, client } = stay;
  const { invitation = "", local } = client.welcome ?? {};
  const copy = () => context.host.copy(invitation, (done) => context.notify(ROOM.copied(done)));
  return {
    kind: "page",
    title: ROOM.invite,
    text: [local ? ROOM.local : ROOM.invitation(roomIn(stay).name)],
    copyable: invitation,
    scannable: !local,
    items: [{ label: ROOM.copy, choose: copy }, backItem(context)],
  };
}

/** `after` is where saying something leads. */
export function talkMenu({ context, client }: Stay, after = () => context.back()): Menu {
  const phrases = PHRASES.map((phrase) => {
    const choose = () => {
      client.send({ type: "say", phrase });
      after();
    };
    return { label: PHRASE_WORDS[phrase], choose };
  });
  const hear = toggle(ROOM.hearTalk, !isMuted(context), (on) =>
    context.profile.device.set("talk", on ? "heard" : "muted"),
  );
  return { kind: "page", title: ROOM.say, wide: true, items: [...phrases, hear, backItem(context)] };
}

function moreMenu(stay: Stay): Menu {
  const { context, client } = stay;
  const room = roomIn(stay);
  const others = room.members.filter((member) => member !== client.me && member.role !== "left");
  const watch = () => {
    client.send({ type: "turn", wanted: false });
    context.back();
  };
  const project = (on: boolean) => {
    stay.projecting = on;
    if (on) watch();
  };
  const hosts = [
    toggle(ROOM.lock, room.locked, (locked) => client.send({ type: "lock", locked })),
    ...(others.length > 0 ? [link(context, ROOM.members, () => membersMenu(stay))] : []),
  ];
  return {
    kind: "page",
    title: ROOM.room,
    items: [
      nameItem(context, (name) => client.send({ type: "rename", name })),
      ...(client.me?.role === "seated" ? [{ label: ROOM.onlyWatch, choose: watch }] : []),
      ...(isHost(stay) ? hosts : []),
      ...(context.host.can.has("poster") ? [toggle(ROOM.projector, stay.projecting, project)] : []),
      link(context, ROOM.standings, () => standingsMenu(stay)),
      backItem(context),
    ],
  };
}

function membersMenu(stay: Stay): Menu {
  const { context, client } = stay;
  const others = roomIn(stay).members.filter((member) => member !== client.me && member.role !== "left");
  const items = others.map((member) =>
    link(context, labelled(member), () => memberMenu(stay, member), ROOM.standing(member, false)),
  );
  return { kind: "page", title: ROOM.members, wide: others.length > MOST_ROWS, items: [...items, backItem(context)] };
}

function memberMenu({ context, client }: Stay, member: MemberState): Menu {
  const item = (label: string, type: "remove" | "hand-over"): Item => {
    const choose = () => {
      client.send({ type, member: member.id });
      context.back();
    };
    return { label, choose };
  };
  const handOver = member.kind === "person" ? [item(ROOM.handOver, "hand-over")] : [];
  return {
    kind: "page",
    title: labelled(member),
    items: [...handOver, item(ROOM.remove, "remove"), backItem(context)],
  };
}

export function nameItem(context: MenuContext, renamed?: (name: string) => void): Item {
  const choose = () => {
    let typed = nameOf(context);
    const done = () => {
      context.profile.change({ name: playerName(typed) });
      renamed?.(nameOf(context));
      context.back();
    };
    const set = (value: string) => {
      typed = value;
    };
    context.push(() => ({
      kind: "page",
      title: ONLINE.name,
      entry: { label: ONLINE.name, value: typed, most: MOST_NAME, set },
      items: [{ label: ONLINE.done, choose: done }, backItem(context)],
    }));
  };
  return { label: ONLINE.name, detail: nameOf(context), choose };
}
