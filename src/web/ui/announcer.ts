/** News can come faster than it is read out, so the last few lines stay. */
const LINES_KEPT = 3;

/** Writes the game's news into the status region. */
export class Announcer {
  constructor(private readonly region: Element) {}

  add(text: string): void {
    if (!text) return;
    const line = document.createElement("p");
    line.textContent = `${text} `;
    this.region.append(line);
    if (this.region.childElementCount > LINES_KEPT) this.region.firstElementChild?.remove();
  }
}
