import { type Store, StoreFull } from "../profile/store.ts";

/** Other pages may share the origin. */
const PREFIX = "spillway:";

/** Merely naming `localStorage` throws where it is denied, so only the methods do. */
export function browserStore(): Store {
  const store: Store = {
    keys: () => Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : [])),
    read: (key) => localStorage.getItem(PREFIX + key) ?? undefined,
    write(key, text) {
      try {
        localStorage.setItem(PREFIX + key, text);
      } catch (error) {
        throw (error as Error).name === "QuotaExceededError" ? new StoreFull() : error;
      }
    },
    remove: (key) => localStorage.removeItem(PREFIX + key),
    rename(from, to) {
      const text = store.read(from);
      if (text === undefined) return;
      store.write(to, text);
      store.remove(from);
    },
  };
  return store;
}
