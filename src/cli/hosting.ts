// What `serve`, `web` and `admin` share. None of the server is loaded until one of them runs.
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { Option } from "commander";
import { isPostgres, type ServerSettings, StartError } from "../server/settings.ts";
import { saveFolder } from "../terminal/save-folder.ts";
import { Failure, reasonOf } from "./failure.ts";
import { print, remark } from "./output.ts";

/** Always the same, because a browser keeps its saves by port. It is the year of Pipe Mania. */
export const USUAL_PORT = "1989";
export const LAST_PORT = 65_535;

export function databaseOption(): Option {
  const description = "a postgres:// URL, or a file (default: server.db in the folder of saves)";
  return new Option("--database <url>", description).env("SPILLWAY_DATABASE");
}

export function readDatabase(typed = ""): string {
  const text = typed.trim();
  if (text === "") return join(saveFolder(), "server.db");
  if (isPostgres(text)) {
    if (URL.canParse(text.replace("@/", "@host/"))) return text;
    throw new Failure("The database's URL cannot be read. Write marks in a password as %23 and the like.");
  }
  if (text.startsWith("file://")) return fileURLToPath(text);
  if (!/^[\w+]{2,}:\/\//.test(text)) return resolve(text.replace(/^file:/, ""));
  throw new Failure(`The database must be a postgres:// URL or a file, and not ${text.split(":")[0]}://.`);
}

/** A database's or Redis's location, without its password. */
export function shownLocation(location: string): string {
  return location.includes("://") ? location.replace(/\/\/.*@/, "//").replace(/\?.*/, "") : `"${location}"`;
}

/** Starts the server, says where it is, and stops it at a signal. Returns the port. */
export async function runServer(
  chosen: Partial<ServerSettings> & Pick<ServerSettings, "ports" | "database">,
): Promise<number> {
  const built = import.meta.dirname;
  if (!existsSync(join(built, "site/index.html"))) {
    throw new Failure(`There is no site/index.html in ${built}. Build it with "npm run build".`);
  }
  const { host = "127.0.0.1", hostNames = [], proxies = [], drainSeconds = 600, logLevel = "info" } = chosen;
  const settings = { ...chosen, host, hostNames, proxies, drainSeconds, logLevel, built, home: saveFolder() };
  if (settings.redis && !isPostgres(settings.database)) {
    throw new Failure("--redis needs a postgres:// --database, which every process can share.");
  }
  const { startServer } = await import("../server/server.ts");
  const server = await startServer(settings).catch((error) => {
    throw error instanceof StartError ? new Failure(whyNotStarted(error, settings)) : error;
  });

  // From here on nothing may end the process by surprise, not even a reader of its output who goes away.
  process.removeAllListeners("uncaughtException").on("uncaughtException", server.report);
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
  const stop = (seconds: number) => server.stop(seconds).finally(() => process.exit(0));
  process.on("SIGTERM", () => stop(drainSeconds)).on("SIGINT", () => stop(0));

  const lines = [`Spillway is at ${server.address}/`];
  if (settings.publicUrl) lines.push(`Players reach it at ${settings.publicUrl}/`);
  else if (server.network.length > 0) lines.push(...server.network.map((at) => `On this network, open ${at}/`));
  else lines.push("Only this computer can reach it. To let in your network: spillway serve --host 0.0.0.0");
  if (server.metrics) lines.push(`Metrics are at ${server.metrics}`);
  void print(`${lines.join("\n")}\nPress Ctrl-C to stop.\n`);
  if (server.withoutPlay) remark(`${whyNotStarted(server.withoutPlay, settings)}\nAll but online play will work.`);
  return server.port;
}

function whyNotStarted({ part, cause }: StartError, settings: ServerSettings): string {
  const { host, ports, database, redis = "", metricsPort } = settings;
  const reason = whyUnreachable(cause);
  if (part === "database") return `Cannot open the database ${shownLocation(database)}: ${reason}.`;
  if (part === "redis") return `Cannot use Redis at ${shownLocation(redis)}: ${reason}.`;
  if (part === "proxies") return `--trust-proxy takes loopback, addresses and ranges such as 10.0.0.0/8: ${reason}.`;
  if (part === "metrics") return `Cannot serve metrics on port ${metricsPort}: ${reason}.`;
  const { code } = cause as NodeJS.ErrnoException;
  if (code !== "EADDRINUSE" && code !== "EACCES")
    return `Cannot listen on "${host}": ${reason}. Choose another --host.`;
  const which = ports.length > 1 ? `any port from ${ports[0]} to ${ports.at(-1)}` : `port ${ports[0]}`;
  return `Cannot serve on ${which}: ${reason}. Choose another with --port.`;
}

const NETWORK_REASONS: Record<string, string> = {
  EADDRINUSE: "it is taken",
  EADDRNOTAVAIL: "this machine has no such address",
  ECONNREFUSED: "nothing answers there",
  ENOTFOUND: "there is no such host",
  EAI_AGAIN: "its name could not be looked up",
  EEXIST: "a file is in the way of its folder",
  SQLITE_NOTADB: "it is some other kind of file",
  MODULE_NOT_FOUND: "the package libsql is not installed for this system",
};

/** Why a port, a host or a database could not be used, in words that can follow a colon. */
export function whyUnreachable(error: unknown): string {
  return NETWORK_REASONS[(error as NodeJS.ErrnoException).code ?? ""] ?? reasonOf(error).split("\n")[0];
}
