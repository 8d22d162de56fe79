import type { Match } from "../../game/match.ts";
import type { TurningScene } from "../../game/scene.ts";
import { checkSentence, hintLine, hintNews, PUZZLE_HELP, UNSOLVED } from "../../messages/puzzle-help.ts";
import type { Square } from "../../pipes/grid.ts";
import type { Work } from "../../pipes/work.ts";
import type { Puzzle } from "../../turning/board.ts";
import { type Mistakes, mistakesOf } from "../../turning/compare.ts";
import type { TurningGame } from "../../turning/game.ts";
import { type Hint, type Step, standingAt } from "../../turning/hint.ts";
import { bestSolution, hintFor, type Solution } from "../../turning/solution.ts";
import type { Services } from "../services/services.ts";

/** Help that is on show until the next move. A hint is kept as data, since its words depend on how the view is turned. */
type Advice =
  | { readonly hint: Hint; readonly step: number }
  /** `shown` is the solution, drawn in place of the board. */
  | { readonly hint?: undefined; readonly sentence: string; readonly mistakes?: Mistakes; readonly shown?: Puzzle };

type Question = "hint" | "check" | "reveal";

/** Works out a puzzle's solution in the background, and answers the player's questions from it. */
export class PuzzleHelp {
  private advice?: Advice;
  private solution: Solution | keyof typeof UNSOLVED = "thinking";
  /** What was asked before the solution was known. */
  private waiting?: Question;
  private checks = 0;

  constructor(
    private readonly match: Match,
    private readonly services: Services,
    private readonly pointAt: (step: Step) => void,
  ) {}

  private get game(): TurningGame {
    return this.match.game as TurningGame;
  }

  get par(): number | undefined {
    return typeof this.solution === "string" ? undefined : this.solution.par;
  }

  get parLabel(): string {
    return String(this.par ?? (this.solution === "none" ? PUZZLE_HELP.noPar : PUZZLE_HELP.unknownPar));
  }

  /** The solution, while it is drawn in place of the board. */
  get shown(): Puzzle | undefined {
    return this.advice?.hint ? undefined : this.advice?.shown;
  }

  /** A hint that has been given to its last step, and so is ready to be followed. */
  get finishedHint(): Hint | undefined {
    const { advice } = this;
    return advice?.hint && advice.step === advice.hint.steps.length - 1 ? advice.hint : undefined;
  }

  /** What asking for a hint would do next. */
  get hintLabel(): string {
    return PUZZLE_HELP[this.finishedHint ? "follow" : this.advice?.hint ? "next" : "ask"];
  }

  /** What there is to say, if anything. */
  get sentence(): string | undefined {
    const { advice, solution } = this;
    if (advice?.hint) return hintLine(this.game.board, advice.hint, advice.step, this.services.faceState.viewTurn);
    return advice?.sentence ?? (solution === "none" || solution === "unknown" ? UNSOLVED[solution] : undefined);
  }

  /** What there is to draw over the board. */
  get overlay(): Pick<TurningScene, "hint" | "mistakes" | "wrongMarks"> {
    const { advice } = this;
    if (!advice?.hint) return { mistakes: advice?.mistakes?.tiles, wrongMarks: advice?.mistakes?.marks };
    const { steps } = advice.hint;
    return { hint: { ...steps[advice.step], standing: standingAt(steps, advice.step) } };
  }

  study(): void {
    this.services.tasks.run(bestSolution(this.game.start), {
      done: (solution) => this.learn(solution ?? "none"),
      gaveUp: () => this.learn("unknown"),
      failed: () => this.learn("unknown"),
    });
  }

  ask(question: Question): void {
    const { solution, game, advice } = this;
    if (typeof solution === "string") {
      this.waiting = question;
      this.give({ sentence: UNSOLVED[solution] });
      return;
    }
    this.match.noteHelp();
    if (question === "reveal") this.give({ shown: solution.board, sentence: PUZZLE_HELP.shown });
    else if (question === "check") {
      this.answer(mistakesOf(game, solution.board.tiles), (mistakes) => ({
        mistakes,
        sentence: checkSentence(mistakes),
      }));
    } else if (advice?.hint && !this.finishedHint) this.give({ ...advice, step: advice.step + 1 });
    else
      this.answer(hintFor(game, solution.board), (hint) => (hint ? { hint, step: 0 } : { sentence: PUZZLE_HELP.done }));
  }

  /** The player has moved on. */
  dismiss(): void {
    this.advice = undefined;
    this.waiting = undefined;
  }

  /** An answer that comes after another move is dropped. */
  private answer<Found>(work: Work<Found>, adviceOf: (found: Found) => Advice): void {
    const { done } = this.game;
    this.services.tasks.run(work, {
      done: (found) => this.game.done === done && this.give(adviceOf(found)),
      gaveUp: () => this.give({ sentence: PUZZLE_HELP.late }),
      failed: () => this.give({ sentence: PUZZLE_HELP.failed }),
    });
  }

  private learn(solution: PuzzleHelp["solution"]): void {
    const { waiting } = this;
    this.dismiss();
    this.solution = solution;
    if (typeof solution === "string") this.services.outbox.announce(UNSOLVED[solution]);
    else if (waiting) this.ask(waiting);
  }

  /** On a board too big to see whole, each Check leads to another of the mistakes. */
  private nextMistake(mistakes?: Mistakes): Square | undefined {
    const squares = mistakes ? [...mistakes.tiles, ...mistakes.marks.map(({ square }) => square)] : [];
    return squares.length > 0 ? squares[this.checks++ % squares.length] : undefined;
  }

  private give(advice: Advice): void {
    const { outbox, faceState } = this.services;
    this.advice = advice;
    const square = advice.hint ? advice.hint.steps[advice.step].square : this.nextMistake(advice.mistakes);
    if (square !== undefined) outbox.post({ type: "attention", square });
    if (advice.hint) this.pointAt(advice.hint.steps[advice.step]);
    outbox.announce(
      advice.hint ? hintNews(this.game.board, advice.hint, advice.step, faceState.viewTurn) : advice.sentence,
    );
  }
}
