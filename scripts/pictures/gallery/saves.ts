import { memoryStore, Player } from "../../../src/app/app.testing.ts";
import { Bot } from "../../../src/laying/bot/bot.ts";
import type { LayingGame } from "../../../src/laying/state.ts";

/** What a player has stored, by key. */
type Saves = readonly (readonly [key: string, text: string])[];

const prepared = new Map<unknown, Saves>();

/** Plays with no face at all, which is far quicker, and returns what that leaves saved. */
export function savesFor(prepare?: (player: Player) => unknown): Saves {
  const known = prepared.get(prepare);
  if (known) return known;
  const player = new Player();
  player.app.profile.change({ taught: true });
  prepare?.(player);
  player.app.suspend();
  const { store } = player.host;
  const saves = store.keys().map((key: string) => [key, store.read(key)]);
  prepared.set(prepare, saves);
  return saves;
}

export function storeOf(saves: Saves) {
  const store = memoryStore();
  for (const [key, text] of saves) store.write(key, text);
  return store;
}

/** Lets the bot play the level in hand until there is `enough` of it. */
export function botPlays(player: Player, enough: (game: LayingGame) => boolean): Player {
  const bot = new Bot(1);
  const { session } = player.app;
  while (!session.match.over && !enough(player.game)) {
    const { wait, command } = bot.next(player.game);
    if (command) session.match.apply(command);
    session.advance(wait);
  }
  player.app.update();
  return player;
}

export function clearLevels(player: Player, levels: readonly number[]): void {
  for (const level of levels) {
    player.start(`mode=campaign&level=${level}&seed=earlier`);
    botPlays(
      player,
      ({ filled, cleared, level: { target } }) => cleared && filled.length > target + level * 2,
    ).letRun();
  }
}

/** Turns a share of the puzzle's wrong tiles right, and leaves at least one wrong. */
export function solveShare(player: Player, share: number): Player {
  const solution = player.solution();
  const wrong = [...solution.keys()].filter((square) => player.game.board.tiles[square] !== solution[square]);
  for (const square of wrong.slice(0, Math.min(wrong.length - 1, wrong.length * share))) {
    while (!player.game.solved && player.game.board.tiles[square] !== solution[square])
      player.click(square).wait(700, 700);
  }
  return player;
}
