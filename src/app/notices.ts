import type { Host } from "./host.ts";

/** Milliseconds. */
const NOTICE_TIME = 7000;

/** What the game tells the player in passing: notices for the eye, and announcements for a screen reader. */
export class Notices {
  /** The count tells a repeat from the same words standing still. */
  announcement = { text: "", count: 0 };
  /** The first is on show, and the rest wait their turn. */
  private notices: string[] = [];
  private speaking = false;
  private posting = false;

  constructor(
    private readonly host: Host,
    private readonly changed: () => void,
  ) {}

  get notice(): string | undefined {
    return this.notices[0];
  }

  /** Marks a new moment. What is told within one moment is all kept, since no face has drawn in between. */
  breathe(): void {
    this.speaking = false;
    this.posting = false;
  }

  say(news: string): void {
    const { text, count } = this.announcement;
    this.announcement = { text: this.speaking ? `${text} ${news}` : news, count: count + 1 };
    this.speaking = true;
  }

  notify(text: string): void {
    this.say(text);
    if (this.posting) this.notices.push(text);
    else this.post([text]);
    this.posting = true;
  }

  private post(notices: string[]): void {
    this.notices = notices;
    if (notices.length > 0) {
      this.host.later(() => this.notices === notices && this.post(notices.slice(1)), NOTICE_TIME);
    }
    this.changed();
  }
}
