import { readFile } from "node:fs/promises";
import { expect, type Locator, type Page } from "@playwright/test";
import { BEHIND } from "../../src/app/menus/home.testing.ts";
import { inDatabase } from "./database.ts";

export type Place = readonly [x: number, y: number];

/** Someone at one tab, who knows the page only by its roles and its words. */
export class Player {
  constructor(
    readonly page: Page,
    public address: string,
    private readonly clock: string,
  ) {}

  /** With no link, it skips the first steps of a first visit, and so always comes to the title. */
  async open(fragment = "") {
    await this.page.goto(fragment ? `${this.address}#${fragment}` : this.address);
    await this.opened();
    if (!fragment) await this.skipFirstSteps();
  }

  async reload() {
    await this.page.reload();
    await this.opened();
  }

  /** The page shows nothing until its saves have been read. */
  private opened() {
    return this.page.locator("main > *").first().waitFor({ state: "attached" });
  }

  async skipFirstSteps() {
    const skip = this.button("Skip");
    await expect(skip.or(this.title).first()).toBeAttached();
    if (await skip.isVisible()) await skip.dispatchEvent("click");
  }

  /** Another tab of the same profile. */
  async newTab() {
    return new Player(await this.page.context().newPage(), this.address, this.clock);
  }

  get title() {
    return this.page.getByRole("heading", { level: 1 });
  }

  get screen() {
    return this.page.getByRole("main");
  }

  get status() {
    return this.page.getByRole("status");
  }

  get grid() {
    return this.page.getByRole("grid");
  }

  get focused() {
    return this.page.locator(":focus");
  }

  heading(name: string | RegExp) {
    return this.page.getByRole("heading", { level: 1, name, exact: true });
  }

  /** By its label, whatever detail or value follows that. */
  button(label: string) {
    const { page } = this;
    const labelled = page
      .getByRole("button")
      .filter({ has: page.locator(`:scope > :first-child:text-is("${label}")`) });
    return labelled.or(page.getByRole("button", { name: label, exact: true }));
  }

  /** The number beside a label over the board. */
  stat(label: string) {
    return this.page.locator(`header small:text-is("${label}") + *`);
  }

  cell([x, y]: Place) {
    return this.page.locator(`[role=row][aria-rowindex="${y + 1}"] > [role=gridcell][aria-colindex="${x + 1}"]`);
  }

  /** The cells in the grid's order, each with its square's place on the board and its box on the screen. */
  cells() {
    return this.page.locator("[role=gridcell]").evaluateAll((cells) =>
      cells.map((cell) => ({
        name: cell.ariaLabel,
        place: [cell.ariaColIndex - 1, cell.parentElement.ariaRowIndex - 1],
        box: cell.getBoundingClientRect().toJSON(),
      })),
    );
  }

  async names() {
    await expect(this.grid).toBeVisible();
    return (await this.cells()).map(({ name }) => name);
  }

  /** Where the keyboard's focus is on the board. */
  cursor(): Promise<Place> {
    return this.focused.evaluate((cell) => [cell.ariaColIndex - 1, cell.parentElement.ariaRowIndex - 1]);
  }

  async choose(...labels: string[]) {
    for (const label of labels) {
      if (BEHIND[label]) {
        const [wanted, way] = [label, BEHIND[label]].map((name) => this.button(name));
        await expect(wanted.or(way).first()).toBeAttached();
        if (!(await wanted.isVisible())) await way.click();
      }
      await this.button(label).click();
    }
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Walks the cursor to a square with the arrow keys, or with `press` if given. */
  async walkTo([x, y]: Place, press = (key: string) => this.press(key)) {
    const [fromX, fromY] = await this.cursor();
    for (let left = Math.abs(x - fromX); left > 0; left--) await press(x > fromX ? "ArrowRight" : "ArrowLeft");
    for (let left = Math.abs(y - fromY); left > 0; left--) await press(y > fromY ? "ArrowDown" : "ArrowUp");
  }

  async wait(milliseconds: number) {
    if (this.clock !== "stopped") return this.page.waitForTimeout(milliseconds);
    await this.page.clock.runFor(milliseconds);
    await this.page.evaluate(() => showFrames());
  }

  /** A page hears of a new size, medium or font on the browser's own next frame, whatever its clock says. */
  async settle() {
    await this.page.evaluate(async () => {
      await document.fonts.ready;
      await new Promise(realRequestAnimationFrame);
      await new Promise((resolve) => realSetTimeout(resolve));
      showFrames();
    });
  }

  async resize(width: number, height: number) {
    await this.page.setViewportSize({ width, height });
    await this.settle();
  }

  async emulate(media: Parameters<Page["emulateMedia"]>[0]) {
    await this.page.emulateMedia(media);
    await this.settle();
  }

  /** Lets time pass until something shows. */
  async waitFor(shown: Locator, seconds = 60) {
    for (let waited = 0; waited < seconds && !(await shown.isVisible()); waited++) await this.wait(1000);
    await expect(shown).toBeVisible();
  }

  /** Waits out the end of a game, and checks the heading of its result. */
  async result(heading: string | RegExp) {
    await this.waitFor(this.button("Watch"));
    await expect(this.title).toHaveText(heading);
  }

  /** Chooses a button that saves a file, and returns the file's text. */
  async download(label: string) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.choose(label)]);
    return readFile(await download.path(), "utf8");
  }

  /** A headless browser never hides a tab, so this tells the page what it would be told. */
  setHidden(hidden: boolean) {
    return this.page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      Object.defineProperty(document, "visibilityState", { value: hidden ? "hidden" : "visible", configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, hidden);
  }

  /** The saves in the browser's storage, by key. What is only for this device has a key of one word. */
  async stored(): Promise<Record<string, string>> {
    return Object.fromEntries((await this.page.evaluate(inDatabase)).filter(([key]) => key.includes("-")));
  }
}
