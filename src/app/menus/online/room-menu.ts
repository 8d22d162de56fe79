// A room between games, and the pages that lead off it.

import { memberName, ONLINE, ONLINE_PLAY, ONLINE_RESULT, PHRASE_WORDS, ROOM } from "../../../messages/online.ts";
import { type MemberState, PHRASES } from "../../../online/messages.ts";
import type { Portrait } from "../../play/scoreboard.ts";
import { link, type Maybe, toggle, withSign } from "../items.ts";
import type { Item, Menu } from "../menu.ts";
import { page } from "../pages.ts";
import { gameChoices } from "./choices.ts";
import { nameItem } from "./identity.ts";
import { raceRows, standingsItem } from "./standings.ts";
import { isHost, isMuted, leaveItem, roomIn, rungOfBot, type Stay, seatedIn, sendingItem, wordsFor } from "./stay.ts";

/** With more members than this, the room sums them up, and lists them on a page of their own. */
const MOST_ROWS = 6;

export function roomMenu(stay: Stay): Menu {
  const { context, client } = stay;
  const room = roomIn(stay);
  const { name, detail } = wordsFor(room.choice);
  const crowded = room.members.length > MOST_ROWS;
  const friends = room.kind === "friends";
  return page(context, {
    title: friends ? name : ONLINE.quick.label,
    text: [`${room.own ? ROOM.ownName(room.own) : detail}. ${roomNews(stay)}`],
    ...(!stay.projecting && (crowded ? crowdTable(stay) : memberTable(stay))),
    wide: !stay.projecting,
    items: [
      ...turnItems(stay).map((item) => withSign("play", item)),
      friends && { ...link(context, ROOM.invite, () => invitationMenu(stay)), sign: "share" },
      isHost(stay) && { ...link(context, ROOM.game, () => gameChoices(stay)), sign: "settings" },
      friends && (crowded || room.choice.seats > 2) && withSign("podium", standingsItem(stay)),
      withSign("talk", talkItem(stay, client.me?.role === "seated")),
      friends && { ...link(context, ROOM.more, () => moreMenu(stay)), sign: "tools" },
    ],
    last: { ...leaveItem(stay), sign: "home" },
  });
}

function memberTable(stay: Stay): Pick<Menu, "rows" | "portraits"> {
  const { members } = roomIn(stay);
  return {
    rows: members.map((member) => memberRow(stay, member)),
    portraits: members.map((member) => portraitOf(stay, member)),
  };
}

/** Whoever is not ready to play is asleep. */
function portraitOf({ client }: Stay, member: MemberState): Portrait {
  const awake = member.role === "seated" && (member.ready || client.playing);
  return { corner: member === client.me ? 0 : 1, rung: rungOfBot(member), mood: awake ? "calm" : "asleep" };
}

/** The leaders of a race that is being watched, or else how many are here. */
function crowdTable(stay: Stay): Pick<Menu, "rows" | "progress"> {
  const { client } = stay;
  const room = roomIn(stay);
  const seated = seatedIn(room);
  const others = room.members.filter(({ role }) => role === "waiting" || role === "watching").length + room.unlisted;
  if (client.playing && client.game?.progress) {
    const racers = raceRows(client.game);
    return {
      rows: racers.map(({ name, figure }) => [name, figure]),
      progress: racers.map(({ fraction = 0 }) => fraction),
    };
  }
  return { rows: [ROOM.summary(seated.length, seated.filter(({ ready }) => ready).length, others)] };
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
  if (me.ready) return late.length > 0 ? ROOM.waitingFor(late.map(memberName)) : "";
  const keen = others.find(({ ready, kind }) => ready && kind !== "bot");
  return keen && stay.client.game ? ROOM.wantsRematch(memberName(keen)) : ROOM.pressReady;
}

/** The one thing to do next: get ready, or get a seat. */
export function turnItems(stay: Stay, detail?: string): Maybe<Item>[] {
  const { client } = stay;
  const { me } = client;
  const room = roomIn(stay);
  const keen = seatedIn(room).filter(({ ready }) => ready);
  // The room's bots do not play by themselves.
  const enough = keen.length >= 2 && keen.some(({ kind }) => kind !== "bot");
  const canStart = isHost(stay) && room.choice.seats > 2 && !room.game && enough;
  const start = canStart && { label: ROOM.start, choose: () => client.send({ type: "start" }) };
  if (me?.role !== "seated") {
    const wanted = me?.role !== "waiting";
    const label = wanted ? ROOM.takeTurn : ROOM.onlyWatch;
    const turn = !stay.projecting && { label, sense: me?.role, choose: () => client.send({ type: "turn", wanted }) };
    return room.kind === "friends" ? [start, turn] : [];
  }
  const choose = () => client.send({ type: "ready", ready: !me.ready });
  const ready = me.ready
    ? { label: ROOM.unready, sense: "unready", choose }
    : { label: ROOM.ready, sense: "ready", detail, choose };
  const another = { label: ROOM.another, choose: () => stay.goTo({ kind: "queue" }) };
  return room.kind === "quick" ? [seatedIn(room).length >= 2 && ready, another] : [ready, start];
}

function invitationMenu(stay: Stay): Menu {
  const { context, client } = stay;
  const { invitation = "", local } = client.welcome ?? {};
  const copy = () => context.host.copy(invitation, (done) => context.notify(ROOM.copied(done)));
  return page(context, {
    title: ROOM.invite,
    text: [local ? ROOM.local : ROOM.invitation(roomIn(stay).name)],
    copyable: invitation,
    scannable: !local,
    items: [{ label: ROOM.copy, choose: copy }],
  });
}

/** Whoever only watches a quick match may not talk. `after` is where saying something leads. */
export function talkItem(stay: Stay, plays: boolean, after = () => stay.context.back()): Maybe<Item> {
  return (plays || stay.client.room?.kind === "friends") && link(stay.context, ROOM.say, () => talkMenu(stay, after));
}

function talkMenu({ context, client }: Stay, after: () => void): Menu {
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
  return page(context, { title: ROOM.say, wide: true, items: [...phrases, hear] });
}

function moreMenu(stay: Stay): Menu {
  const { context, client } = stay;
  const hosting = isHost(stay);
  const watch = sendingItem(stay, ROOM.onlyWatch, { type: "turn", wanted: false });
  const project = (on: boolean) => {
    stay.projecting = on;
    if (on) watch.choose();
  };
  return page(context, {
    title: ROOM.room,
    items: [
      nameItem(context, (name) => client.send({ type: "rename", name })),
      client.me?.role === "seated" && watch,
      hosting && toggle(ROOM.lock, roomIn(stay).locked, (locked) => client.send({ type: "lock", locked })),
      hosting && othersIn(stay).length > 0 && link(context, ROOM.members, () => membersMenu(stay)),
      context.host.can.has("poster") && toggle(ROOM.projector, stay.projecting, project),
      standingsItem(stay),
    ],
  });
}

function othersIn(stay: Stay): MemberState[] {
  return roomIn(stay).members.filter((member) => member !== stay.client.me && member.role !== "left");
}

function membersMenu(stay: Stay): Menu {
  const { context } = stay;
  const items = othersIn(stay).map((member) =>
    link(context, memberName(member), () => memberMenu(stay, member), ROOM.standing(member, false)),
  );
  return page(context, { title: ROOM.members, wide: items.length > MOST_ROWS, items });
}

function memberMenu(stay: Stay, member: MemberState): Menu {
  const items = [
    member.kind === "person" && sendingItem(stay, ROOM.handOver, { type: "hand-over", member: member.id }),
    sendingItem(stay, ROOM.remove, { type: "remove", member: member.id }),
  ];
  return page(stay.context, { title: memberName(member), items });
}
