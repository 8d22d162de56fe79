// A client with no game in it, which says only what it is told to. It can send what the real one never would, and a
// thousand of them cost little.

import { randomUUID } from "node:crypto";
import { once } from "node:events";
import WebSocket from "ws";
import { PROTOCOL } from "../../src/online/messages.ts";
import { withDeadline } from "../../src/server/deadline.ts";

/** The first bytes of Colyseus's frames. */
export const FRAME = { join: 10, bytes: 17 };

export interface Who {
  readonly name?: string;
  readonly token?: string;
  readonly tab?: string;
  readonly program?: boolean;
  readonly watching?: boolean;
  /** Sent as X-Forwarded-For. */
  readonly address?: string;
}

export async function askToEnter(server: string, to: object, who: Who = {}, protocol = PROTOCOL) {
  const { name = "Someone", token = randomUUID(), program, address } = who;
  const response = await fetch(`${server}/api/enter`, {
    method: "POST",
    headers: { Authorization: `Bearer ${token}`, ...(address && { "X-Forwarded-For": address }) },
    body: JSON.stringify({ protocol, name, program, via: server, to }),
  });
  return response.json();
}

export class BareClient {
  /** The latest message of each type. */
  readonly last: Record<string, Record<string, never>> = {};
  readonly closed: Promise<unknown>;
  onMessage = (_message) => {};
  /** Bytes on the socket, in both directions. */
  traffic = () => 0;
  /** The room's clock less this one. */
  private offset = Number.NEGATIVE_INFINITY;
  private moves = 0;

  private constructor(readonly socket: WebSocket) {
    this.closed = new Promise((resolve) => socket.on("close", resolve));
    socket.on("error", () => {});
    socket.on("upgrade", ({ socket: raw }) => {
      this.traffic = () => raw.bytesRead + raw.bytesWritten;
    });
    socket.on("message", (frame: Buffer) => {
      if (frame[0] === FRAME.bytes) this.receive(JSON.parse(frame.toString("utf8", 2)));
    });
  }

  /** Enters, and says hello. `onMessage` may be set as soon as this resolves, and misses nothing. */
  static async enter(server: string, to: object, who: Who = {}): Promise<BareClient> {
    const admission = await askToEnter(server, to, who);
    if (!admission.ticket) throw new Error(`Not let in: ${JSON.stringify(admission)}`);
    const headers = who.address ? { "X-Forwarded-For": who.address } : {};
    const client = new BareClient(new WebSocket((admission.address ?? server) + admission.ticket, { headers }));
    await Promise.race([once(client.socket, "message"), client.closed.then(() => Promise.reject(new Error("Closed")))]);
    client.socket.send(Buffer.of(FRAME.join));
    client.send({ type: "hello", tab: who.tab ?? randomUUID(), name: who.name ?? "Someone", watching: who.watching });
    return client;
  }

  /** Waits in the queue, and goes to the room that it is sent to. */
  static async quickMatch(server: string, who: Who, patience = 120_000): Promise<BareClient> {
    const queued = await BareClient.enter(server, { kind: "queue" }, who);
    const { room } = await withDeadline(patience, queued.next("matched")).finally(() => queued.socket.close());
    return BareClient.enter(server, { kind: "room", name: room }, who);
  }

  /** The tick of the game, by the room's clock. */
  get tick(): number {
    return Math.floor(((performance.now() + this.offset - this.last.game?.startsAt) * 120) / 1000);
  }

  send(message: unknown): void {
    this.socket.send(Buffer.concat([Buffer.of(FRAME.bytes, 0), Buffer.from(JSON.stringify(message))]));
  }

  /** `word` is a command as a replay writes it, without its wait. */
  move(word: string): void {
    this.send({
      type: "move",
      game: this.last.game.game,
      number: ++this.moves,
      move: `${Math.max(0, this.tick)}${word}`,
    });
  }

  /** The latest message of a type if it will do, or else the next that does. It rejects if the socket closes first. */
  next(type: string, willDo = (_message) => true) {
    return new Promise<Record<string, never>>((resolve, reject) => {
      const look = () => {
        if (!this.last[type] || !willDo(this.last[type])) return;
        this.socket.off("message", look);
        resolve(this.last[type]);
      };
      this.socket.on("message", look);
      this.closed.then(() => reject(new Error(`Closed before "${type}" came`)));
      look();
    });
  }

  private receive(message): void {
    this.last[message.type] = message;
    if (message.type === "ping") {
      this.offset = Math.max(this.offset, message.at - performance.now());
      this.send({ type: "pong", at: message.at });
    }
    this.onMessage(message);
  }
}
