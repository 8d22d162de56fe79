// The library's whole public surface. Every export is a promise, and docs/library.md describes each.

export { FormatError } from "./formats/parsing/error.ts";
export type { Command } from "./game/families.ts";
export type { AnyBoard, Board, Level, RouteBoard } from "./library/board.ts";
export { bonusBoard, campaignLevel, dailyBoard, dailySeed, duelBoard, generate } from "./library/catalog.ts";
export { fromCode, readBoards, toCode, verifyReplay, writeBoard, writeSheets } from "./library/files.ts";
export type { Game } from "./library/game.ts";
export { type Player, PlayerError } from "./library/guest.ts";
export { type Hint, hint } from "./library/hint.ts";
export { botPlayer, openReplay, type Run, runBot, runRush, startGame, startRun } from "./library/play.ts";
export { explain, rate, solve, tileAt, trace } from "./library/questions.ts";
export type { Water } from "./library/water.ts";
export { TICKS_PER_SECOND } from "./pipes/ticks.ts";
