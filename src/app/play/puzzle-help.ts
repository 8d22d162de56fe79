import type { Match } from "../../game/match.ts";
import { PUZZLE_HELP, UNSOLVED } from "../../messages/hints.ts";
import type { Square } from "../../pipes/grid.ts";
import type { Work } from "../../pipes/work.ts";
import type { Services } from "../services/services.ts";

/** A hint, as far as giving it goes: some steps, each about one square. */
interface Stepped {
  readonly steps: readonly { readonly square: Square }[];
}

/** What one kind of puzzle knows about the game in hand. */
export interface Tutor<Solution, Hint, Mistakes> {
  /** Stays the very same until the player makes a move. */
  position(): unknown;
  solve(): Work<Solution | undefined>;
  hint(solution: Solution): Work<Hint | undefined>;
  check(solution: Solution): Work<{ mistakes: Mistakes; squares: readonly Square[]; sentence: string }>;
  /** A step of a hint as it stands under the board, and as a screen reader says it. */
  line(hint: Hint, step: number): string;
  news(hint: Hint, step: number): string;
  /** What the button says that would carry a hint out. */
  followLabel(hint: Hint): string;
}

/** Help that is on show until the next move. A hint is kept as data, since its words depend on how the view is turned. */
interface Advice<Hint, Mistakes> {
  readonly hinted?: { readonly hint: Hint; readonly step: number };
  readonly sentence?: string;
  readonly mistakes?: Mistakes;
  readonly squares?: readonly Square[];
  /** Whether the solution is drawn in place of the board. */
  readonly reveals?: boolean;
}

type Question = "hint" | "check" | "reveal";

/** Works out a puzzle's solution in the background, and answers the player's questions from it. */
export class PuzzleHelp<Solution extends object, Hint extends Stepped, Mistakes> {
  advice: Advice<Hint, Mistakes> = {};
  solution: Solution | keyof typeof UNSOLVED = "thinking";
  /** What was asked before the solution was known. */
  private waiting?: Question;
  private checks = 0;

  constructor(
    private readonly match: Match,
    private readonly services: Services,
    private readonly tutor: Tutor<Solution, Hint, Mistakes>,
    private readonly pointAt: (step: Hint["steps"][number]) => void,
  ) {}

  get known(): Solution | undefined {
    return typeof this.solution === "string" ? undefined : this.solution;
  }

  /** The solution, while it is drawn in place of the board. */
  get shown(): Solution | undefined {
    return this.advice.reveals ? this.known : undefined;
  }

  /** A hint that has been given to its last step, and so is ready to be followed. */
  get finishedHint(): Hint | undefined {
    const { hinted } = this.advice;
    return hinted && hinted.step === hinted.hint.steps.length - 1 ? hinted.hint : undefined;
  }

  /** What asking for a hint would do next. */
  get hintLabel(): string {
    const { finishedHint, advice, tutor } = this;
    return finishedHint ? tutor.followLabel(finishedHint) : PUZZLE_HELP[advice.hinted ? "next" : "ask"];
  }

  /** What there is to say, if anything. */
  get sentence(): string | undefined {
    const { advice, solution } = this;
    if (advice.hinted) return this.tutor.line(advice.hinted.hint, advice.hinted.step);
    return advice.sentence ?? (solution === "none" || solution === "unknown" ? UNSOLVED[solution] : undefined);
  }

  study(): void {
    this.services.tasks.run(this.tutor.solve(), {
      done: (solution) => this.learn(solution ?? "none"),
      gaveUp: () => this.learn("unknown"),
      failed: () => this.learn("unknown"),
    });
  }

  ask(question: Question): void {
    const { solution, tutor } = this;
    const { hinted } = this.advice;
    if (typeof solution === "string") {
      this.waiting = question;
      this.give({ sentence: UNSOLVED[solution] });
      return;
    }
    this.match.noteHelp();
    if (question === "reveal") this.give({ reveals: true, sentence: PUZZLE_HELP.shown });
    else if (question === "check") this.answer(tutor.check(solution), (found) => found);
    else if (hinted && !this.finishedHint) this.give({ hinted: { ...hinted, step: hinted.step + 1 } });
    else
      this.answer(tutor.hint(solution), (hint) =>
        hint ? { hinted: { hint, step: 0 } } : { sentence: PUZZLE_HELP.done },
      );
  }

  /** The player has moved on. */
  dismiss(): void {
    this.advice = {};
    this.waiting = undefined;
  }

  /** An answer that comes after another move is dropped. */
  private answer<Found>(work: Work<Found>, adviceOf: (found: Found) => Advice<Hint, Mistakes>): void {
    const asked = this.tutor.position();
    this.services.tasks.run(work, {
      done: (found) => this.tutor.position() === asked && this.give(adviceOf(found)),
      gaveUp: () => this.give({ sentence: PUZZLE_HELP.late }),
      failed: () => this.give({ sentence: PUZZLE_HELP.failed }),
    });
  }

  private learn(solution: Solution | keyof typeof UNSOLVED): void {
    const { waiting } = this;
    this.dismiss();
    this.solution = solution;
    if (typeof solution === "string") this.services.outbox.announce(UNSOLVED[solution]);
    else if (waiting) this.ask(waiting);
  }

  /** On a board too big to see whole, each Check leads to another of the mistakes. */
  private nextMistake(squares: readonly Square[] = []): Square | undefined {
    return squares.length > 0 ? squares[this.checks++ % squares.length] : undefined;
  }

  private give(advice: Advice<Hint, Mistakes>): void {
    const { outbox } = this.services;
    const { hinted, sentence = "" } = advice;
    this.advice = advice;
    const square = hinted ? hinted.hint.steps[hinted.step].square : this.nextMistake(advice.squares);
    if (square !== undefined) outbox.post({ type: "attention", square });
    if (hinted) this.pointAt(hinted.hint.steps[hinted.step]);
    outbox.announce(hinted ? this.tutor.news(hinted.hint, hinted.step) : sentence);
  }
}
