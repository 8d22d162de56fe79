import type { IncomingMessage, Server } from "node:http";
import { CloseCode, matchMaker, Protocol, Room } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import type { WebSocket } from "ws";
import { Allowance } from "../../online/allowance.ts";
import type { Gate } from "../http/gate.ts";
import { type Counter, LIMITS } from "../limits.ts";
import type { ServerServices } from "../services.ts";
import { MESSAGE_TYPE } from "./guest.ts";

/** These only clear away dead sockets. A room and the queue ping far more often, and notice a silence sooner. */
const PINGS = { pingInterval: 15_000, pingMaxRetries: 2 };

/**
 * Colyseus's transport, behind a guard. Colyseus decodes several kinds of frame that the game never sends, some outside
 * any `try`, and so those never reach it. Nor does anything past a connection's rate.
 */
export class GuardedTransport extends WebSocketTransport {
  constructor(
    { metrics, cluster }: ServerServices,
    private readonly gate: Gate,
    private readonly connections: Counter,
  ) {
    super({ noServer: true, maxPayload: LIMITS.messageBytes, ...PINGS });
    const count = (address: string, change: 1 | -1) => {
      connections.add(address, change);
      cluster?.report(address, connections.of(address));
    };
    this.wss.prependListener("connection", (socket, request) => {
      const address = gate.addressOf(request);
      guard(socket, (reason) => metrics.refusals.inc({ reason }));
      count(address, 1);
      socket.once("close", () => count(address, -1));
    });
  }

  attach(http: Server): this {
    return this.attachToServer(http, {
      filter: (request) => {
        if (this.admits(request)) return true;
        const { socket } = request;
        socket.on("error", () => {}).end("HTTP/1.1 403 Forbidden\r\nConnection: close\r\nContent-Length: 0\r\n\r\n");
        socket.destroySoon();
        return false;
      },
    });
  }

  /** Only with a ticket from the door. */
  private admits(request: IncomingMessage): boolean {
    const [, roomId, session] = /^\/[\w-]+\/([\w-]+)\?sessionId=([\w-]+)$/.exec(request.url ?? "") ?? [];
    const room = roomId && matchMaker.getLocalRoomById(roomId);
    // The door keeps to the limit. The margin is for those who come back while their old connection lingers.
    const isWithinLimit = this.connections.of(this.gate.addressOf(request)) < 2 * LIMITS.playersPerAddress;
    return room instanceof Room && room.hasReservedSeat(session) && isWithinLimit && !this.gate.objectionTo(request);
  }
}

function guard(socket: WebSocket, onRefusal: (why: string) => void): void {
  const [messages, bytes] = [LIMITS.messagesPerSecond, LIMITS.bytesPerSecond].map(
    (rate) => new Allowance(rate, LIMITS.burstSeconds * rate),
  );
  const emit = socket.emit.bind(socket);
  let hasJoined = false;
  const faultOf = (event: string, frame: Buffer) => {
    const now = performance.now() / 1000;
    if (!messages.spend(1, now) || !bytes.spend(frame.length, now)) return "rate";
    if (event !== "message") return undefined;
    if (frame[0] === Protocol.JOIN_ROOM && !hasJoined) hasJoined = true;
    else if (!isKnown(frame)) return "frame";
    return undefined;
  };
  socket.emit = (event: string | symbol, ...args: unknown[]) => {
    if (event !== "message" && event !== "ping" && event !== "pong") return emit(event, ...args);
    if (socket.readyState !== socket.OPEN) return false;
    const fault = faultOf(event, args[0] as Buffer);
    if (!fault) return emit(event, ...args);
    onRefusal(fault);
    socket.close(CloseCode.WITH_ERROR);
    // A client that floods may not stop for a polite close.
    if (fault === "rate") socket.terminate();
    return false;
  };
}

function isKnown([code, type]: Buffer): boolean {
  return code === Protocol.ROOM_DATA_BYTES && type === MESSAGE_TYPE;
}
