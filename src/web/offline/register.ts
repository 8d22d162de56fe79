/** The served game has a manifest. The one-file page has none, nor a worker, and holds all its parts already. */
export function isServedInParts(): boolean {
  return document.querySelector("link[rel=manifest]") !== null;
}

/** Makes the served game an app that installs and works offline. */
export function offerOffline(): void {
  // Where workers are not allowed, as on plain http, the page plays just the same.
  navigator.serviceWorker?.register("sw.js").catch(() => {});
}

/**
 * With no worker to keep them, the parts that this tab has not loaded go when the server is upgraded. The tab then
 * opens the new version at the same address. Leaving the page saves the game in hand.
 */
export function followUpgrades(): void {
  const script = document.querySelector("script[src]")?.getAttribute("src");
  if (!script) return;
  addEventListener("vite:preloadError", async () => {
    const served = await fetch("./", { cache: "no-cache" }).catch(() => undefined);
    if (served?.ok && !(await served.text()).includes(script)) location.reload();
  });
}
