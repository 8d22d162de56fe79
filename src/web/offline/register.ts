/** Makes the game an app that installs and works offline, wherever it is served with the files that this needs. */
export async function offerOffline(): Promise<void> {
  if (location.protocol === "file:") return;
  try {
    await navigator.serviceWorker.register("sw.js");
  } catch {
    // Served alone, or where workers are not allowed, the page plays just the same.
    return;
  }
  document.head.insertAdjacentHTML(
    "beforeend",
    '<link rel="manifest" href="manifest.webmanifest"><link rel="apple-touch-icon" href="icon-full.png">',
  );
}
