import type { Host } from "../app/services/host.ts";

/** Set while the browser has refused to keep the saves for good. It is no part of the profile, which may move. */
const ERASABLE = "spillway-erasable";

export function persistence(): Pick<Host, "persist" | "mayErase" | "installsApart"> {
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
    // Only Safari has this, and it is false in a tab.
    installsApart: "standalone" in navigator && navigator.standalone === false,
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
