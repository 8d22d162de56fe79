import type { Logger } from "pino";
import type { Cluster } from "./cluster.ts";
import type { WithinRate } from "./limits.ts";
import type { Metrics } from "./metrics.ts";
import type { Archive } from "./store/archive.ts";
import type { Database } from "./store/schema.ts";

/** What the parts of one process share. */
export interface ServerServices {
  readonly db: Database;
  readonly archive: Archive;
  /** None where the server is one process. */
  readonly cluster?: Cluster;
  readonly withinRate: WithinRate;
  readonly log: Logger;
  readonly metrics: Metrics;
  /** Counts and logs an error that was not expected. */
  fault(where: string, error: unknown, more?: object): void;
}
