import type { Tool } from "../../game/scene.ts";
import type { Square } from "../../pipes/grid.ts";
import { meshOf } from "../../pipes/mesh.ts";
import type { TurningCommand, TurningGame } from "../../turning/game.ts";
import type { TileSide } from "../../turning/marks.ts";
import type { Action } from "../controls/keys.ts";
import type { Pointer } from "../controls/pointer.ts";
import type { Services } from "../services/services.ts";
import { EdgeTools, nextEdge } from "./edge-tools.ts";
import { TOOL_ACTIONS } from "./turning-status.ts";

const TOOL_OF: Partial<Record<Action, Tool>> = TOOL_ACTIONS;
const TOOLS: readonly Tool[] = ["turn", ...Object.values(TOOL_ACTIONS)];

/** The tool in a puzzle player's hand, and what each press, stroke and key does to a tile with it. */
export class TileTools {
  tool: Tool = "turn";
  private picked?: TileSide;
  private readonly edges = new EdgeTools(this);
  /** Whether the drag under way locks or unlocks. */
  private locking = 0;

  constructor(
    private readonly services: Services,
    private readonly gameNow: () => TurningGame,
    readonly send: (command: TurningCommand) => void,
  ) {}

  get game(): TurningGame {
    return this.gameNow();
  }

  get autoTurns(): boolean {
    return this.services.profile.settings.autoTurn;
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
    const tool = action === "nextTool" ? TOOLS[(TOOLS.indexOf(this.tool) + 1) % TOOLS.length] : TOOL_OF[action];
    if (!tool || this.game.board.mode !== "net") return false;
    this.tool = this.tool === tool ? "turn" : tool;
    this.picked = undefined;
    return true;
  }

  /** What a key would do to the cursor's tile, if anything. */
  keyed(action: Action, square: Square): (() => void) | undefined {
    const { edges, tool } = this;
    const onEdges = tool === "mark" || tool === "join";
    const edge = this.edgeAt(square);
    const pick = (way: 1 | -1) => () => {
      this.picked = this.nextEdge(square, way, edge);
    };
    // With no edge picked there is nothing to mark yet, so the first press picks one.
    const mark = (does: (edge: TileSide) => void) => (edge ? () => does(edge) : pick(1));
    const anywhere: Partial<Record<Action, () => void>> = {
      use: onEdges ? mark((at) => (tool === "mark" ? edges.cycle(at) : edges.join(at))) : () => this.use(tool, square),
      turnBack: onEdges ? pick(1) : () => this.turn(square, true),
      halfTurn: () => this.press({ does: "half" }, square),
    };
    const inNet: Partial<Record<Action, () => void>> = {
      lock: () => this.use("lock", square),
      source: () => this.use("source", square),
      nextEdge: pick(1),
      lastEdge: pick(-1),
      markJoined: mark((at) => edges.mark(at, "joined")),
      markApart: mark((at) => edges.mark(at, "apart")),
    };
    return anywhere[action] ?? (this.game.board.mode === "net" ? inNet[action] : undefined);
  }

  press({ does, side = 0, more }: Omit<Pointer, "square">, square: Square): void {
    const { edges, game, tool } = this;
    const edge = { square, side };
    this.picked = undefined;
    if (does === "drag") {
      if (game.locked[square] !== this.locking) this.send({ type: "drag", square });
    } else if (does === "half") {
      this.send({ type: "spin", square, steps: meshOf(game.board.grid).slotOf(square).edges.length >> 1 });
    } else if (does === "other") this.turn(square, true);
    else if (does === "lock") this.use("lock", square);
    else if (game.board.mode !== "net" && does !== "main") return;
    else if (does === "join") edges.join(edge, more);
    else if (does === "across" || does === "along") edges.mark(edge, does === "across" ? "joined" : "apart", more);
    else if (tool === "mark" && side) edges.cycle(edge);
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
    this.send({ type: reversed === this.services.profile.settings.anticlockwise ? "turn" : "back", square });
  }

  private nextEdge(square: Square, way: 1 | -1, from?: TileSide): TileSide | undefined {
    const side = nextEdge(this.game, square, from?.side, way);
    return side ? { square, side } : undefined;
  }
}
