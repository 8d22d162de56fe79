import type { Request } from "../../catalog/request.ts";
import { lessonOf } from "../../catalog/school.ts";
import type { Tool, TurningScene } from "../../game/scene.ts";
import { LESSONS } from "../../messages/school.ts";
import {
  atCheckpoint,
  faultSentence,
  PUZZLE_BUTTONS,
  puzzleGoal,
  SOLVED,
  TOOL_PROMPTS,
} from "../../messages/turning.ts";
import type { Square } from "../../pipes/grid.ts";
import type { TurningGame } from "../../turning/game.ts";
import { canReturn, isAtCheckpoint } from "../../turning/history.ts";
import type { Action } from "../controls/keys.ts";
import type { Button } from "./status.ts";

/** The action that takes up each tool, or puts it down, in the order of their buttons. */
export const TOOL_ACTIONS = {
  lockTool: "lock",
  markTool: "mark",
  joinTool: "join",
  sourceTool: "source",
} as const satisfies Partial<Record<Action, Tool>>;

/** In a lesson, its marked tiles that are still wrong. */
export function taughtTiles(request: Request, { board }: TurningGame): Square[] | undefined {
  const lesson = lessonOf(request);
  return lesson?.marked.filter((square) => board.tiles[square] !== lesson.solution[square]);
}

/** What to say when nothing else needs saying: a lesson, the board's own comment, or the goal. */
export function noteOf(request: Request, game: TurningGame): string {
  const lesson = lessonOf(request);
  if (lesson) return LESSONS[lesson.name][taughtTiles(request, game)?.length ? "first" : "after"];
  return (game.board.mode === "net" && game.board.comment) || puzzleGoal(game.board);
}

/** The line under the board. `advice` is what help has to say. */
export function turningPrompt(scene: TurningScene, advice: string | undefined, note: string): string {
  const { game, tool = "turn", edge, cursor } = scene;
  if (game.solved) return SOLVED;
  const byKeys = cursor?.by === "keys" && edge !== undefined;
  const kept = isAtCheckpoint(game) ? atCheckpoint(game.checkpoints.length) : undefined;
  return advice ?? kept ?? faultSentence(scene) ?? TOOL_PROMPTS[byKeys && tool === "turn" ? "edge" : tool] ?? note;
}

export function turningButtons(
  { game, tool, hint }: TurningScene,
  anticlockwise: boolean,
  hintLabel: string,
): Button[] {
  const button = (action: keyof typeof PUZZLE_BUTTONS, state?: Partial<Button>): Button => ({
    action,
    label: PUZZLE_BUTTONS[action],
    ...state,
  });
  const tools = Object.entries(TOOL_ACTIONS).map(([action, its]) =>
    button(action as keyof typeof TOOL_ACTIONS, { on: tool === its, rare: its !== "lock" }),
  );
  return [
    button("pause"),
    button("undo", { disabled: !game.done }),
    button("redo", { disabled: !game.undone }),
    ...(game.board.mode === "net" ? [...tools, button("check", { rare: true })] : []),
    button("backTool", { on: anticlockwise, rare: true }),
    button("checkpoint", { disabled: isAtCheckpoint(game), rare: true }),
    button("return", { disabled: !canReturn(game), rare: game.checkpoints.length === 0 }),
    { action: "hint", label: hintLabel, main: true, quiet: !hint },
  ];
}
