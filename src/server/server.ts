import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Hono } from "hono";
import pino, { type Logger } from "pino";
import { DailyJudge } from "./daily/judging.ts";
import { DailyTables } from "./daily/tables.ts";
import { withDeadline } from "./deadline.ts";
import { healthCheck } from "./health.ts";
import { networkAddresses, ownAddress } from "./http/addresses.ts";
import { httpApp } from "./http/app.ts";
import { callsOf } from "./http/calls.ts";
import { Gate } from "./http/gate.ts";
import { httpServer, listen } from "./http/listen.ts";
import { siteIn } from "./http/site.ts";
import { Counter, rateLimits } from "./limits.ts";
import { Metrics } from "./metrics.ts";
import { Door } from "./rooms/door.ts";
import { Rooms } from "./rooms/rooms.ts";
import { GuardedTransport } from "./rooms/transport.ts";
import { hashOf } from "./secrets.ts";
import type { ServerServices } from "./services.ts";
import { isPostgres, type ServerSettings, StartError } from "./settings.ts";
import { Archive } from "./store/archive.ts";
import { openDatabase } from "./store/database.ts";

/** Logs that nobody reads are dropped past this, rather than hold up a match. */
const MOST_UNWRITTEN = 8 * 1024 * 1024;

/** A line of JSON for each event, on standard error. */
function newLog(level: string): Logger {
  const destination = pino.destination({ dest: 2, sync: false, maxLength: MOST_UNWRITTEN });
  destination.on("error", () => {});
  return pino(
    {
      level,
      formatters: { level: (level) => ({ level }) },
      timestamp: pino.stdTimeFunctions.isoTime,
      // An error from Redis or the database may carry the command that failed, password and all.
      serializers: {
        err(error?: NodeJS.ErrnoException) {
          return { message: error?.message ?? String(error), code: error?.code, stack: error?.stack };
        },
      },
    },
    destination,
  );
}

export interface RunningServer {
  readonly port: number;
  /** Where this machine finds it, and where others on its network do. */
  readonly address: string;
  readonly network: readonly string[];
  readonly metrics?: string;
  /** Why it serves only the page, if so. */
  readonly withoutPlay?: StartError;
  /** Logs an error that nothing else has caught. */
  report(error: unknown): void;
  /** Lets matches run on for so long. A second call can shorten that. The process should then exit. */
  stop(seconds: number): Promise<void>;
}

export async function startServer(settings: ServerSettings): Promise<RunningServer> {
  const { host, ports, redis, database, built, publicUrl } = settings;
  const log = newLog(settings.logLevel);
  const metrics = new Metrics();
  const gate = new Gate(settings, () => cluster?.addresses() ?? []);
  const cluster = redis
    ? await (await import("./cluster.ts")).Cluster.join(redis, log).catch(failing("redis"))
    : undefined;
  const db = await openDatabase(database).catch((cause) => new StartError("database", cause));
  if (db instanceof StartError && !settings.pageAtLeast) throw db;

  const { http, ready } = httpServer(gate);
  const bound = await listen(http, host, ports).catch(failing("port"));
  const [address, network] = [ownAddress(bound), networkAddresses(bound)];
  const fault: ServerServices["fault"] = (where, err, more) => {
    metrics.faults.inc({ where });
    log.error({ err, where, ...more }, "an error was not expected");
  };
  const common = { log, metrics, fault, withinRate: rateLimits(cluster?.redis) };
  const report = (error: unknown) => fault("process", error);
  const running = { port: bound.port, address, network, report };
  if (db instanceof StartError) {
    ready(httpApp(gate, common, { calls: new Hono(), site: siteIn(built, { playable: false }) }));
    return { ...running, withoutPlay: db, stop: async () => {} };
  }

  const services: ServerServices = { ...common, db, cluster, archive: new Archive(db, pendingFolder(settings), log) };
  const connections = new Counter();
  const transport = new GuardedTransport(services, gate, connections).attach(http);
  const rooms = new Rooms(services);
  const own = publicUrl ?? network[0] ?? address;
  await rooms.open(transport, own);
  await cluster?.announce({ address: own, draining: false });
  const calls = callsOf(services, {
    rooms,
    door: new Door(services, rooms, connections, { publicUrl, network }),
    dailies: new DailyTables(services, new DailyJudge(join(built, "cli/daily-worker.js"))),
    health: healthCheck(services, () => rooms.draining),
  });
  ready(httpApp(gate, common, { calls, site: siteIn(built, { playable: true }) }));

  metrics.gauge("connections", "Players and watchers connected to this process", () => connections.total);
  metrics.gauge("pending_games", "Finished games that wait on disk for the database", () => services.archive.pending);
  const { metricsPort } = settings;
  const watched =
    metricsPort !== undefined && (await listen(metrics.server(), "127.0.0.1", [metricsPort]).catch(failing("metrics")));
  log.info({ address, network }, "ready");

  async function stop(seconds: number): Promise<void> {
    log.info({ seconds }, "stopping");
    void cluster?.announce({ address: own, draining: true });
    await rooms.drain(seconds);
    // The last words to each client are still on their way out.
    for (let wait = 0; wait < 20 && connections.total > 0; wait++) await sleep(50);
    const closing = [services.archive.close().then(() => services.db.destroy()), cluster?.leave()];
    await withDeadline(3000, Promise.all(closing)).catch(report);
    log.info("stopped");
  }
  return { ...running, metrics: watched ? `${ownAddress(watched)}/metrics` : undefined, stop };
}

function failing(part: StartError["part"]): (cause: unknown) => never {
  return (cause) => {
    throw new StartError(part, cause);
  };
}

/** Each database has its own, so that no game is ever stored in the wrong one. A new password makes no difference. */
function pendingFolder({ database, home }: ServerSettings): string {
  if (!isPostgres(database)) return `${database}-pending`;
  return join(home, `pending-${hashOf(database.replace(/^.*@|\?.*/g, "")).slice(0, 12)}`);
}
