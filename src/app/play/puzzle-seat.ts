import { puzzleStars } from "../../catalog/grades.ts";
import type { RouteGame } from "../../laying/route/game.ts";
import { duration } from "../../messages/figures.ts";
import { PUZZLE_HELP, UNSOLVED } from "../../messages/hints.ts";
import { READOUT } from "../../messages/prompts.ts";
import { PUZZLE_BUTTONS, SOLVED } from "../../messages/turning.ts";
import type { Square } from "../../pipes/grid.ts";
import { secondsOf } from "../../pipes/ticks.ts";
import type { Work } from "../../pipes/work.ts";
import type { TurningGame } from "../../turning/game.ts";
import { Seat, type SeatStatus } from "./seat.ts";
import type { Button, Stat } from "./status.ts";

export type PuzzleGame = RouteGame | TurningGame;

/** A hint, as far as giving it goes: some steps, each about one square. */
interface Stepped {
  readonly steps: readonly { readonly square: Square }[];
}

/** What Check finds. */
export interface Checked<Mistakes> {
  readonly mistakes: Mistakes;
  readonly squares: readonly Square[];
  readonly sentence: string;
}

/** Help that is on show until the next move. A hint is kept as data, since its words depend on how the view is turned. */
interface Advice<Hint, Mistakes> extends Partial<Checked<Mistakes>> {
  readonly hinted?: { readonly hint: Hint; readonly step: number };
  /** Whether the solution is drawn in place of the board. */
  readonly reveals?: boolean;
}

type Question = "hint" | "check" | "reveal";

/** A puzzle's first figures, the same for a game and for its replay. */
export function puzzleStats({ tick, moves }: PuzzleGame): Stat[] {
  return [
    { label: READOUT.time, value: duration(tick) },
    { label: READOUT.moves, value: String(moves) },
  ];
}

export function puzzleButton(action: keyof typeof PUZZLE_BUTTONS, state?: Partial<Button>): Button {
  return { action, label: PUZZLE_BUTTONS[action], ...state };
}

/** A person at any puzzle. It works out the solution in the background, and answers their questions from it. */
export abstract class PuzzleSeat<Solution extends object, Hint extends Stepped, Mistakes> extends Seat {
  protected advice: Advice<Hint, Mistakes> = {};
  protected solution: Solution | keyof typeof UNSOLVED = "thinking";
  /** What was asked before the solution was known. */
  private waiting?: Question;
  private checks = 0;

  protected abstract readonly game: PuzzleGame;
  protected abstract solve(): Work<Solution | undefined>;
  protected abstract findHint(solution: Solution): Work<Hint | undefined>;
  protected abstract check(solution: Solution): Work<Checked<Mistakes>>;
  /** A step of a hint as it stands under the board, and as a screen reader says it. */
  protected abstract hintLine(hint: Hint, step: number): string;
  protected abstract hintNews(hint: Hint, step: number): string;
  /** Carries a hint out, and what the button says that would. */
  protected abstract follow(hint: Hint): void;
  protected abstract followLabel(hint: Hint): string;
  /** The line under the board until it is solved, and the figures and buttons that not every puzzle has. */
  protected abstract ownStatus(): SeatStatus;

  override get stars(): number | undefined {
    return this.played.request.pack && puzzleStars(this.game.moves, this.par, this.match.assisted);
  }

  /** Only the clock moves by itself, and it shows whole seconds. */
  override get idleFor(): number {
    return this.over ? Number.POSITIVE_INFINITY : 1000 * (1 - (secondsOf(this.game.tick) % 1));
  }

  protected get known(): Solution | undefined {
    return typeof this.solution === "string" ? undefined : this.solution;
  }

  /** The solution, while it is drawn in place of the board. */
  protected get revealed(): Solution | undefined {
    return this.advice.reveals ? this.known : undefined;
  }

  /** What help has to say, if anything. */
  protected get helpLine(): string | undefined {
    const { advice, solution } = this;
    if (advice.hinted) return this.hintLine(advice.hinted.hint, advice.hinted.step);
    return advice.sentence ?? (solution === "none" || solution === "unknown" ? UNSOLVED[solution] : undefined);
  }

  /** A hint that has been given to its last step, and so is ready to be followed. */
  private get finishedHint(): Hint | undefined {
    const { hinted } = this.advice;
    return hinted && hinted.step === hinted.hint.steps.length - 1 ? hinted.hint : undefined;
  }

  status(): SeatStatus {
    const { game, advice, finishedHint } = this;
    const { stats, prompt, buttons } = this.ownStatus();
    const hidesClock = this.services.profile.settings.hideClock && !this.over;
    const step = advice.hinted ? "next" : "ask";
    const [sense, label] = finishedHint ? ["follow", this.followLabel(finishedHint)] : [step, PUZZLE_HELP[step]];
    return {
      stats: [...puzzleStats(game).slice(hidesClock ? 1 : 0), ...stats],
      prompt: game.solved ? SOLVED : prompt,
      buttons: [
        puzzleButton("pause"),
        puzzleButton("undo", { disabled: !game.done }),
        puzzleButton("redo", { disabled: !game.undone }),
        ...buttons,
        { action: "hint", sense, label, main: true, quiet: !advice.hinted },
      ],
    };
  }

  /** Begins to work out the solution. */
  protected study(): void {
    this.services.tasks.run(this.solve(), {
      done: (solution) => this.learn(solution ?? "none"),
      gaveUp: () => this.learn("unknown"),
      failed: () => this.learn("unknown"),
    });
  }

  /** Asking again for a hint gives its next step, and after the last carries it out. */
  protected ask(question: Question): void {
    const { solution, finishedHint } = this;
    const { hinted } = this.advice;
    if (typeof solution === "string") {
      this.waiting = question;
      this.give({ sentence: UNSOLVED[solution] });
      return;
    }
    this.match.noteHelp();
    if (question === "reveal") this.give({ reveals: true, sentence: PUZZLE_HELP.shown });
    else if (question === "check") this.answer(this.check(solution));
    else if (finishedHint) this.follow(finishedHint);
    else if (hinted) this.give({ hinted: { ...hinted, step: hinted.step + 1 } });
    else this.answer(this.newHint(solution));
  }

  /** The player has moved on. */
  protected dismiss(): void {
    this.advice = {};
    this.waiting = undefined;
  }

  /** Puts the cursor on a step of a hint. */
  protected pointAt({ square }: Hint["steps"][number]): void {
    this.square = square;
  }

  private *newHint(solution: Solution): Work<Advice<Hint, Mistakes>> {
    const hint = yield* this.findHint(solution);
    return hint ? { hinted: { hint, step: 0 } } : { sentence: PUZZLE_HELP.done };
  }

  /** An answer that comes after another move is dropped. */
  private answer(work: Work<Advice<Hint, Mistakes>>): void {
    const { board, done } = this.game;
    this.services.tasks.run(work, {
      done: (advice) => this.game.board === board && this.game.done === done && this.give(advice),
      gaveUp: () => this.give({ sentence: PUZZLE_HELP.late }),
      failed: () => this.give({ sentence: PUZZLE_HELP.failed }),
    });
  }

  private learn(solution: Solution | keyof typeof UNSOLVED): void {
    const { waiting } = this;
    this.dismiss();
    this.solution = solution;
    if (typeof solution === "string") this.announce(UNSOLVED[solution]);
    else if (waiting) this.ask(waiting);
  }

  private give(advice: Advice<Hint, Mistakes>): void {
    const { hinted, squares = [], sentence = "" } = advice;
    const step = hinted?.hint.steps[hinted.step];
    this.advice = advice;
    // On a board too big to see whole, each Check leads to another of the mistakes.
    const square = squares.length > 0 ? squares[this.checks++ % squares.length] : step?.square;
    if (square !== undefined) this.services.outbox.post({ type: "attention", square });
    if (step) this.pointAt(step);
    this.announce(hinted ? this.hintNews(hinted.hint, hinted.step) : sentence);
  }
}
