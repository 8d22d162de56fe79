import type { Match } from "../../game/match.ts";
import type { Tool } from "../../game/scene.ts";
import type { Square } from "../../pipes/grid.ts";
import { meshOf } from "../../pipes/mesh.ts";
import type { Mask } from "../../pipes/side.ts";
import type { Profile } from "../../profile/profile.ts";
import { waysLeft, wayToJoin } from "../../turning/assist.ts";
import type { TurningCommand, TurningGame } from "../../turning/game.ts";
import { MARKS, type Mark, markAt, openSides, type TileSide } from "../../turning/marks.ts";
import type { Action } from "../controls/keys.ts";
import type { Pointer } from "../controls/pointer.ts";

/** The tools that can be taken up in place of turning, in the order of their buttons. Each has an action, as `lockTool`. */
export const TOOLS = ["lock", "mark", "join", "source"] as const satisfies readonly Tool[];

/** A stroke over edges. All that it does is one move. */
interface Stroke {
  /** The moves before it, and whether it rubs marks out. */
  readonly before?: TurningGame["done"];
  readonly erases?: boolean;
  /** The sides by which it has passed through each tile. */
  readonly passed: Map<Square, Mask>;
}

/** The tool in a puzzle player's hand, and what each press, stroke and key does to a tile with it. */
export class TileTools {
  tool: Tool = "turn";
  private picked?: TileSide;
  /** Whether the drag under way locks or unlocks. */
  private locking = 0;
  private stroke: Stroke = { passed: new Map() };

  constructor(
    private readonly match: Match,
    private readonly profile: Profile,
    private readonly send: (command: TurningCommand) => void,
  ) {}

  private get game(): TurningGame {
    return this.match.game as TurningGame;
  }

  /** The edge of the cursor's tile that the keys would mark. The tools for edges always have one. */
  edgeAt(square: Square): TileSide | undefined {
    if (this.picked?.square === square) return this.picked;
    return this.tool === "mark" || this.tool === "join" ? this.nextEdge(square, 1) : undefined;
  }

  /** Once an edge has been picked, the cursor picks each edge that it crosses, so a pipe can be marked by walking it. */
  follow(from: Square, to: Square): void {
    if (!this.edgeAt(from) || from === to) return;
    const side = meshOf(this.game.board.grid).sideTowards(to, from);
    this.picked = side ? { square: to, side } : this.nextEdge(to, 1);
  }

  /** Takes up a tool, or puts it down. Returns whether the action was such a one. */
  choose(action: Action): boolean {
    const next = this.tool === "turn" ? TOOLS[0] : (TOOLS[TOOLS.indexOf(this.tool) + 1] ?? "turn");
    const tool = action === "nextTool" ? next : TOOLS.find((tool) => action === `${tool}Tool`);
    if (!tool || this.game.board.mode !== "net") return false;
    this.tool = this.tool === tool ? "turn" : tool;
    this.picked = undefined;
    return true;
  }

  /** What a key would do to the cursor's tile, if anything. */
  keyed(action: Action, square: Square): (() => void) | undefined {
    const { tool } = this;
    const onEdges = tool === "mark" || tool === "join";
    const edge = this.edgeAt(square);
    const pick = (way: 1 | -1) => () => {
      this.picked = this.nextEdge(square, way, edge?.side);
    };
    // With no edge picked there is nothing to mark yet, so the first press picks one.
    const mark = (does: (edge: TileSide) => void) => (edge ? () => does(edge) : pick(1));
    const anywhere: Partial<Record<Action, () => void>> = {
      use: onEdges ? mark((at) => (tool === "mark" ? this.cycle(at) : this.join(at))) : () => this.use(tool, square),
      turnBack: onEdges ? pick(1) : () => this.turn(square, true),
      halfTurn: () => this.press(square, { does: "half" }),
    };
    const inNet: Partial<Record<Action, () => void>> = {
      lock: () => this.use("lock", square),
      source: () => this.use("source", square),
      nextEdge: pick(1),
      lastEdge: pick(-1),
      markJoined: mark((at) => this.mark(at, "joined")),
      markApart: mark((at) => this.mark(at, "apart")),
    };
    return anywhere[action] ?? (this.game.board.mode === "net" ? inNet[action] : undefined);
  }

  press(square: Square, { does, side = 0, more }: Omit<Pointer, "square">): void {
    const { game, tool } = this;
    const edge = { square, side };
    this.picked = undefined;
    if (does === "drag") {
      if (game.locked[square] !== this.locking) this.send({ type: "drag", square });
    } else if (does === "half") {
      this.send({ type: "spin", square, steps: meshOf(game.board.grid).slotOf(square).edges.length >> 1 });
    } else if (does === "other") this.turn(square, true);
    else if (does === "lock") this.use("lock", square);
    else if (game.board.mode !== "net" && does !== "main") return;
    else if (does === "join") this.join(edge, more);
    else if (does === "across" || does === "along") this.mark(edge, does === "across" ? "joined" : "apart", more);
    else if (tool === "mark" && side) this.cycle(edge);
    else this.use(tool, square);
  }

  /** A press in the middle of a tile turns it even with a tool for edges in hand. */
  private use(tool: Tool, square: Square): void {
    if (tool === "lock" || tool === "source") this.send({ type: tool, square });
    else this.turn(square, false);
    this.locking = this.game.locked[square];
    if (this.tool === "source") this.tool = "turn";
  }

  private turn(square: Square, reversed: boolean): void {
    this.send({ type: reversed === this.profile.settings.anticlockwise ? "turn" : "back", square });
  }

  /** A stroke that begins on an edge which has its mark already rubs marks out. `more` carries a stroke on. */
  private mark(edge: TileSide, mark: Mark, more = false): void {
    const { game } = this;
    if (!more) this.stroke = { before: game.done, erases: markAt(game.marks, edge) === mark, passed: new Map() };
    const left = this.stroke.erases ? "none" : mark;
    this.sendInStroke({ type: "mark", square: edge.square, side: edge.side, mark: left });
    if (!this.profile.settings.autoTurn || left === "none" || this.game === game) return;
    for (const square of [edge.square, meshOf(game.board.grid).beyond(edge.square, edge.side)]) {
      const ways = waysLeft(this.game, square);
      if (ways.length === 1) this.turnTo(square, ways[0]);
    }
  }

  /** From no mark to joined, to not joined, and to none again. */
  private cycle(edge: TileSide): void {
    const now = markAt(this.game.marks, edge);
    this.mark(edge, MARKS[(MARKS.indexOf(now) + 1) % MARKS.length]);
  }

  /** Turns the tiles on both sides of an edge to meet there, if they can do so and keep the stroke's earlier joins. */
  private join({ square, side }: TileSide, more = false): void {
    const { game } = this;
    if (!more) this.stroke = { before: game.done, passed: new Map() };
    if (!(openSides(game.board, square) & side)) return;
    const { passed } = this.stroke;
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
    const { grid, tiles } = this.game.board;
    const mesh = meshOf(grid);
    const steps = mesh.stepsBetween(square, tiles[square], way) ?? 0;
    const clockwise = steps < 0 ? steps + mesh.slotOf(square).edges.length : steps;
    if (steps) this.sendInStroke({ type: "spin", square, steps: clockwise });
  }

  private sendInStroke(command: TurningCommand & { type: "mark" | "spin" }): void {
    this.send(this.game.done === this.stroke.before ? command : { ...command, more: true });
  }

  /** The next edge of a tile that can be marked, going round from a side. `way` is 1 for clockwise. */
  private nextEdge(square: Square, way: 1 | -1, from?: Mask): TileSide | undefined {
    const { board } = this.game;
    const open = openSides(board, square);
    const { edges } = meshOf(board.grid).slotOf(square);
    const sides = edges.map(({ side }) => side).filter((side) => open & side);
    const at = from ? sides.indexOf(from) : -1;
    const side = at < 0 ? sides.at(way > 0 ? 0 : -1) : sides.at((at + way) % sides.length);
    return side ? { square, side } : undefined;
  }
}
