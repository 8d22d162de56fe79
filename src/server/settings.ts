/** What the operator has chosen. docs/hosting.md describes each. */
export interface ServerSettings {
  readonly host: string;
  /** It listens on the first of these that is free. */
  readonly ports: readonly number[];
  /** A `postgres://` URL, or a file. */
  readonly database: string;
  readonly redis?: string;
  /** With no slash at its end. */
  readonly publicUrl?: string;
  /** Other names by which players reach it. */
  readonly hostNames: readonly string[];
  /** The addresses and ranges of the proxies whose word is taken for where a request came from. */
  readonly proxies: readonly string[];
  readonly metricsPort?: number;
  /** How long it lets matches run on once it is told to stop. */
  readonly drainSeconds: number;
  readonly logLevel: string;
  /** The folder of the built program, which holds the page. */
  readonly built: string;
  /** The folder of saves, where finished games wait while PostgreSQL is away. */
  readonly home: string;
  /** If the database cannot be opened, it serves the page all the same. */
  readonly pageAtLeast?: boolean;
}

export function isPostgres(location: string): boolean {
  return /^postgres(ql)?:\/\//i.test(location);
}

/** The server cannot start, for a reason that the operator can mend. */
export class StartError extends Error {
  constructor(
    readonly part: "database" | "redis" | "port" | "metrics" | "proxies",
    cause: unknown,
  ) {
    super(`The server's ${part} failed`, { cause });
  }
}
