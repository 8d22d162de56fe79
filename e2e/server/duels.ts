// Short duels between bare clients: each lays a piece, and then one resigns.
import { randomUUID } from "node:crypto";
import { BareClient, type Who } from "./bare-client.ts";
import { until } from "./processes.ts";

export const someone = (more: Who = {}): Who => ({ token: randomUUID(), tab: randomUUID(), ...more });

/** Waits out the countdown, and has everyone lay a piece, without which a match is void. */
async function getUnderWay(clients: BareClient[]): Promise<string> {
  await Promise.all(
    clients.map(async (client) => {
      await client.next("sealed", ({ to }) => to > 0);
      // One of these squares is free on any board.
      for (const square of [0, 1, 2]) client.move(`L${square}`);
      await client.next("sealed", ({ taken }) => taken >= 3);
    }),
  );
  return clients[0].last.game.game;
}

/** Two in a room for friends, who have both moved. Each comes by their own of `servers`. */
export async function friendsPlaying(servers: string[], name: string, whos = [someone(), someone()]) {
  const clients = [];
  for (const [seat, who] of whos.entries()) {
    clients.push(await until(() => BareClient.enter(servers[seat % servers.length], { kind: "room", name }, who)));
    await clients[seat].next("welcome");
    clients[seat].send({ type: "ready", ready: true });
  }
  return { clients, whos, game: await getUnderWay(clients) };
}

export async function strangersPlaying(servers: string[], whos = [someone(), someone()]) {
  const clients = await Promise.all(
    whos.map((who, seat) => BareClient.quickMatch(servers[seat % servers.length], who)),
  );
  return { clients, whos, game: await getUnderWay(clients) };
}

/** The second client resigns. Gives the ending as the first is told it. */
export function finish([winner, loser]: BareClient[]) {
  loser.send({ type: "resign" });
  return winner.next("ended");
}
