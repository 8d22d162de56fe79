import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { withDeadline } from "../deadline.ts";
import { Refused } from "../refusal.ts";
import type { DailyTry, Judgement } from "./judge.ts";

const MOST_WAITING = 200;
const PATIENCE_MS = 20_000;
const IDLE_MS = 60_000;
const HEAP_MB = 256;

/** Judges Dailies one at a time on another thread, so that no match waits for one. It has a thread only when in use. */
export class DailyJudge {
  private worker?: Worker;
  private line: Promise<unknown> = Promise.resolve();
  private waiting = 0;
  private idle?: NodeJS.Timeout;

  constructor(private readonly program: string) {}

  judge(sent: DailyTry): Promise<Judgement> {
    if (this.waiting >= MOST_WAITING) throw new Refused("busy");
    this.waiting++;
    const judged = this.line.then(() => this.ask(sent)).finally(() => this.waiting--);
    this.line = judged.catch(() => {});
    return judged;
  }

  private async ask(sent: DailyTry): Promise<Judgement> {
    clearTimeout(this.idle);
    this.worker ??= new Worker(this.program, { resourceLimits: { maxOldGenerationSizeMb: HEAP_MB } });
    try {
      this.worker.postMessage(sent);
      const [judgement] = await withDeadline(PATIENCE_MS, once(this.worker, "message"));
      this.idle = setTimeout(() => this.dismiss(), IDLE_MS);
      return judgement;
    } catch (error) {
      this.dismiss();
      throw error;
    }
  }

  private dismiss(): void {
    void this.worker?.terminate();
    this.worker = undefined;
  }
}
