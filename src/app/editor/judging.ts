import { seriesOf } from "../../catalog/boards.ts";
import type { Board } from "../../game/families.ts";
import { judge, RATING, type Verdict } from "../../game/verdict.ts";
import { whileWanted } from "../../pipes/work.ts";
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
    const work = whileWanted(judge(board, SEEDS, sharpened), () => !this.stopped);
    const begin = () => tasks.runLater(work, { done: end, failed: () => end("failed") });
    host.later(() => this.stopped || begin(), SETTLING_TIME);
  }

  stop(): void {
    this.stopped = true;
  }
}
