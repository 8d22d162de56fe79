// What the host chooses: the game, its seats and bots, and boards of their own.

import { RIVALS } from "../../../catalog/rivals.ts";
import type { Pack } from "../../../formats/boards/pack.ts";
import { encodeText } from "../../../formats/parsing/text.ts";
import { MOST_HANDICAP } from "../../../laying/duel/terms.ts";
import { capitalised } from "../../../messages/figures.ts";
import { CONTEST_WORDS, ROOM } from "../../../messages/online.ts";
import { RIVAL_STYLES } from "../../../messages/versus.ts";
import { handicapLabel } from "../../../messages/versus-menus.ts";
import { isRace, LONGEST_OWN_SIDE, mostSeats, readOwnBoard } from "../../../online/contests.ts";
import { type Choice, CONTESTS, RACE_SIZES } from "../../../online/messages.ts";
import { DIFFICULTIES, type Difficulty } from "../../../turning/board.ts";
import { pickFileItem } from "../games.ts";
import { choice, link } from "../items.ts";
import type { Item, Menu } from "../menu.ts";
import { page } from "../pages.ts";
import { roomIn, type Stay, seatedIn, sendingItem, wordsFor } from "./stay.ts";

const SEAT_COUNTS = [2, 3, 4, 6, 8, 12, 16, 24, 32];
const HANDICAPS = Array.from({ length: 2 * MOST_HANDICAP + 1 }, (_, step) => step - MOST_HANDICAP);

/** Bytes. With its quotes and escapes, it fits in one message. */
const MOST_BOARD_TEXT = 48_000;

export function gameChoices(stay: Stay): Menu {
  const { context, client } = stay;
  const room = roomIn(stay);
  const now = client.choice ?? room.choice;
  const set = (change: Partial<Choice>) => client.send({ type: "choose", choice: { ...now, ...change } });
  const seated = seatedIn(room);
  const helped = (steps: number) => {
    const seat = Number(steps > 0);
    return handicapLabel(seated[seat]?.name ?? ROOM.seat(seat + 1), steps);
  };
  const made = [
    choice(ROOM.size, RACE_SIZES, now.size, ROOM.side, (size) => set({ size })),
    choice(ROOM.difficulty, DIFFICULTIES, now.difficulty, capitalised, (difficulty: Difficulty) => set({ difficulty })),
  ];
  const full = seated.length >= now.seats;
  const duel = [
    now.seats === 2
      ? choice(ROOM.handicap, HANDICAPS, now.handicap, helped, (handicap) => set({ handicap }))
      : { ...sendingItem(stay, ROOM.fillBots, { type: "bot" }), disabled: full },
    { ...link(context, ROOM.addBot, () => botsMenu(stay)), disabled: full },
  ];
  const own = () => {
    context.push(() => ownBoardsMenu(stay));
    stay.asksForBoards = context.screen;
  };
  const change = (contest: Choice["contest"]) => set({ contest, seats: Math.min(now.seats, mostSeats(contest)) });
  return page(context, {
    title: ROOM.game,
    text: [wordsFor(now).detail],
    items: [
      choice(ROOM.game, CONTESTS, now.contest, (contest) => CONTEST_WORDS[contest].name, change),
      mostSeats(now.contest) > 2 && choice(ROOM.seats, SEAT_COUNTS, now.seats, String, (seats) => set({ seats })),
      ...(now.contest === "duel" ? duel : isRace(now.contest) && !room.own ? made : []),
      { label: ROOM.own, detail: room.own && ROOM.ownName(room.own), choose: own },
    ],
  });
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
  return page(context, { title: ROOM.addBot, items: bots });
}

function ownBoardsMenu(stay: Stay): Menu {
  const { context, client } = stay;
  const packs = context.profile.packs.list().map((pack) => ({
    label: pack.name || ROOM.unnamedPack,
    detail: ROOM.boards(pack.levels.length),
    choose: () => sendBoards(stay, pack),
  }));
  const usual = { label: ROOM.ownNone, choose: () => sendBoards(stay, { name: "", levels: [] }) };
  const items = [...packs, pickFileItem(context), client.room?.own && usual];
  return page(context, { title: ROOM.own, text: [ROOM.ownHow], takesPaste: true, items });
}

/** Sends those that a room can play, and says what became of the rest. */
export function sendBoards({ context, client }: Stay, { name, levels }: Pack): void {
  const fit = levels.filter(readOwnBoard);
  let bytes = 0;
  const boards = fit.filter((text) => {
    bytes += encodeText(text).length;
    return bytes <= MOST_BOARD_TEXT;
  });
  if (fit.length < levels.length) context.notify(ROOM.unfit(levels.length - fit.length, LONGEST_OWN_SIDE));
  if (boards.length < fit.length) context.notify(ROOM.cut(boards.length));
  if (boards.length === 0 && levels.length > 0) return;
  client.send({ type: "boards", name, boards });
  context.back();
}
