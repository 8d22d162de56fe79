/** News can come faster than it is read out, so the last few lines stay. */
const LINES_KEPT = 3;

/** Writes the game's news into the status region. */
export class Announcer {
  private count = 0;

  constructor(private readonly region: Element) {}

  update({ text, count }: { text: string; count: number }): void {
    if (count === this.count) return;
    this.count = count;
    const line = document.createElement("p");
    line.textContent = `${text} `;
    this.region.append(line);
    if (this.region.childElementCount > LINES_KEPT) this.region.firstElementChild?.remove();
  }
}
