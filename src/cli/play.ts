import { existsSync, fstatSync } from "node:fs";
import type { Command } from "commander";
import type { Server } from "../app/services/host.ts";
import type { Opened } from "../formats/links/opened.ts";
import { GAME_NAMES, readGame, readQueues } from "../formats/links/options.ts";
import { isLevel } from "../game/families.ts";
import { withQueues } from "../laying/level.ts";
import type { Watch } from "../terminal/open.ts";
import { hasScreen, NoTerminal } from "../terminal/tty.ts";
import { Failure } from "./failure.ts";
import { ASCII, readServer, withPuzzleOptions } from "./options.ts";

type Flags = { ascii?: boolean } & Record<string, string | boolean | undefined>;

const NAMES = GAME_NAMES.join(", ");

export function register(program: Command): void {
  const command = program
    .command("play")
    .description("play in this terminal")
    .argument("[game]", `${NAMES}, daily, a file, a Net ID, a link or a code (default: the menu)`)
    .option("--seed <text>", "the same seed gives the same game (default: a random one)")
    .option("--level <number>", "Rush and Campaign: the level to start at")
    .option("--queues <1|2>", "Rush and drawn levels: one queue, or two for Expert")
    .option("--size <WxH>", "a puzzle's size (default: 7x7; for Tap 20x10, or less to fit with no seed)");
  withPuzzleOptions(command)
    .option("--watch", "with a file: load it again each time that it is saved")
    .option("--rival <1..6|friend>", "Duel: a bot by its rung, or a second person (default: the next bot to beat)")
    .option("--handicap <-3..3>", "Duel: steps of help for the second seat, or below 0 for the first")
    .option("--players <together|against>", "Rush: one board for two")
    .option("--server <address>", "play online, on this server or by this invitation; with daily, see its tables")
    .option("--room <name>", "with --server: the room to join or make (default: a quick match)")
    .option(...ASCII)
    .action(play);
}

/** What to read the command line as: with no command, a terminal gets the menu, and anything else the help. */
export function withDefaultCommand(args: string[]): string[] {
  const others = args.filter((argument) => argument !== ASCII[0]);
  if (others.length > 0) return args[0] === ASCII[0] ? [...others, ASCII[0]] : args;
  return hasScreen() && process.stdin.isTTY ? ["play", ...args] : ["--help"];
}

async function play(game: string | undefined, { ascii, watch, server, room, ...options }: Flags): Promise<void> {
  const name = GAME_NAMES.find((name) => name === game?.toLowerCase());
  const option = Object.keys(options).find((key) => key !== "queues");
  if (server !== undefined || room !== undefined) return playOnline({ server, room, ascii }, game ?? option);
  if (!name && option) {
    throw new Failure(`--${option} goes with a mode (${NAMES}), as in "spillway play net --size 9x9".`);
  }
  if (watch) return playWatching(game, options.queues, ascii);
  const opened = name
    ? { kind: "request" as const, ...readGame(name, options) }
    : queued(await read(game), options.queues);
  await showInTerminal(opened, ascii);
}

async function playOnline(flags: Flags, other?: string): Promise<void> {
  if (flags.server === undefined)
    throw new Failure('--room goes with --server, as in "spillway play --server localhost:1989 --room den".');
  const daily = other?.toLowerCase() === "daily" && flags.room === undefined;
  if (other !== undefined && !daily)
    throw new Failure("With --server the room's host chooses the game, so give no mode, file or other option.");
  const { httpAt, networkAt, newToken } = await import("../link/network.ts");
  const { server: address, room, code } = readServer(String(flags.server), flags.room as string | undefined);
  const tab = newToken();
  const server: Server = {
    address,
    tab: () => tab,
    newToken,
    network: (token, name) => networkAt({ server: address, token, name }),
    http: httpAt(address),
  };
  const online: Opened = code ? { kind: "recovery", code } : { kind: "room", name: room };
  await showInTerminal(daily ? { kind: "daily" } : online, flags.ascii, server);
}

async function playWatching(file: string | undefined, queues: Flags[string], ascii?: boolean): Promise<void> {
  if (file === undefined || file === "-")
    throw new Failure('--watch needs a file, as in "spillway play level.txt --watch".');
  const { readInput, watchBoard } = await import("./input.ts");
  // A file that cannot be read is a mistake in the command. An error inside it is shown in the game, to be mended.
  await readInput(file);
  await showInTerminal((reopen) => watchBoard(file, (reread) => reopen(() => queued(reread(), queues))), ascii);
}

function queued<Given extends Opened | undefined>(opened: Given, queues: Flags[string]): Given {
  if (queues === undefined) return opened;
  if (opened?.kind !== "board" || !isLevel(opened.board) || opened.board.duel || opened.board.players) {
    throw new Failure('--queues goes with a level for one player, as in "spillway play rush --queues 2".');
  }
  return { ...opened, board: withQueues(opened.board, readQueues(String(queues))) };
}

/** Hands the process over to the terminal game, which other commands need not load. */
export async function showInTerminal(
  opened: Opened | Watch | undefined,
  ascii = false,
  server?: Server,
): Promise<void> {
  const { openTerminal } = await import("../terminal/open.ts");
  try {
    await openTerminal(opened, { ascii, server });
  } catch (error) {
    throw error instanceof NoTerminal ? new Failure(error.message) : error;
  }
}

async function read(game: string | undefined): Promise<Opened | undefined> {
  if (game === undefined) return readPiped();
  if (game.toLowerCase() === "daily") return { kind: "daily" };
  const { isGivenWhole, readOpened } = await import("../formats/links/opened.ts");
  const { readInput } = await import("./input.ts");
  const isFile = game === "-" || existsSync(game);
  if (!isFile && isGivenWhole(game)) return readOpened(game);
  if (!isFile && /^[a-z]+$/i.test(game))
    throw new Failure(`"${game}" is neither a mode (${NAMES}), nor daily, nor a file.`);
  return readOpened(await readInput(game));
}

/** What has been piped in, if anything has and there is a screen to play it on. */
async function readPiped(): Promise<Opened | undefined> {
  const input = fstatSync(0);
  if (!hasScreen() || !(input.isFIFO() || input.isFile())) return undefined;
  const text = await (await import("./input.ts")).readInput();
  if (text.trim() === "") throw new Failure(new NoTerminal().message);
  return (await import("../formats/links/opened.ts")).readOpened(text);
}
