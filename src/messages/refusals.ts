import type { CallRefusal } from "../online/api.ts";
import type { Denial } from "../online/messages.ts";

/** Why a server did not do what it was asked. */
export const CALL_REFUSALS: Readonly<Record<CallRefusal, string>> = {
  unreachable: "The server cannot be reached.",
  unavailable: "The server cannot do that just now. Try again in a moment.",
  busy: "The server is full. Try again in a while.",
  "too-often": "Too many requests have come from your network. Try again in a while.",
  "not-spillway": "There is no Spillway server at that address.",
  "wrong-address": "This server does not answer to that address. Its operator can allow it with --public-url.",
  "bad-request": "The server could not read that request.",
  "too-large": "That is too large to send.",
  "not-found": "The server has no such thing.",
  "unknown-player": "You have not played on this server yet.",
  barred: "This server's operator has barred you.",
  "wrong-code": "That recovery code is wrong, or has been used.",
  "play-first": "Play this Daily before you watch another's, or wait until the day is over everywhere.",
  unreadable: "That is not a replay that this server can read.",
  "day-closed": "It is not that day anywhere on Earth, so its table is closed.",
  "other-board": "That game was played on another board than the day's.",
  "edited-rules": "That game was played with edited rules.",
  assisted: "An assisted game does not go in the table.",
  unfinished: "That game was not played to its end.",
  "impossible-pace": "That game was played faster than any hand can.",
  "second-try": "Only your first try at a Daily counts, and it has been sent.",
};

/** Why there is no place in a room. */
export const DENIALS: Readonly<Record<Denial, string>> = {
  unreachable: CALL_REFUSALS.unreachable,
  address: "No Spillway server answers to that address.",
  version: "The server runs another version of Spillway. Reload the page, or update the game.",
  full: "That room is full.",
  busy: "The server cannot take any more players from here just now. Try again in a while.",
  closing: "The server is closing. Try again in a moment.",
  locked: "That room is locked.",
  removed: "The host has removed you from the room.",
  barred: CALL_REFUSALS.barred,
  replaced: "Your seat has moved to another window.",
};
