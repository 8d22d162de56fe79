import { writeBoard } from "../../formats/boards/boards.ts";
import { MOST_PACK_LEVELS, type Pack, readPackLevel } from "../../formats/boards/pack.ts";
import { FormatError } from "../../formats/parsing/error.ts";
import type { Board } from "../../game/families.ts";
import type { KeptPack } from "../../profile/packs.ts";
import { SAVE_DELAY } from "../play/autosave.ts";
import { protectSaves, type Services } from "../services/services.ts";
import { BLANKS } from "./blanks.ts";
import { EditHistory } from "./history.ts";

/** A pack, and which of its levels is open. */
interface Page extends Pack {
  readonly index: number;
}

/** How many faulty lines are passed over in search of a board to show. */
const MOST_FAULTS = 3;

/** What a text says without its faulty lines, or failing that a blank. */
function salvaged(lines: readonly string[], faults = 0): Board {
  try {
    return readPackLevel(lines.join("\n"));
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    if (!error.line || faults === MOST_FAULTS) return readPackLevel(BLANKS.campaign);
    return salvaged(lines.toSpliced(error.line - 1, 1), faults + 1);
  }
}

/** A pack being written. The text of each level is what is kept; the open level's board is read from it. */
export class Draft {
  /** What the text says, or while it has an `error` the nearest that is known. */
  board: Board;
  error?: FormatError;
  /** The pack as it was opened or last stored. */
  private kept: KeptPack;
  private readonly history: EditHistory<Page>;
  /** The text that `board` and `error` were worked out from. */
  private read = BLANKS.campaign;
  private saved?: Page;

  constructor(
    private readonly services: Services,
    pack: KeptPack,
    index: number,
  ) {
    this.kept = pack;
    this.history = new EditHistory({
      name: pack.name,
      levels: pack.levels,
      index: Math.min(index, pack.levels.length - 1),
    });
    this.board = readPackLevel(this.read);
    // A draft that is only looked at is not worth a place in the list.
    this.saved = this.page;
    this.followOpened();
  }

  /** It changes if a save finds that another tab has changed the draft too. */
  get id(): string {
    return this.kept.id;
  }

  get page(): Page {
    return this.history.present;
  }

  get pack(): KeptPack {
    const { name, levels } = this.page;
    return { ...this.kept, name, levels, draft: true };
  }

  get text(): string {
    return this.page.levels[this.page.index];
  }

  get canUndo(): boolean {
    return this.history.canUndo;
  }

  get canRedo(): boolean {
    return this.history.canRedo;
  }

  /** Whether it is this very pack, which another tab has not changed meanwhile. */
  holds({ id, name, levels }: KeptPack): boolean {
    return JSON.stringify([id, name, levels]) === JSON.stringify([this.id, this.page.name, this.page.levels]);
  }

  /** Takes any text at all, and keeps every character of it. */
  type(text: string, gesture: unknown = "typing"): void {
    if (text !== this.text) this.change({ levels: this.page.levels.with(this.page.index, text) }, gesture);
  }

  /** Rewrites the text to say `board`. Throws a FormatError, and changes nothing, if no text could. */
  draw(board: Board, gesture?: unknown): void {
    const text = writeBoard(board);
    if (text === writeBoard(this.board)) return;
    const read = readPackLevel(text);
    // A face fits its view again for each new grid, so an unchanged one must stay the very same.
    this.board = board.grid === this.board.grid ? { ...read, grid: board.grid } : read;
    this.read = text;
    this.error = undefined;
    this.type(text, gesture ?? {});
  }

  rename(name: string): void {
    this.change({ name }, "naming");
  }

  open(index: number): void {
    this.history.present = { ...this.page, index };
    this.followOpened();
  }

  /** Puts a level after the open one, and opens it. */
  add(text: string): void {
    const { levels, index } = this.page;
    if (levels.length < MOST_PACK_LEVELS)
      this.change({ levels: levels.toSpliced(index + 1, 0, text), index: index + 1 });
  }

  remove(): void {
    const { levels, index } = this.page;
    if (levels.length > 1)
      this.change({ levels: levels.toSpliced(index, 1), index: Math.min(index, levels.length - 2) });
  }

  move(by: 1 | -1): void {
    const { levels, index } = this.page;
    const to = index + by;
    if (to in levels) this.change({ levels: levels.with(index, levels[to]).with(to, levels[index]), index: to });
  }

  undo(): void {
    this.history.undo();
    this.changed();
  }

  redo(): void {
    this.history.redo();
    this.changed();
  }

  /** Saves it even if nothing has changed, for whatever is about to look it up. */
  keep(): KeptPack {
    if (!this.services.profile.packs.find(this.id)) this.saved = undefined;
    this.save();
    return this.pack;
  }

  save(): void {
    const { name, levels } = this.page;
    if (name === this.saved?.name && levels === this.saved.levels) return;
    this.saved = this.page;
    this.kept = this.services.profile.packs.keep(this.pack);
    protectSaves(this.services);
  }

  private change(change: Partial<Page>, gesture?: unknown): void {
    this.history.change({ ...this.page, ...change }, gesture);
    this.changed();
  }

  private changed(): void {
    this.follow();
    this.services.host.later(() => this.save(), SAVE_DELAY);
  }

  /** Follows a level that has just been opened, and so has no earlier board to fall back on. */
  private followOpened(): void {
    this.follow();
    if (this.error) this.board = salvaged(this.text.split("\n"));
  }

  private follow(): void {
    if (this.text === this.read) return;
    this.read = this.text;
    try {
      this.board = readPackLevel(this.text);
      this.error = undefined;
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      this.error = error;
    }
  }
}
