import type { Square } from "../../pipes/grid.ts";
import { meshOf } from "../../pipes/mesh.ts";
import type { Mask } from "../../pipes/side.ts";
import { waysLeft, wayToJoin } from "../../turning/assist.ts";
import type { TurningCommand, TurningGame } from "../../turning/game.ts";
import type { Moves } from "../../turning/history.ts";
import { MARKS, type Mark, markAt, openSides, type TileSide } from "../../turning/marks.ts";

export interface EdgePlayer {
  readonly game: TurningGame;
  /** Whether a tile is to turn when its marks leave it one way. */
  readonly autoTurns: boolean;
  send(command: TurningCommand): void;
}

/** Marks edges and joins tiles across them. All that one stroke does is one move, and `more` carries a stroke on. */
export class EdgeTools {
  /** The history before the stroke, the mark that it leaves, and the sides by which it has passed through each tile. */
  private before: Moves;
  private leaves: Mark = "none";
  private readonly passed = new Map<Square, Mask>();

  constructor(private readonly player: EdgePlayer) {}

  /** A stroke that begins on an edge which has its mark already rubs marks out. */
  mark(edge: TileSide, mark: Mark, more = false): void {
    const { game, autoTurns } = this.player;
    if (!more) {
      this.before = game.done;
      this.leaves = markAt(game.marks, edge) === mark ? "none" : mark;
    }
    const left = this.leaves === "none" ? "none" : mark;
    this.send({ type: "mark", square: edge.square, side: edge.side, mark: left });
    if (!autoTurns || left === "none" || this.player.game === game) return;
    for (const square of [edge.square, meshOf(game.board.grid).beyond(edge.square, edge.side)]) {
      const ways = waysLeft(this.player.game, square);
      if (ways.length === 1) this.turnTo(square, ways[0]);
    }
  }

  /** From no mark to joined, to not joined, and to none again. */
  cycle(edge: TileSide): void {
    const now = markAt(this.player.game.marks, edge);
    this.mark(edge, MARKS[(MARKS.indexOf(now) + 1) % MARKS.length]);
  }

  /** Turns the tiles on both sides of an edge to meet there, if they can do so and keep the stroke's earlier joins. */
  join({ square, side }: TileSide, more = false): void {
    const { passed } = this;
    const { game } = this.player;
    if (!more) {
      this.before = game.done;
      passed.clear();
    }
    if (!(openSides(game.board, square) & side)) return;
    const mesh = meshOf(game.board.grid);
    const ends = [
      { square, side },
      { square: mesh.beyond(square, side), side: mesh.opposite(square, side) },
    ].map((end) => {
      const sides = end.side | (passed.get(end.square) ?? 0);
      return { square: end.square, sides, way: wayToJoin(game, end.square, sides) };
    });
    if (ends.some(({ way }) => way === undefined)) return;
    for (const end of ends) {
      passed.set(end.square, end.sides);
      this.turnTo(end.square, end.way as Mask);
    }
  }

  private turnTo(square: Square, way: Mask): void {
    const { grid, tiles } = this.player.game.board;
    const mesh = meshOf(grid);
    const steps = mesh.stepsBetween(square, tiles[square], way) ?? 0;
    if (steps) this.send({ type: "spin", square, steps: steps > 0 ? steps : steps + mesh.slotOf(square).edges.length });
  }

  private send(command: TurningCommand & { type: "mark" | "spin" }): void {
    const { player } = this;
    player.send(player.game.done === this.before ? command : { ...command, more: true });
  }
}

/** The next edge of a tile that can be marked, going round from `side`. `way` is 1 for clockwise. */
export function nextEdge(
  { board }: TurningGame,
  square: Square,
  side: Mask | undefined,
  way: 1 | -1,
): Mask | undefined {
  const open = openSides(board, square);
  const sides = meshOf(board.grid)
    .slotOf(square)
    .edges.map((edge) => edge.side)
    .filter((each) => open & each);
  const at = side ? sides.indexOf(side) : -1;
  return at < 0 ? sides.at(way > 0 ? 0 : -1) : sides[(at + way + sides.length) % sides.length];
}
