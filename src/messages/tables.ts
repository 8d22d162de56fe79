// The words of a server's ratings and Daily tables.

import type { DailyPlace, RatingRow } from "../online/api.ts";
import { DAILY } from "./daily.ts";
import { counted, signed } from "./figures.ts";
import { MENU } from "./menus.ts";

function ratingFigures({ rating, provisional, games }: RatingRow): [rating: string, games: string] {
  return [`${Math.round(rating)}${provisional ? "?" : ""}`, counted(games, "game")];
}

export const RATINGS = {
  title: "Ratings",
  detail: "Of quick duels, and your own page",
  about: "Quick duels are rated. A rating with a question mark is still provisional.",
  none: "Nobody has a rating yet. Play a quick match to get one.",
  pool: "Table",
  pools: { people: "People", bots: "Programs" },
  own: "Your page",
  figures: ratingFigures,
  standing: (row: RatingRow) => (row.games === 0 ? "No rated game yet" : ratingFigures(row).join(" after ")),
  game: (outcome: "won" | "drawn" | "lost", rival = "a player who has left") =>
    `${{ won: "Beat", drawn: "Drew with", lost: "Lost to" }[outcome]} ${rival}`,
  change: ({ rating, change }: { rating: number; change: number }) =>
    `${Math.round(rating)} (${signed(Math.round(change))})`,
  plot: (games: number) => `Rating over the last ${games} games`,
  range: (least: number, most: number) => `Lowest ${least}, highest ${most}. Choose a game to watch it.`,
  manage: "Move or leave",
  manageDetail: "Move to another device, or delete yourself",
  move: "Move to another device",
  moveDetail: "Or to the terminal",
  code: "Recovery code",
  codeHelp: (code: string) => [
    `Your code is ${code}. Scan or open this, or type the code under Online > Ratings > Your page > Move or leave.`,
    "It works once, and whoever uses it becomes you. A new code replaces it.",
  ],
  recover: "Use a recovery code",
  otherServer: "That code is for another server. Open its link, or give it to --server.",
  useCode: "Use this code",
  recovering: {
    title: "Become the player of this code?",
    text: "This device takes their name and rating on this server, and leaves behind any that it has. Your saved games stay.",
    no: MENU.cancel,
    yes: "Become them",
  },
  recovered: (name: string) => `You are now ${name} on this server.`,
  leave: "Delete me from this server",
  leaving: {
    title: "Delete yourself from this server?",
    text: "Your name, rating and places in the tables go for good. The games on this device stay.",
    no: MENU.cancel,
    yes: "Delete me",
  },
  deleted: "You have been deleted from this server.",
};

export const TABLES = {
  title: DAILY.tables,
  invitation: (name: string) =>
    `If you take part, your first try at each Daily is sent to this server as ${name}, for anyone to see. Until then nothing is.`,
  takePart: "Take part",
  mode: "Daily",
  place: ({ place, of }: DailyPlace) =>
    place === undefined ? "The operator has taken your result off the table." : `You are number ${place} of ${of}.`,
  unplaced: {
    unplayed: "Your first try at this Daily will be sent, if it is unassisted.",
    assisted: "Your try was assisted, so it is not sent.",
    standIn: "You played a stand-in board, so your try is not sent.",
    waiting: "Your try will be sent as soon as the server can take it.",
    absent: "Your try is not in this table.",
  },
  you: (name: string) => `${name} (you)`,
  sent: (title: string, outcome: string) => `${title}. ${outcome}`,
  empty: "Nobody is in this table yet.",
};
