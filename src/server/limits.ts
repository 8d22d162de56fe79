import type { Redis } from "ioredis";
import { RateLimiterMemory, RateLimiterRedis } from "rate-limiter-flexible";

/** docs/hosting.md states each of these. A class of 40 behind one address meets none. */
export const LIMITS = {
  messageBytes: 64 * 1024,
  /** For one connection. A link that was stalled may bring several seconds' worth at once. */
  messagesPerSecond: 100,
  bytesPerSecond: 32 * 1024,
  burstSeconds: 5,
  /** A client that lets this much pile up unread is dropped, and may come back. */
  unreadBytes: 2 * 1024 * 1024,
  bodyBytes: 4 * 1024,
  dailyBytes: 512 * 1024,
  roomsPerProcess: 2000,
  /** In games being played. That is four full rooms of them, or a class of 40 with three each. */
  botsPerProcess: 128,
  playersPerProcess: 5000,
  playersPerAddress: 300,
  socketsPerProcess: 20_000,
  socketsPerAddress: 1000,
} as const;

/** So many in so many seconds, from one address. */
export const RATES = {
  files: { points: 5000, duration: 10 },
  calls: { points: 600, duration: 10 },
  newRooms: { points: 200, duration: 60 },
  newPlayers: { points: 600, duration: 3600 },
  dailies: { points: 400, duration: 600 },
} as const;

/** Counts one more, and says whether that is still within the rate. */
export type WithinRate = (rate: keyof typeof RATES, address: string) => Promise<boolean>;

/** With Redis every process keeps one count, and each keeps its own while Redis is away. */
export function rateLimits(storeClient?: Redis): WithinRate {
  const limiters = new Map(
    Object.entries(RATES).map(([name, rate]) => {
      const own = new RateLimiterMemory(rate);
      const shared = { storeClient, keyPrefix: `rate:${name}`, insuranceLimiter: own, rejectIfRedisNotReady: true };
      // A file costs less to send than to count in Redis.
      return [name, storeClient && name !== "files" ? new RateLimiterRedis({ ...rate, ...shared }) : own];
    }),
  );
  return async (rate, address) => {
    try {
      await limiters.get(rate)?.consume(address);
      return true;
    } catch {
      return false;
    }
  };
}

/** How many of something each address has open. */
export class Counter {
  private readonly counts = new Map<string, number>();
  total = 0;

  of(address: string): number {
    return this.counts.get(address) ?? 0;
  }

  add(address: string, change: 1 | -1): void {
    const count = this.of(address) + change;
    if (count > 0) this.counts.set(address, count);
    else this.counts.delete(address);
    this.total += change;
  }
}
