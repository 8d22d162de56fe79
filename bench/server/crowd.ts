// Players for the server's benchmarks. Each comes from an address of its own, by the header that a proxy would add.
import { BareClient } from "../../e2e/server/bare-client.ts";
import { someone } from "../../e2e/server/duels.ts";
import { type Server, startServer } from "../../e2e/server/processes.ts";
import { writeCommands } from "../../src/formats/saves/commands.ts";
import { Match } from "../../src/game/match.ts";
import { duelController, playing } from "../../src/game/programs.ts";
import { startOf } from "../../src/game/replay.ts";
import { RivalBot, steadyStyle } from "../../src/laying/duel/rival.ts";
import { duelLevel } from "../../src/laying/versus-levels.ts";
import { secondsOf } from "../../src/pipes/ticks.ts";
import { finish } from "../../src/pipes/work.ts";
import { withDeadline } from "../../src/server/deadline.ts";

// Only an exit ends the servers that were started.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

export function serverForCrowds(args: string[] = [], setting = {}): Promise<Server> {
  return startServer(["--trust-proxy", "loopback", "--metrics-port", "0", "--log-level", "warn", ...args], setting);
}

let arrivals = 0;

export function stranger(more = {}) {
  arrivals++;
  return someone({
    name: `Player ${arrivals}`,
    address: `10.${arrivals >> 16}.${(arrivals >> 8) & 255}.${arrivals & 255}`,
    ...more,
  });
}

/** One seat's moves in a duel between bots that lay a piece and a half a second, each with the wait before it. */
export function recordedPlay(): { word: string; milliseconds: number }[] {
  const match = new Match({ title: "", level: 1 }, startOf(duelLevel("load"), "load"));
  const bots = [0, 1].map((seat) => duelController((dice) => new RivalBot(steadyStyle(1.5), dice), seat, "load"));
  const own = finish(playing(match, bots))
    .replay()
    .rounds[0].commands.filter(({ command }) => !command.seat);
  return writeCommands(own, "duel")
    .split(" ")
    .map((word) => ({ word: word.replace(/^\d+/, ""), milliseconds: 1000 * secondsOf(Number.parseInt(word, 10)) }));
}

/** Has a client send recorded moves at their recorded pace, and ask for a rematch whenever a game ends. */
export function keepPlaying(client: BareClient, moves: ReturnType<typeof recordedPlay>, from: number): void {
  const ready = () => client.send({ type: "ready", ready: true });
  client.onMessage = ({ type }) => type === "ended" && ready();
  ready();
  const play = (at: number) => {
    const { word, milliseconds } = moves[at % moves.length];
    setTimeout(() => {
      if (client.tick >= 0) client.move(word);
      if (client.socket.readyState === client.socket.OPEN) play(at + 1);
    }, milliseconds).unref();
  };
  play(from);
}

/** A stranger's whole visit: a quick match, in which both move and the second seat resigns. Gives how it ended. */
export async function playOnce(url: string, who = stranger(), patience = 10_000) {
  const client = await BareClient.quickMatch(url, who, patience);
  try {
    const movers = new Set();
    client.onMessage = ({ type, to, moves }) => {
      if (type !== "sealed") return;
      for (const word of moves?.split(" ") ?? []) movers.add(word.includes(":"));
      if (to > 0 && movers.size < 2) client.move(`L${to % 7}`);
      if (movers.size === 2 && client.last.game.seat === 1) client.send({ type: "resign" });
    };
    // Its rival may have been lost on the way from the queue.
    await withDeadline(patience, client.next("game"));
    return await client.next("ended");
  } finally {
    client.send({ type: "leave" });
    client.socket.close();
  }
}
