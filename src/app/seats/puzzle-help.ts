import type { Recording } from "../../game/recording.ts";
import { counted } from "../../messages/figures.ts";
import { hintSentence } from "../../messages/hints.ts";
import { squarePlace } from "../../messages/names.ts";
import type { Square } from "../../pipes/grid.ts";
import type { Work } from "../../pipes/work.ts";
import type { Puzzle } from "../../turning/board.ts";
import { mistakesOf, turnsBetween } from "../../turning/compare.ts";
import type { TurningGame } from "../../turning/game.ts";
import type { Hint } from "../../turning/hint.ts";
import { netHint } from "../../turning/net/hint.ts";
import { solveNet } from "../../turning/net/solve.ts";
import { tapHint } from "../../turning/tap/hint.ts";
import { solveTap } from "../../turning/tap/solve.ts";
import type { Services } from "../services.ts";

interface Solution {
  readonly board: Puzzle;
  readonly par: number;
  /** Whether a Net has other solutions too. */
  readonly several?: boolean;
}

/** Help that is on show until the next move. */
interface Advice {
  readonly sentence: string;
  readonly hint?: Hint;
  readonly mistakes?: readonly Square[];
  /** The solution, drawn in place of the board. */
  readonly shown?: Puzzle;
}

export function* solutionOf(start: Puzzle): Work<Solution | undefined> {
  if (start.mode === "tap") return yield* solveTap(start);
  const { board, solutions } = yield* solveNet(start);
  return board && { board, par: turnsBetween(start.tiles, board.tiles), several: solutions > 1 };
}

const UNSOLVED = {
  thinking: "Still working out the solution.",
  none: "This board has no solution.",
  unknown: "This board is too hard to solve here, so it has no par and no hints.",
};

const SHOWN = "This is the solution. Any move brings your own board back.";

type Question = "hint" | "check" | "reveal";

/** Works out a puzzle's solution in the background, and answers the player's questions from it. */
export class PuzzleHelp {
  advice?: Advice;
  private solution: Solution | keyof typeof UNSOLVED = "thinking";
  /** What was asked before the solution was known. */
  private waiting?: Question;

  constructor(
    private readonly recording: Recording,
    private readonly services: Services,
    private readonly pointAt: (square: Square) => void,
  ) {}

  private get game(): TurningGame {
    return this.recording.game as TurningGame;
  }

  get par(): number | undefined {
    return typeof this.solution === "string" ? undefined : this.solution.par;
  }

  get parLabel(): string {
    return String(this.par ?? (this.solution === "none" ? "none" : "?"));
  }

  /** What there is to say, if anything. */
  get sentence(): string | undefined {
    const { advice, solution } = this;
    return advice?.sentence ?? (solution === "none" || solution === "unknown" ? UNSOLVED[solution] : undefined);
  }

  study(): void {
    this.services.tasks.run(solutionOf(this.game.start), {
      done: (solution) => this.learn(solution ?? "none"),
      gaveUp: () => this.learn("unknown"),
      failed: () => this.learn("unknown"),
    });
  }

  ask(question: Question): void {
    const { solution, game, services } = this;
    if (typeof solution === "string") {
      this.waiting = question;
      this.give({ sentence: UNSOLVED[solution] });
      return;
    }
    this.recording.assisted = true;
    if (question === "check") this.give(checkAdvice(game, solution));
    else if (question === "reveal") this.give({ shown: solution.board, sentence: SHOWN });
    else {
      services.tasks.run(hintAdvice(game, solution, services.faceState.viewTurn), {
        done: (advice) => this.game.board === game.board && this.give(advice),
        gaveUp: () => this.give({ sentence: "No hint could be found in time." }),
        failed: () => this.give({ sentence: "No hint could be found." }),
      });
    }
  }

  /** The player has moved on. */
  dismiss(): void {
    this.advice = undefined;
    this.waiting = undefined;
  }

  private learn(solution: PuzzleHelp["solution"]): void {
    const { waiting } = this;
    this.dismiss();
    this.solution = solution;
    if (typeof solution === "string") this.services.outbox.announce(UNSOLVED[solution]);
    else if (waiting) this.ask(waiting);
  }

  private give(advice: Advice): void {
    const { hint, sentence } = advice;
    this.advice = advice;
    if (hint) this.pointAt(hint.square);
    this.services.outbox.announce(
      hint ? `Hint at ${squarePlace(this.game.board.grid, hint.square)}. ${sentence}` : sentence,
    );
  }
}

function* hintAdvice({ board, locked }: TurningGame, solution: Solution, viewTurn: number): Work<Advice> {
  const hint = yield* board.mode === "tap" ? tapHint(board) : netHint(board, locked, solution.board.tiles);
  return {
    hint,
    sentence: hint ? hintSentence(hint, board.tiles[hint.square], viewTurn) : "There is nothing left to turn.",
  };
}

function checkAdvice(game: TurningGame, solution: Solution): Advice {
  const mistakes = mistakesOf(game, solution.board.tiles);
  if (mistakes.length === 0) return { sentence: "No mistakes among the tiles you have turned or locked." };
  const against = solution.several ? " against one of this board's several solutions" : "";
  return { mistakes, sentence: `${counted(mistakes.length, "mistake")} marked${against}.` };
}
