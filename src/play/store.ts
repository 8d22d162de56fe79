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

export function memoryStore(): Store {
  const texts = new Map<string, string>();
  return {
    keys: () => [...texts.keys()],
    read: (key) => texts.get(key),
    write: (key, text) => void texts.set(key, text),
    remove: (key) => void texts.delete(key),
    rename(from, to) {
      const text = texts.get(from);
      texts.delete(from);
      if (text !== undefined) texts.set(to, text);
    },
  };
}
