// A room between games, and the pages that lead off it.
import { RIVALS } from "../../../catalog/rivals.ts";
import { MOST_NAME, playerName } from "../../../formats/saves/challenge.ts";
import { MOST_HANDICAP } from "../../../laying/duel/terms.ts";
import { capitalised } from "../../../messages/figures.ts";
import {
  CONTEST_WORDS,
  labelled,
  ONLINE,
  ONLINE_PLAY,
  ONLINE_RESULT,
  PHRASE_WORDS,
  ROOM,
} from "../../../messages/online.ts";
import { RIVAL_STYLES } from "../../../messages/versus.ts";
import type { RoomClient } from "../../../online/client.ts";
import { isRace } from "../../../online/contests.ts";
import type { Destination } from "../../../online/link.ts";
import {
  type Choice,
  CONTESTS,
  type MemberState,
  PHRASES,
  RACE_SIZES,
  type RoomState,
} from "../../../online/messages.ts";
import { DIFFICULTIES } from "../../../turning/board.ts";
import type { MenuContext } from "../context.ts";
import { backItem, choice, link, toggle } from "../items.ts";
import type { Item, Menu } from "../menu.ts";
import { nameOf } from "./identity.ts";

const SEAT_COUNTS = [2, 3, 4, 6, 8, 12, 16, 24, 32];
const HANDICAPS = Array.from({ length: 2 * MOST_HANDICAP + 1 }, (_, step) => step - MOST_HANDICAP);

/** What the menus of a visit may read and do. */
export interface Stay {
  readonly context: MenuContext;
  readonly client: RoomClient;
  /** When it began, on the host's clock. */
  readonly since: number;
  practising: boolean;
  goTo(to: Destination): void;
}

export function isMuted({ profile }: MenuContext): boolean {
  return profile.device.get("talk") === "muted";
}

function roomOf({ client }: Stay): RoomState {
  return client.room as RoomState;
}

function seatedIn({ members }: RoomState): MemberState[] {
  return members.filter(({ role }) => role === "seated");
}

function isHost({ client }: Stay): boolean {
  return client.room?.host === client.welcome?.you;
}

export function roomMenu(stay: Stay): Menu {
  const { context, client } = stay;
  const room = roomOf(stay);
  const { name, detail } = CONTEST_WORDS[room.choice.contest];
  const friends = room.kind === "friends";
  const hosting = isHost(stay);
  const leave = { label: ROOM.leave, choose: () => context.goHome() };
  return {
    kind: "page",
    title: friends ? name : ROOM.quick,
    text: [`${detail}. ${roomNews(stay)}`],
    rows: [
      ...room.members.map((member) => memberRow(stay, member)),
      ...(room.unlisted ? [ROOM.unlisted(room.unlisted)] : []),
    ],
    items: [
      ...turnItems(stay),
      ...(friends ? [link(context, ROOM.invite, () => invitationMenu(stay))] : []),
      ...(hosting ? [link(context, ROOM.game, () => gameChoices(stay))] : []),
      ...(friends || client.me?.role === "seated" ? [link(context, ROOM.say, () => talkMenu(stay))] : []),
      ...(friends ? [link(context, ROOM.more, () => moreMenu(stay))] : []),
      leave,
    ],
  };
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
  const room = roomOf(stay);
  const seated = seatedIn(room);
  const others = seated.filter((member) => member !== me);
  if (own === "away") return ONLINE_PLAY.reconnecting;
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
  const room = roomOf(stay);
  const another = { label: ROOM.another, choose: () => stay.goTo({ kind: "queue" }) };
  if (me?.role !== "seated") {
    const wanted = me?.role !== "waiting";
    const turn = {
      label: wanted ? ROOM.takeTurn : ROOM.onlyWatch,
      choose: () => client.send({ type: "turn", wanted }),
    };
    return room.kind === "friends" ? [turn] : [];
  }
  const ready = !me.ready;
  const item: Item = {
    ...(ready ? { label: ROOM.ready, detail } : { label: ROOM.unready }),
    choose: () => client.send({ type: "ready", ready }),
  };
  if (room.kind === "quick") return seatedIn(room).length < 2 ? [another] : [item, another];
  const canStart = isHost(stay) && seatedIn(room).filter((member) => member.ready).length >= 2 && !room.game;
  return canStart && room.choice.seats > 2
    ? [item, { label: ROOM.start, choose: () => client.send({ type: "start" }) }]
    : [item];
}

function invitationMenu(stay: Stay): Menu {
  const { context, client } = stay;
  const { invitation = "", local } = client.welcome ?? {};
  const copy = () => context.host.copy(invitation, (done) => context.notify(ROOM.copied(done)));
  return {
    kind: "page",
    title: ROOM.invite,
    text: [local ? ROOM.local : ROOM.invitation(roomOf(stay).name)],
    copyable: invitation,
    scannable: !local,
    items: [{ label: ROOM.copy, choose: copy }, backItem(context)],
  };
}

function gameChoices(stay: Stay): Menu {
  const { context, client } = stay;
  const room = roomOf(stay);
  const now = client.choice ?? room.choice;
  const set = (change: Partial<Choice>) => client.send({ type: "choose", choice: { ...now, ...change } });
  const seated = seatedIn(room);
  const helped = (steps: number) => {
    const seat = Number(steps > 0);
    return ROOM.helped(steps === 0 ? undefined : (seated[seat]?.name ?? ROOM.seat(seat + 1)), Math.abs(steps));
  };
  const race = [
    choice(
      ROOM.size,
      RACE_SIZES,
      now.size,
      (side) => `${side}×${side}`,
      (size) => set({ size }),
    ),
    choice(ROOM.difficulty, DIFFICULTIES, now.difficulty, capitalised, (difficulty) => set({ difficulty })),
    choice(ROOM.seats, SEAT_COUNTS, now.seats, String, (seats) => set({ seats })),
  ];
  const duel = [
    choice(ROOM.handicap, HANDICAPS, now.handicap, helped, (handicap) => set({ handicap })),
    { ...link(context, ROOM.addBot, () => botsMenu(stay)), disabled: seated.length >= now.seats },
  ];
  const change = (contest: Choice["contest"]) => set({ contest, seats: isRace(contest) ? now.seats : 2 });
  return {
    kind: "page",
    title: ROOM.game,
    text: [CONTEST_WORDS[now.contest].detail],
    items: [
      choice(ROOM.game, CONTESTS, now.contest, (contest) => CONTEST_WORDS[contest].name, change),
      ...(isRace(now.contest) ? race : now.contest === "duel" ? duel : []),
      backItem(context),
    ],
  };
}

function botsMenu({ context, client }: Stay): Menu {
  const bots = RIVALS.map(({ name }, level): Item => {
    const choose = () => {
      client.send({ type: "bot", level });
      context.back();
      context.back();
    };
    return { label: name, detail: RIVAL_STYLES[name], portrait: { corner: 1, rung: level + 1 }, choose };
  });
  return { kind: "page", title: ROOM.addBot, items: [...bots, backItem(context)] };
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
  const room = roomOf(stay);
  const others = room.members.filter((member) => member !== client.me);
  const watch = () => {
    client.send({ type: "turn", wanted: false });
    context.back();
  };
  const hosts = [
    toggle(ROOM.lock, room.locked, (locked) => client.send({ type: "lock", locked })),
    ...others.map((member) => link(context, labelled(member), () => memberMenu(stay, member))),
  ];
  return {
    kind: "page",
    title: ROOM.room,
    items: [
      nameItem(context, (name) => client.send({ type: "rename", name })),
      ...(client.me?.role === "seated" ? [{ label: ROOM.onlyWatch, choose: watch }] : []),
      ...(isHost(stay) ? hosts : []),
      backItem(context),
    ],
  };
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
