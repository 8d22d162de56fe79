// The games between two players' modules. They run on a thread of their own, which can be stopped if one hangs.

import { join } from "node:path";
import { parentPort, Worker, workerData } from "node:worker_threads";
import { customRequest } from "../catalog/request.ts";
import { otherSeat, type Pair, SEATS } from "../laying/pair.ts";
import { duelLevel } from "../laying/versus-levels.ts";
import { type Player, PlayerError } from "../library/guest.ts";
import { levelPlaying } from "../library/playing.ts";
import { finish } from "../pipes/work.ts";
import { loadPlayer } from "./bot-player.ts";
import { Failure, reasonOf } from "./failure.ts";

interface Pairing {
  readonly files: Pair<string>;
  readonly seeds: readonly string[];
  readonly rate: number;
}

type PairingEnd = { readonly wins: Pair<number> } | { readonly culprit: string; readonly fault: string };

/** In the memory that both threads see: which module ran last, whether it is running, and how many calls have begun. */
const LAST = 0;
const RUNNING = 1;
const CALLS = 2;

/** Seconds that a module may think about one move, and in all for each game. */
const LONGEST_MOVE = 5;
const LONGEST_GAME = 60;
const LOOKS_A_SECOND = 10;

export function runPairing(pairing: Pairing): Promise<PairingEnd> {
  const signals = new Int32Array(new SharedArrayBuffer(12));
  const worker = new Worker(join(import.meta.dirname, "cli.js"), {
    argv: ["tournament", "-"],
    workerData: { pairing, signals },
    stdout: true,
    resourceLimits: { maxOldGenerationSizeMb: 1024 },
  });
  // What a module prints must not spoil the standings.
  worker.stdout.on("data", (text) => process.stderr.write(text));
  return new Promise((resolve) => {
    const end = (how: PairingEnd) => {
      clearInterval(watch);
      void worker.terminate();
      resolve(how);
    };
    const blame = (fault: string) => end({ culprit: pairing.files[Atomics.load(signals, LAST)], fault });
    const thought = [0, 0];
    let [call, stuck] = [-1, 0];
    const watch = setInterval(() => {
      const [last, running, calls] = [LAST, RUNNING, CALLS].map((at) => Atomics.load(signals, at));
      [call, stuck] = [calls, running && calls === call ? stuck + 1 : 0];
      thought[last] += running;
      if (stuck > LONGEST_MOVE * LOOKS_A_SECOND) blame(`It gave no answer in ${LONGEST_MOVE} s.`);
      else if (thought[last] > 2 * pairing.seeds.length * LONGEST_GAME * LOOKS_A_SECOND) {
        blame(`It thought for over ${LONGEST_GAME} s a game.`);
      }
    }, 1000 / LOOKS_A_SECOND);
    worker.on("message", (said: Pair<number> | string) =>
      typeof said === "string" ? blame(said) : end({ wins: said }),
    );
    worker.on("error", (error) => blame(`It stopped: ${reasonOf(error)}`));
    worker.on("exit", () => blame("It ended the program, or never finished loading."));
  });
}

/** The other thread's half. It answers with each module's wins, or with what went wrong. */
export async function playPairing(): Promise<void> {
  const { pairing, signals } = workerData as { pairing: Pairing; signals: Int32Array };
  const { files, seeds, rate } = pairing;
  const enter = (side: number) => {
    Atomics.store(signals, LAST, side);
    Atomics.add(signals, CALLS, 1);
    Atomics.store(signals, RUNNING, 1);
  };
  const leave = () => Atomics.store(signals, RUNNING, 0);
  try {
    const players: Player[] = [];
    for (const side of SEATS) {
      enter(side);
      const player = await loadPlayer(files[side]);
      leave();
      players.push((game) => {
        enter(side);
        const command = player(game);
        leave();
        return command;
      });
    }
    const wins = [0, 0];
    for (const seed of seeds) {
      for (const first of SEATS) {
        const seated = { rate, rivalRate: rate, player: players[first], rivalPlayer: players[otherSeat(first)] };
        const { outcome } = finish(levelPlaying(duelLevel(seed), customRequest("duel", seed), seated)).result(0);
        if (outcome !== "drawn") wins[outcome === "won" ? first : otherSeat(first)]++;
      }
    }
    parentPort?.postMessage(wins);
  } catch (error) {
    if (!(error instanceof PlayerError || error instanceof Failure)) throw error;
    parentPort?.postMessage(error.message.split("\n")[0]);
  }
}
