// What each kind of puzzle has to say when a player asks for help.

import type { RouteBoard } from "../../laying/route/board.ts";
import type { RouteGame } from "../../laying/route/game.ts";
import { misplacedOn, type RouteHint, routeHint } from "../../laying/route/hint.ts";
import { completionOf, type RouteAnswer, solveRoute } from "../../laying/route/solve.ts";
import { checkSentence, hintLine, hintNews, numberedStep, PUZZLE_HELP } from "../../messages/hints.ts";
import { routeHintNews, routeStepSentence, seen } from "../../messages/route-hints.ts";
import { ROUTE } from "../../messages/route-play.ts";
import type { Square } from "../../pipes/grid.ts";
import { type Mistakes, mistakesOf } from "../../turning/compare.ts";
import type { TurningGame } from "../../turning/game.ts";
import type { TileHint } from "../../turning/hint.ts";
import { bestSolution, hintFor, type Solution } from "../../turning/solution.ts";
import type { FaceState } from "../services/services.ts";
import type { Tutor } from "./puzzle-help.ts";

export function turningTutor(game: () => TurningGame, face: FaceState): Tutor<Solution, TileHint, Mistakes> {
  return {
    position: () => game().done,
    solve: () => bestSolution(game().start),
    hint: ({ board }) => hintFor(game(), board),
    *check({ board }) {
      const mistakes = yield* mistakesOf(game(), board.tiles);
      const squares = [...mistakes.tiles, ...mistakes.marks.map(({ square }) => square)];
      return { mistakes, squares, sentence: checkSentence(mistakes) };
    },
    line: (hint, step) => hintLine(game().board, hint, step, face.viewTurn),
    news: (hint, step) => hintNews(game().board, hint, step, face.viewTurn),
    followLabel: () => PUZZLE_HELP.follow,
  };
}

type RouteSolution = RouteAnswer & { readonly board: RouteBoard };

export function routeTutor(game: () => RouteGame, face: FaceState): Tutor<RouteSolution, RouteHint, readonly Square[]> {
  return {
    position: () => game().board,
    *solve() {
      const answer = yield* solveRoute(game().start);
      return answer.board && { ...answer, board: answer.board };
    },
    hint: (answer) => routeHint(game().board, answer),
    *check(answer) {
      const { board } = game();
      const solution = (answer.another && (yield* completionOf(board))) ?? answer.board;
      const squares = misplacedOn(board, solution).map(({ square }) => square);
      return { mistakes: squares, squares, sentence: ROUTE.mistakes(squares.length) };
    },
    line: ({ steps }, at) => numberedStep(routeStepSentence(steps[at], seen(face.viewTurn)), at, steps.length),
    news: (hint, at) => routeHintNews(game().board.grid, hint, at),
    followLabel: ({ mask }) => ROUTE.buttons[mask ? "follow" : "remove"],
  };
}
