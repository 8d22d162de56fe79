import { applyLaying, startLaying } from "../laying/game.ts";
import { reshuffled } from "../laying/hand.ts";
import type { Level } from "../laying/level.ts";
import { otherSeat, pairOf } from "../laying/pair.ts";
import type { Piece } from "../laying/piece.ts";
import { scoreOf } from "../laying/score.ts";
import { advanceShared, applyShared, startShared } from "../laying/shared/shared.ts";
import { isShared, type SharedCommand, type SharedEvent, seenBy, winnerOf } from "../laying/shared/state.ts";
import type { LayingCommand, LayingGame } from "../laying/state.ts";
import { advanceLaying } from "../laying/water.ts";
import { type CommandForm, contestResult, type Rules } from "./rules.ts";
import { type LayingScene, layingScene } from "./scene.ts";

const COMMANDS: Record<LayingCommand["type"], CommandForm> = {
  lay: { letter: "L", onSquare: true, details: [{ field: "queue", values: [0, 1], optional: true }] },
  release: { letter: "R" },
  fast: { letter: "F" },
};

/** For one player, or for two on one board. */
export const LAYING_RULES: Rules<Level, LayingGame, SharedCommand, SharedEvent, LayingScene> = {
  commands: COMMANDS,
  deals: true,
  rankedBy: "points",
  seats: ({ players }) => (players ? 2 : 1),
  start: (level, deal) => (level.players ? startShared(level, deal) : startLaying(level, deal)),
  apply(game, command) {
    if (isShared(game)) return applyShared(game, command);
    return command.seat ? { game, events: [] } : applyLaying(game, command);
  },
  advance: (game, ticks) => (isShared(game) ? advanceShared(game, ticks) : advanceLaying(game, ticks)),
  reshuffle(game, seed) {
    const hands = isShared(game) && { hands: pairOf((seat) => reshuffled(game.hands[seat], seed)) };
    return { ...reshuffled(game, seed), ...hands };
  },
  result(game, seat) {
    if (isShared(game) && game.level.players === "against") {
      return contestResult(winnerOf(game), seat, (own) => scoreOf(game.tallies[own]), game.tick);
    }
    const outcome = game.phase !== "over" ? "unfinished" : game.cleared ? "won" : "lost";
    return { outcome, score: scoreOf(game.tally), ticks: game.tick };
  },
  board: ({ level, pieces }) => ({ ...level, pieces }),
  laying: (game, seat) => (isShared(game) ? seenBy(game, seat) : game),
  view(game, seat = 0, fraction = 0) {
    const scene = layingScene(game, fraction);
    if (!isShared(game)) return scene;
    const pieces = seat === 0 ? game.pieces : withOwnersSwapped(game.pieces);
    const from = (own: number, corner: number) => ({
      ...scene,
      seat: own,
      corner,
      game: { ...seenBy(game, own), pieces },
    });
    return { ...from(seat, 0), partner: from(otherSeat(seat), 1) };
  },
};

/** The faces redraw only when the pieces are new ones, so each list is swapped once. */
const swapped = new WeakMap<readonly Piece[], readonly Piece[]>();

/** A pipe is drawn in the colour of its owner's corner, and the second seat has the first corner of its own view. */
function withOwnersSwapped(pieces: readonly Piece[]): readonly Piece[] {
  const swap = (piece: Piece) => (piece.owner === undefined ? piece : { ...piece, owner: otherSeat(piece.owner) });
  if (!swapped.has(pieces)) swapped.set(pieces, pieces.map(swap));
  return swapped.get(pieces) as readonly Piece[];
}
