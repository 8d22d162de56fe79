/** Texts by key, shared with other tabs or terminals. A write happens whole or not at all. Any method may throw. */
export interface Store {
  keys(): string[];
  /** Undefined if there is no such key. */
  read(key: string): string | undefined;
  write(key: string, text: string): void;
  /** Does nothing if there is no such key, nor does `rename`. */
  remove(key: string): void;
  rename(from: string, to: string): void;
}

/** What a store throws when it has no room: the one failure that removing something may cure. */
export class StoreFull extends Error {}
