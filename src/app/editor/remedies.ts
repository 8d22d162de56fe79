import { ROUTE_LIMIT } from "../../formats/parsing/limits.ts";
import { type Board, isLevel } from "../../game/families.ts";
import type { Verdict } from "../../game/verdict.ts";
import type { RouteBoard } from "../../laying/route/board.ts";
import { isRouteSolved, laidOn, ROUTE_DIFFICULTIES, withAllLifted, withAnswer } from "../../laying/route/board.ts";
import { generateRoute, withEnoughClues } from "../../laying/route/generate.ts";
import { REMEDIES } from "../../messages/editor.ts";
import { meshOf } from "../../pipes/mesh.ts";
import type { Work } from "../../pipes/work.ts";
import { atMostHard, difficultiesOf, type NetDifficulty, type Puzzle } from "../../turning/board.ts";
import { fillOutline, mendNet, scrambled } from "../../turning/net/generate.ts";
import { largestPiece, outlinePlaces } from "../../turning/net/outline.ts";
import { generateTap } from "../../turning/tap/generate.ts";
import { isSolved, tileCount } from "../../turning/water.ts";

/** A change to the whole board that the editor offers to make. */
export interface Remedy {
  readonly label: string;
  /** Whether the verdict calls for it. */
  readonly advised?: boolean;
  /** Gives the changed board, or nothing if it cannot be done. */
  work(seed: string): Work<Board | undefined>;
}

export function remediesFor(board: Board, verdict?: Verdict): Remedy[] {
  if (isLevel(board)) {
    const stars = verdict?.kind === "rated" ? verdict.stars : undefined;
    return stars && stars.join() !== board.stars?.join() ? [atOnce(REMEDIES.stars, () => ({ ...board, stars }))] : [];
  }
  if (board.mode === "route") return routeRemedies(board, verdict);
  const remedies: Remedy[] = [];
  const solved = tileCount(board) > 1 && isSolved(board);
  const doubtful = verdict?.kind === "ambiguous" ? verdict.solution : undefined;
  if (doubtful?.mode === "net")
    remedies.push({ label: REMEDIES.mend, advised: true, work: (seed) => mendNet(doubtful, seed) });
  if (verdict?.kind === "solvable" && !solved) remedies.push(atOnce(REMEDIES.solve, () => verdict.solution));
  if (tileCount(board) > 1) {
    const advised = solved && verdict?.kind === "solvable";
    remedies.push({ ...atOnce(REMEDIES.scramble, (seed) => scrambled(board, seed)), advised });
  }
  const fill = (difficulty: NetDifficulty): Remedy => ({
    label: REMEDIES.fill(difficulty),
    work: (seed) => filled(board, difficulty, seed),
  });
  return [...remedies, ...difficultiesOf(board.mode).map(fill)];
}

function routeRemedies(board: RouteBoard, verdict?: Verdict): Remedy[] {
  const remedies: Remedy[] = [];
  const found = verdict && "solution" in verdict && verdict.solution.mode === "route" ? verdict.solution : undefined;
  const answer = isRouteSolved(board) ? board : found && withAnswer(board, found);
  const isFair = verdict?.kind === "solvable" && verdict.difficulty !== undefined;
  if (answer && found && !isFair)
    remedies.push({ label: REMEDIES.clues, advised: true, work: (seed) => withEnoughClues(answer, seed) });
  if (answer && answer !== board) remedies.push(atOnce(REMEDIES.solve, () => answer));
  if (laidOn(board).length > 0)
    remedies.push({ ...atOnce(REMEDIES.lift, () => withAllLifted(board)), advised: isFair });
  const { width, height } = board.grid;
  const fills = ROUTE_DIFFICULTIES.map(
    (difficulty): Remedy => ({
      label: REMEDIES.fill(difficulty),
      *work(seed) {
        if (Math.min(width, height) < 3 || Math.max(width, height) > ROUTE_LIMIT.side) return undefined;
        return { ...board, ...(yield* generateRoute({ seed, size: { width, height }, difficulty })).board };
      },
    }),
  );
  return [...remedies, ...fills];
}

function atOnce(label: string, change: (seed: string) => Board): Remedy {
  return {
    label,
    *work(seed) {
      yield 0;
      return change(seed);
    },
  };
}

/** New pipes in a Net's outline, or in the whole board if next to none is drawn. */
function* filled(board: Puzzle, difficulty: NetDifficulty, seed: string): Work<Puzzle | undefined> {
  const { grid } = board;
  if (board.mode === "tap") {
    return Math.min(grid.width, grid.height) < 3
      ? undefined
      : yield* generateTap({ seed, size: grid, difficulty: atMostHard(difficulty) });
  }
  const mesh = meshOf(grid);
  const outline = largestPiece(mesh, board.tiles);
  const places = tileCount({ ...board, tiles: outline }) > 1 ? outline : largestPiece(mesh, outlinePlaces(mesh));
  const made = yield* fillOutline(grid, places, { seed, difficulty, walls: 0 });
  return { ...board, ...made.board };
}
