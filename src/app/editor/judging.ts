import { seriesOf } from "../../catalog/boards.ts";
import type { Board } from "../../game/families.ts";
import { judge, RATING, type Verdict } from "../../game/verdict.ts";
import type { Work } from "../../pipes/work.ts";
import type { Services } from "../services/services.ts";

/** Milliseconds for which a board must stay as it is before it is judged, so that a stroke is judged once. */
const SETTLING_TIME = 200;

const SEEDS = seriesOf(RATING.seed, RATING.games);

/** The verdict on one board, worked out between frames. */
export class Judging {
  /** "failed" if it could not be worked out. A level's is replaced as more games are played. */
  verdict?: Verdict | "failed";
  done = false;
  private stopped = false;

  constructor({ host, tasks }: Services, board: Board) {
    const sharpened = (verdict: Verdict) => {
      this.verdict = verdict;
      host.wake();
    };
    const end = (verdict?: Verdict | "failed") => {
      this.verdict = verdict;
      this.done = true;
    };
    const begin = () =>
      tasks.runLater(this.untilStopped(judge(board, SEEDS, sharpened)), { done: end, failed: () => end("failed") });
    host.later(() => this.stopped || begin(), SETTLING_TIME);
  }

  stop(): void {
    this.stopped = true;
  }

  private *untilStopped(work: Work<Verdict>): Work<Verdict | undefined> {
    while (!this.stopped) {
      const step = work.next();
      if (step.done) return step.value;
      yield step.value;
    }
    return undefined;
  }
}
