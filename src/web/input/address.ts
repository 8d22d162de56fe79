import type { App } from "../../app/app.ts";

/**
 * Opens the link in the page's address. Its history entry remembers the game that the link began, so that a reload
 * returns to that game instead of starting it over. Returns a function to call after each change.
 */
export function followAddress(app: App): () => void {
  const gameOf = ({ request }: { request: { mode: string; seed: string } }) => `${request.mode} ${request.seed}`;
  let opened = "";
  const open = () => {
    opened = location.hash;
    const begun = app.profile.unfinished().find((game) => gameOf(game) === history.state);
    if (begun) app.resume(begun.id);
    else app.openFragment(location.hash);
  };
  addEventListener("hashchange", open);
  if (location.hash) open();

  return () => {
    // The address changes a moment before the browser says so.
    if (!opened || location.hash !== opened) return;
    const game = app.session && gameOf(app.session);
    if (game && history.state === null) history.replaceState(game, "");
    // Once the player has moved on, the link no longer says what is on the screen.
    else if (game ? game !== history.state : app.menu?.kind === "home")
      history.replaceState(null, "", location.pathname + location.search);
  };
}
