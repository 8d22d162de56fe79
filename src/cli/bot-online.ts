// `spillway bot --server`: a program takes a seat, plays one duel in real time, and leaves.

import { createHash } from "node:crypto";
import { linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { readWhole } from "../formats/parsing/value.ts";
import { playerName } from "../formats/saves/challenge.ts";
import type { Controller } from "../game/loop.ts";
import type { Match } from "../game/match.ts";
import { duelController } from "../game/programs.ts";
import { RivalBot, steadyStyle } from "../laying/duel/rival.ts";
import { type DuelGame, roundOf } from "../laying/duel/state.ts";
import { MOST_SEATS } from "../laying/duel/terms.ts";
import { guestAt, type Player, PlayerError } from "../library/guest.ts";
import { networkAt, newToken } from "../link/network.ts";
import { DENIALS } from "../messages/refusals.ts";
import { RoomClient } from "../online/client.ts";
import type { Destination } from "../online/link.ts";
import type { Message } from "../online/messages.ts";
import { finish } from "../pipes/work.ts";
import { saveFolder } from "../terminal/save-folder.ts";
import { loadPlayer } from "./bot-player.ts";
import { EXIT, Failure, reasonOf } from "./failure.ts";
import { readServer } from "./options.ts";
import { print, printJson, remark, showStatus } from "./output.ts";

const STEP_MS = 20;
const LONG_WAIT_MS = 15_000;

export interface OnlineFlags {
  server: string;
  room?: string;
  seats?: string;
  /** Each name is a player of its own, with its own rating. */
  name?: string;
  player?: string;
  json?: boolean;
}

interface OnlineDuel {
  readonly server: string;
  readonly to: Destination;
  readonly rate: number;
  /** Takes the seat in place of the bot. */
  readonly player?: Player;
}

interface Played {
  readonly seat: number;
  readonly ending: Message<"ended">;
  readonly match: Match;
}

/** Plays the duel, and says how it went. `keep` is given the match, unless it was void. */
export async function botOnline(
  flags: OnlineFlags,
  rate: number,
  keep: (match: Match) => Promise<void>,
): Promise<never> {
  const { server, room } = readServer(flags.server, flags.room);
  if (flags.seats !== undefined && !room) throw new Failure("--seats needs --room. A quick match is for two.");
  const seats = readWhole({ name: "--seats", text: flags.seats ?? "2" }, 2, MOST_SEATS);
  const to: Destination = room ? { kind: "room", name: room, seats } : { kind: "queue" };
  const chosen = playerName(flags.name ?? parse(flags.player ?? "").name);
  const player = flags.player === undefined ? undefined : await loadPlayer(flags.player, 0);
  const { seat, ending, match } = await visit({ server, to, rate, player }, chosen);

  const { game, placings } = ending;
  const { outcome = "void", place = null } = placings.at(seat) ?? {};
  const why = ending.void === "unplayed" ? "a player never moved" : "the server stopped";
  const words = ending.void
    ? `The match is void: ${why}.`
    : `It ${outcome === "drawn" ? "drew" : outcome}, in place ${place} of ${placings.length}. The replay is ${server}/api/games/${game}`;
  try {
    if (!ending.void) await keep(match);
  } finally {
    await (flags.json ? printJson({ game, seat, outcome, place }) : print(`${words}\n`));
  }
  if (ending.void && flags.json) remark(words);
  // A socket whose other end has gone would keep the process for half a minute.
  return process.exit();
}

async function visit(duel: OnlineDuel, chosen: string): Promise<Played> {
  const { server, to } = duel;
  const token = tokenFor(server, chosen);
  const name = chosen || `Bot ${digestOf(token).slice(0, 4)}`;
  const network = networkAt({ server, token, name: () => name, program: true });
  const client = new RoomClient({
    network,
    to,
    name,
    tab: newToken(),
    now: () => performance.now(),
    changed: (message) => message?.type === "room" && takeSeat(client),
  });
  // Leaving loses at once, which spares the rival a wait.
  const leave = () => {
    client.leave();
    return sleep(200);
  };
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.once(signal, () => leave().then(() => process.kill(process.pid, signal)));
  }
  const hint = "Still waiting for another program. Two with one --name and one folder of saves are one player.";
  const waiting = setTimeout(() => client.queueing && remark(hint), LONG_WAIT_MS);
  try {
    return await play(client, duel);
  } catch (error) {
    throw error instanceof PlayerError ? new Failure(error.message.split("\n")[0]) : error;
  } finally {
    clearTimeout(waiting);
    await leave();
  }
}

/** Between games it asks for a seat, and is ready for any duel. */
function takeSeat(client: RoomClient): void {
  const { room, me, game, welcome } = client;
  if (!room || game?.opening.seat !== undefined) return;
  showStatus(`Waiting for a duel in ${welcome?.invitation}`);
  if (!me || me.role === "watching") client.send({ type: "turn", wanted: true });
  else if (me.role === "seated" && !me.ready && room.choice.contest === "duel")
    client.send({ type: "ready", ready: true });
}

async function play(client: RoomClient, { server, to, rate, player }: OnlineDuel): Promise<Played> {
  let controller: Controller | undefined;
  let [due, round] = [0, 0];
  for (; ; await sleep(STEP_MS)) {
    client.update();
    const { opening, match, ending } = client.game ?? {};
    const seat = opening?.seat;
    if (match && seat !== undefined && ending) return { seat, ending, match };
    if (client.denied === "unreachable" && seat !== undefined) {
      throw new Failure(`${server} has not answered for a minute. If it has stopped, the match is void.`, EXIT.gaveUp);
    }
    if (client.denied) throw new Failure(`${server}: ${DENIALS[client.denied]}`);
    if (to.kind === "room" && client.room?.kind === "quick")
      throw new Failure("That room is a quick match between others.");
    if (!match || seat === undefined || !client.takesMoves) continue;

    if (!controller) showStatus(`Playing in ${client.welcome?.invitation}`);
    controller ??= player
      ? guestAt(match, seat, player, rate)
      : duelController((dice) => new RivalBot(steadyStyle(rate), dice), seat, newToken());
    // Whatever it was waiting for ends with the round.
    if (round !== roundOf(match.game as DuelGame)) [due, round] = [0, roundOf(match.game as DuelGame)];
    if (match.tick < due) continue;
    const thought = controller.decide(match);
    const { command, wait } = "wait" in thought ? thought : finish(thought);
    if (command) client.move(command);
    due = match.tick + wait;
  }
}

/** The secret that makes a program the same player each time that it comes to a server. */
function tokenFor(server: string, name: string): string {
  const folder = join(saveFolder(), "programs");
  const path = join(folder, `${digestOf(`${server} ${name}`).slice(0, 16)}.token`);
  const draft = `${path}.${process.pid}`;
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(draft, newToken(), { mode: 0o600, flush: true });
    // Unlike a rename, a link leaves alone the token of an earlier run, or of one that began at the same moment.
    linkSync(draft, path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") {
      throw new Failure(`Cannot keep this program's token in "${folder}": ${reasonOf(error)}.`);
    }
  }
  rmSync(draft);
  return readFileSync(path, "utf8").trim();
}

function digestOf(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}
