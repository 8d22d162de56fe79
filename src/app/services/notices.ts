import type { Host } from "./host.ts";
import type { Outbox } from "./outbox.ts";

/** Milliseconds. */
const NOTICE_TIME = 7000;

/** Short messages that show for a while and go. A screen reader hears them too. */
export class Notices {
  /** The first is on show, and the rest wait their turn. */
  private notices: string[] = [];
  private seen = true;

  constructor(
    private readonly host: Host,
    private readonly outbox: Outbox,
  ) {}

  get current(): string | undefined {
    return this.notices[0];
  }

  /** The face has had a chance to show the current notice, so a newer one may replace it. */
  markSeen(): void {
    this.seen = true;
  }

  add(text: string): void {
    this.outbox.announce(text);
    if (this.seen) this.show([text]);
    else this.notices.push(text);
    this.seen = false;
  }

  private show(notices: string[]): void {
    this.notices = notices;
    if (notices.length > 0) {
      this.host.later(() => this.notices === notices && this.show(notices.slice(1)), NOTICE_TIME);
    }
    this.host.wake();
  }
}
