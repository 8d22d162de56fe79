import { type Client, CloseCode } from "@colyseus/core";
import type { WebSocket } from "ws";
import type { Peer } from "../../online/hosting.ts";
import type { ToClient } from "../../online/messages.ts";
import { LIMITS } from "../limits.ts";

/** What the door has found out about someone, and passes to their room with the seat that it reserves. */
export interface Guest extends Pick<Peer, "player" | "program" | "name" | "local"> {
  /** The hash of their token. */
  readonly device: string;
  /** The server's address, as they can pass it on. */
  readonly base: string;
  /** Only for the queue. */
  readonly rating?: number;
}

/** The type of Colyseus's bytes that the game's messages go as. */
export const MESSAGE_TYPE = 0;

/** A room sends one message to many in a row, and it is written only once. */
let last: { message: ToClient; bytes: Buffer } | undefined;

export function sendTo(client: Client, message: ToClient): void {
  const socket = client.ref as WebSocket;
  if (socket.bufferedAmount > LIMITS.unreadBytes) socket.terminate();
  if (last?.message !== message) last = { message, bytes: Buffer.from(JSON.stringify(message)) };
  client.sendBytes(MESSAGE_TYPE, last.bytes);
}

export function sendAway(client: Client): void {
  client.leave(CloseCode.NORMAL_CLOSURE);
}
