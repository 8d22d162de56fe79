import { RivalBot, steadyStyle } from "../../laying/duel/rival.ts";
import { inPlay, roundOf } from "../../laying/duel/state.ts";
import { sightOf } from "../../laying/duel/tactics.ts";
import { tipFor } from "../../laying/guide.ts";
import { secondsOf } from "../../pipes/ticks.ts";

/** A board on which every piece is a cross, so that a test need not read the queue. */
export function crossesOnly(headers: string, fuse = 2) {
  const deal = "straight-weight: 0\nelbow-weight: 0\ndrought: 100000";
  return `${headers}\nfuse: ${fuse}\npace: 0.5\n${deal}\n.........\n.........\n>........\n.........\n.........`;
}

/** Presses keys as a face would: by asking what each means, and acting on the answer. */
export function type(player, ...keys: string[]) {
  const { app, host } = player;
  for (const key of keys) {
    host.pressedAt = Math.max(host.pressedAt ?? 0, host.time) + 1000;
    const action = app.presses.key({ key, at: host.pressedAt });
    if (action && action !== "spent") app.act(action);
  }
  return player.listen();
}

/** Clicks for the first seat of a duel as a bot would, until the match is over or `enough` says so. */
export function duelWell(player, rate = 1, enough = (_duel) => false) {
  const bots = [];
  while (player.app.screen.kind === "play" && !enough(player.game)) {
    const duel = player.game;
    bots[roundOf(duel)] ??= new RivalBot(steadyStyle(rate), 1);
    const { wait, command } = inPlay(duel) ? bots[roundOf(duel)].next(sightOf(duel, 0)) : { wait: 30 };
    if (command?.type === "fire") player.app.act("enter");
    else if (command) player.click(command.square);
    player.wait(1000 * secondsOf(wait), 250);
  }
  return player;
}

/** The seats take turns to lay where a first game's prompts would, until the line is some length. */
export function layInTurns(player, length, takers = [0, 1]) {
  for (let turn = 0; turn < 200 && (turn < 2 || player.app.scene.outlook.length < length); turn++) {
    const seat = takers[turn % takers.length];
    const game = player.app.session.match.laying(seat);
    player.app.point(
      { square: tipFor({ ...game, level: { ...game.level, target: length } }).square, does: "main" },
      seat,
    );
    player.wait(20);
  }
  return player;
}
