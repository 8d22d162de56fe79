import assert from "node:assert/strict";
import { readReplay, unpackReplay, writeReplay } from "../formats/saves/replay.ts";
import { verifyReplay } from "../game/match.ts";
import { Playback } from "../game/playback.ts";
import { squareName } from "../messages/names.ts";
import { readSave } from "../profile/save.ts";
import { announcementIn } from "./services/outbox.ts";

// What must hold after any input at all, in any face.

/** There is something to see and something to do, and no words have gone wrong. */
export function checkApp(app) {
  const { scene, status, menu, focus, idleFor, notice } = app;
  const announcement = announcementIn(app.takeEvents());
  assert.ok(menu || (scene && (status || app.screen.kind === "editor")), "The screen is blank");
  assert.ok(idleFor >= 0, `It rests for ${idleFor}`);
  if (menu) {
    assert.ok(menu.items[focus], `The focus is off ${menu.title}`);
    assert.ok(
      menu.items.some(({ disabled }) => !disabled),
      `Nothing can be chosen in ${menu.title}`,
    );
  }
  const square = scene?.cursor && squareName(scene, scene.cursor.square);
  const words = JSON.stringify([{ ...menu, copyable: "" }, status, notice ?? "", announcement, square ?? ""]);
  assert.doesNotMatch(words, /undefined|NaN|Infinity|\[object|\\u00[01]/);
}

/** The game in hand, written out and read back, verifies and plays to the very same state. */
export function checkMatch(app) {
  const match = app.session?.match;
  if (!match) return;
  const replay = readReplay(writeReplay(match.replay()));
  assert.deepEqual(verifyReplay(replay), { result: match.result(0), matches: true });
  const playback = new Playback(replay);
  playback.seek(playback.length);
  const state = ({ level: _, grid: __, start: ___, board, ...idleFor }) => ({ ...idleFor, tiles: board?.tiles });
  assert.deepEqual(state(playback.match.game), state(match.game));
}

/** Every stored text is a sound save, and each game in them verifies. Returns how many games there are. */
export function checkSaved(store) {
  // How the boards are zoomed is kept beside the profile, and is no save.
  const keys = store.keys().filter((key) => key !== "views");
  const games = keys.flatMap((key) => readSave(store.read(key)).games);
  return checkGames(games);
}

export function checkGames(games) {
  for (const { replay } of games) assert.ok(verifyReplay(unpackReplay(replay)).matches, `${replay.title} differs`);
  return games.length;
}

/** Esc, pressed often enough, leads home from anywhere. `back` presses it. */
export function checkWayHome(app, back = () => app.act("back")) {
  for (let presses = 0; presses < 50 && app.menu?.kind !== "home"; presses++) back();
  assert.equal(app.menu?.kind, "home", "Esc does not lead home");
}
