import { drawBoard } from "../formats/pictures/drawing.ts";
import { Pages } from "../formats/pictures/pages.ts";
import type { Board } from "../game/families.ts";
import { captionOf, PRINTED } from "../messages/pictures.ts";

/** Writes numbered boards as one document of printable pages, a piece at a time. */
export class Sheets {
  private readonly pages: Pages;
  private count = 0;

  constructor(title = PRINTED.boards) {
    this.pages = new Pages(title);
  }

  /** The text that follows what has been written so far. `remark` goes after the board's title. */
  add(board: Board, remark?: string): string {
    const { title, lines, task } = captionOf(board);
    return this.pages.add(drawBoard(board), { title: PRINTED.numbered(++this.count, title, remark), lines, task });
  }

  end(): string {
    return this.pages.end();
  }
}
