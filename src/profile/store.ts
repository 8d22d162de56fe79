/**
 * Texts by key, shared with other tabs or terminals. A write happens whole or not at all. Any method may throw. A store
 * that makes a change later, as a browser's does, returns a promise, and makes its changes in the order asked.
 */
export interface Store {
  keys(): string[];
  /** Undefined if there is no such key. */
  read(key: string): string | undefined;
  write(key: string, text: string): void | Promise<void>;
  /** Does nothing if there is no such key, nor does `rename`. */
  remove(key: string): void | Promise<void>;
  rename(from: string, to: string): void | Promise<void>;
  /** A store may start with only what the title needs. This calls back once it shows every key. */
  whenLoaded?(call: () => void): void;
}

/** What a store throws when it has no room. */
export class StoreFull extends Error {}

/** The keys of games and packs start so. They are most of a profile, and never change once they are written. */
export const SHELF_PREFIXES = { games: "game-", packs: "pack-" } as const;

/** The keys of unfinished games start so, and sort with the latest last. */
export const UNFINISHED_PREFIX = `${SHELF_PREFIXES.games}open-`;
