import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { Failure, reasonOf } from "./failure.ts";

export const HOST = "127.0.0.1";
const MOST_PORTS = 50;
export const LAST_PORT = 65_535;

/** The files of the page. No pattern lets in a slash, so no request can reach outside their folder. */
const TYPES: readonly (readonly [RegExp, string])[] = [
  [/^index\.html$/, "text/html; charset=utf-8"],
  [/^sw\.js$/, "text/javascript; charset=utf-8"],
  [/^manifest\.webmanifest$/, "application/manifest+json"],
  [/^[\w-]+\.svg$/, "image/svg+xml"],
  [/^[\w-]+\.png$/, "image/png"],
];

/** Serves the page in `folder` on loopback, at the first free port from `port` up. Returns that port. */
export async function serve(folder: string, port: number): Promise<number> {
  const server = createServer((request, response) => {
    void answer(folder, request, response);
  });
  const last = Math.min(LAST_PORT, port + MOST_PORTS - 1);
  for (let next = port; next <= last; next++) {
    if (await listen(server, next)) return (server.address() as AddressInfo).port;
  }
  throw new Failure(`Every port from ${port} to ${last} is taken. Choose another with --port.`);
}

/** False if the port is taken. */
async function listen(server: Server, port: number): Promise<boolean> {
  try {
    await once(server.listen(port, HOST), "listening");
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EADDRINUSE") return false;
    throw new Failure(`Cannot serve on port ${port}: ${reasonOf(error)}. Choose another with --port.`);
  }
}

async function answer(folder: string, { method, url = "/" }: IncomingMessage, response: ServerResponse): Promise<void> {
  const send = (status: number, type: string, body: string | Buffer) => {
    // The game may be rebuilt or upgraded while a browser still has the old one.
    const headers = { "Content-Type": type, "Cache-Control": "no-cache", "X-Content-Type-Options": "nosniff" };
    response.writeHead(status, { ...headers, "Content-Length": Buffer.byteLength(body), Allow: "GET, HEAD" }).end(body);
  };
  if (method !== "GET" && method !== "HEAD") return void send(405, "text/plain", "Only GET and HEAD are allowed.\n");
  const name = url.split("?")[0].slice(1) || "index.html";
  const type = TYPES.find(([pattern]) => pattern.test(name))?.[1];
  const body = type && (await readFile(`${folder}/${name}`).catch(() => undefined));
  if (type && body) send(200, type, body);
  else send(404, "text/plain", "Not found.\n");
}
