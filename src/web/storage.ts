import type { Host } from "../app/services/host.ts";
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

/** Set while the browser has refused to keep the saves for good. It is no part of the profile, which may move. */
const ERASABLE = "spillway-erasable";

export function persistence(): Pick<Host, "persist" | "mayErase"> {
  let asked = false;
  const mayErase = () => {
    try {
      return localStorage.getItem(ERASABLE) !== null;
    } catch {
      return false;
    }
  };
  return {
    mayErase,
    async persist(refused) {
      if (asked) return;
      asked = true;
      try {
        if (await navigator.storage?.persist?.()) localStorage.removeItem(ERASABLE);
        else if (!mayErase()) {
          localStorage.setItem(ERASABLE, "");
          refused();
        }
      } catch {
        // Storage is denied or full, and the player has been told so already.
      }
    },
  };
}
