import { withDeadline } from "./deadline.ts";
import type { ServerServices } from "./services.ts";
import { pingDatabase } from "./store/database.ts";

export interface Health {
  /** Whether it can take players. */
  readonly ok: boolean;
  readonly database: boolean;
  /** Left out where there is no Redis to ask. */
  readonly redis?: boolean;
  readonly draining: boolean;
  /** Finished games that wait on disk. */
  readonly pending: number;
}

/** Asks the database and Redis afresh each time. Those who ask meanwhile share the answer. */
export function healthCheck(
  { db, cluster, archive }: ServerServices,
  isDraining: () => boolean,
): () => Promise<Health> {
  const answers = (asked: Promise<unknown>) =>
    withDeadline(1500, asked).then(
      () => true,
      () => false,
    );
  let asking: Promise<[boolean, boolean | undefined]> | undefined;
  return async () => {
    asking ??= Promise.all([answers(pingDatabase(db)), cluster && answers(cluster.redis.ping())]);
    const [database, pinged] = await asking;
    asking = undefined;
    const [redis, draining] = [pinged && cluster?.isUp, isDraining()];
    return { ok: database && redis !== false && !draining, database, redis, draining, pending: archive.pending };
  };
}
