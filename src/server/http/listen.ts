import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { getRequestListener } from "@hono/node-server";
import type { Hono } from "hono";
import { Counter, LIMITS } from "../limits.ts";
import type { Env } from "./app.ts";
import { type Gate, groupOf } from "./gate.ts";

/** A request that dawdles holds a socket that a player could have. */
const TIMEOUTS = { headersTimeout: 10_000, requestTimeout: 30_000, connectionsCheckingInterval: 5000 };
/** Longer than a proxy keeps an idle connection, so that it never sends on one that is closing. */
const KEEP_ALIVE_MS = 130_000;

/** The app depends on which port was free, so the server listens first, and keeps any request waiting until `ready`. */
export function httpServer(gate: Gate): { http: Server; ready(app: Hono<Env>): void } {
  let ready = (_: Hono<Env>) => {};
  const app = new Promise<Hono<Env>>((resolve) => {
    ready = resolve;
  });
  // The error is that of a request whose address cannot be read at all.
  const errorHandler = () => new Response("Not found.\n", { status: 404 });
  const answer = getRequestListener(async (request, env) => (await app).fetch(request, env), { errorHandler });
  const http = createServer({ ...TIMEOUTS, keepAliveTimeout: KEEP_ALIVE_MS }, answer);
  limitSockets(http, gate);
  return { http, ready };
}

/** Listens on the first of some ports that is free. */
export async function listen(server: Server, host: string, [port, ...others]: readonly number[]): Promise<AddressInfo> {
  try {
    await once(server.listen(port, host), "listening");
    return server.address() as AddressInfo;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE" || others.length === 0) throw error;
    return listen(server, host, others);
  }
}

/** All of a proxy's sockets come from one address, so it has only the limit for the whole process. */
function limitSockets(http: Server, gate: Gate): void {
  const sockets = new Counter();
  http.maxConnections = LIMITS.socketsPerProcess;
  http.on("connection", (socket: Socket) => {
    if (gate.isProxy(socket.remoteAddress ?? "")) return;
    const address = groupOf(socket.remoteAddress);
    sockets.add(address, 1);
    socket.once("close", () => sockets.add(address, -1));
    if (sockets.of(address) > LIMITS.socketsPerAddress) socket.destroy();
  });
}
