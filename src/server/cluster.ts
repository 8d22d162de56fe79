import { type IRoomCache, matchMaker } from "@colyseus/core";
import { RedisDriver } from "@colyseus/redis-driver";
import { RedisPresence } from "@colyseus/redis-presence";
import { Redis } from "ioredis";
import type { Logger } from "pino";
import { withDeadline } from "./deadline.ts";

const PROCESSES = "processes";
/** The hash in which Colyseus's driver lists rooms. */
const ROOMS = "roomcaches";
const BEAT_MS = 1000;
const SILENT_MS = 4000;
/** A page that a process served may be open for long after the process has gone. */
const REMEMBERED_MS = 7 * 24 * 60 * 60 * 1000;
const COUNT_SECONDS = 24 * 60 * 60;

interface Process {
  readonly id: string;
  readonly address: string;
  readonly seen: number;
  readonly draining: boolean;
}

/** What the processes of one server know of each other, through Redis. */
export class Cluster {
  readonly presence: RedisPresence;
  readonly driver: RedisDriver;
  private processes: readonly Process[] = [];
  private own?: Pick<Process, "address" | "draining">;
  private timer?: NodeJS.Timeout;
  private wasAway = false;
  private awayAt = Number.NEGATIVE_INFINITY;

  private constructor(
    /** For what is wanted now or not at all: its commands fail while Redis is away. */
    readonly redis: Redis,
    /** For Colyseus: its commands wait for Redis, and are then sent in order. */
    private readonly patient: Redis,
    private readonly log: Logger,
  ) {
    this.presence = new RedisPresence(patient);
    this.driver = new UnwaitingDriver(patient);
    redis.on("close", () => {
      this.awayAt = performance.now();
    });
  }

  static async join(url: string, log: Logger): Promise<Cluster> {
    const retryStrategy = () => 500;
    const redis = new Redis(url, { lazyConnect: true, enableOfflineQueue: false, commandTimeout: 1000, retryStrategy });
    try {
      await new Promise((resolve, reject) => redis.on("error", reject).connect().then(resolve, reject));
      await redis.ping();
    } catch (error) {
      redis.disconnect();
      throw error;
    }
    return new Cluster(redis, new Redis(url, { maxRetriesPerRequest: null, retryStrategy }), log);
  }

  /** Tells the others where this process is, now and from now on. */
  async announce(own: Pick<Process, "address" | "draining">): Promise<void> {
    this.own = own;
    this.timer ??= setInterval(() => this.beat(), BEAT_MS);
    await this.beat();
  }

  async leave(): Promise<void> {
    clearInterval(this.timer);
    await withDeadline(1000, this.patient.ping()).catch(() => {});
    this.redis.disconnect();
  }

  /** Whether Redis answers, and has done so for long enough that every process has listed its rooms there again. */
  get isUp(): boolean {
    return !this.wasAway && this.patient.status === "ready" && performance.now() - this.awayAt > 2.5 * BEAT_MS;
  }

  /** The addresses of every process, living or lately dead. */
  addresses(): string[] {
    return this.processes.map(({ address }) => address);
  }

  /** The other processes that are taking players. */
  others(): Process[] {
    return this.living().filter(({ id, draining }) => id !== matchMaker.processId && !draining);
  }

  /** Says how many connections an address has to this process. */
  report(address: string, count: number): void {
    const [key, field] = [`open:${address}`, matchMaker.processId];
    const commands = this.patient.multi();
    (count > 0 ? commands.hset(key, field, count).expire(key, COUNT_SECONDS) : commands.hdel(key, field))
      .exec()
      .catch(() => {});
  }

  /** How many connections an address has to the other processes. */
  async openElsewhere(address: string): Promise<number> {
    const counts = await this.redis.hgetall(`open:${address}`).catch((): Record<string, string> => ({}));
    const others = this.living().filter(({ id }) => id !== matchMaker.processId);
    return others.reduce((sum, { id }) => sum + Number(counts[id] ?? 0), 0);
  }

  living(): Process[] {
    return this.processes.filter(({ seen }) => Date.now() - seen < SILENT_MS);
  }

  private async beat(): Promise<void> {
    if (!this.own) return;
    try {
      const own: Process = { ...this.own, id: matchMaker.processId, seen: Date.now() };
      const wasForgotten = (await this.redis.hset(PROCESSES, own.address, JSON.stringify(own))) > 0;
      const all = Object.values(await this.redis.hgetall(PROCESSES)).map((text): Process => JSON.parse(text));
      const isOld = ({ seen }: Process) => Date.now() - seen > REMEMBERED_MS;
      for (const { address } of all.filter(isOld)) await this.redis.hdel(PROCESSES, address);
      // Redis may have come back empty, and a dead process will not put itself back.
      const unlisted = this.processes.filter(({ address }) => !all.some((other) => other.address === address));
      this.processes = [...all, ...unlisted].filter((process) => !isOld(process));
      if (wasForgotten) await Promise.all([matchMaker.restoreMissingRoomCaches(), matchMaker.stats.persist(true)]);
      if (this.wasAway) this.log.warn("Redis is back");
      this.wasAway = false;
    } catch (err) {
      if (!this.wasAway) this.log.error({ err }, "Redis is away");
      this.wasAway = true;
    }
  }
}

/** Colyseus's driver, but a room never waits for its listing to be written, so a match goes on while Redis is away. */
class UnwaitingDriver extends RedisDriver {
  constructor(private readonly redis: Redis) {
    super(redis);
  }

  /** Of two processes that make one room at once, this lets only the first have it. */
  async insert(room: IRoomCache): Promise<boolean> {
    return (await this.redis.hsetnx(ROOMS, room.roomId, JSON.stringify(room))) === 1;
  }

  override async update(...args: Parameters<RedisDriver["update"]>): Promise<boolean> {
    return unawaited(super.update(...args));
  }

  override async persist(...args: Parameters<RedisDriver["persist"]>): Promise<boolean> {
    return unawaited(super.persist(...args));
  }

  override async remove(roomId: string): Promise<boolean> {
    return unawaited(this.unlist(matchMaker.processId, roomId));
  }

  override async cleanup(processId: string): Promise<void> {
    const rooms = await this.query({ processId });
    await Promise.all(rooms.map(({ roomId }) => this.unlist(processId, roomId)));
  }

  /** A room's id comes from its name, so another process may have made it anew meanwhile, and that listing must stay. */
  private unlist(processId: string, roomId: string): Promise<unknown> {
    const script = `local room = redis.call("hget", KEYS[1], ARGV[1])
      if room and string.find(room, ARGV[2], 1, true) then redis.call("hdel", KEYS[1], ARGV[1]) end`;
    return this.redis.eval(script, 1, ROOMS, roomId, `"processId":"${processId}"`);
  }
}

function unawaited(write: Promise<unknown>): true {
  write.catch(() => {});
  return true;
}
