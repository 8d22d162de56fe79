import { linkTo } from "../formats/links/link.ts";
import { unlessFaulty } from "../formats/parsing/error.ts";
import { drawBoard } from "../formats/pictures/drawing.ts";
import { Pages } from "../formats/pictures/pages.ts";
import { type Qr, qrOf } from "../formats/pictures/qr.ts";
import type { Board } from "../game/families.ts";
import { startOf } from "../game/replay.ts";
import { captionOf, PRINTED } from "./pictures.ts";

export interface SheetOptions {
  readonly title?: string;
  /** Where the game can be opened. Each board to be solved then has a QR code that opens it there. */
  readonly address?: string;
  /** Whether each board has a page to itself. */
  readonly alone?: boolean;
}

/** Characters of a board's note. A longer one would leave the board no room. */
const LONGEST_LINE = 240;

/** Writes numbered boards, and then any answers, as one document of printable pages, a piece at a time. */
export class Sheets {
  private readonly pages: Pages;
  private readonly counts = { boards: 0, answers: 0 };

  constructor(private readonly options: SheetOptions = {}) {
    this.pages = new Pages(options.title ?? PRINTED.boards);
  }

  /** The text that follows what has been written so far. */
  add(board: Board): string {
    const { title = PRINTED.boards, address, alone } = this.options;
    const { task, ...caption } = captionOf(board);
    const lines = caption.lines.map((line) => (line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line));
    const figure = {
      drawing: drawBoard(board),
      caption: { title: alone ? caption.title : PRINTED.numbered(++this.counts.boards, caption.title), lines },
      qr: address === undefined ? undefined : qrTo(address, board),
    };
    return this.pages.add(figure, { title, task, name: task && PRINTED.name }, alone);
  }

  /** The next answer: a board `solved`, or as it stands if it cannot be. */
  answer(board: Board, solved: Board | undefined, number = ++this.counts.answers): string {
    const title = PRINTED.numbered(number, captionOf(board).title, solved ? undefined : PRINTED.unsolvable);
    return this.pages.add(
      { drawing: drawBoard(solved ?? board), caption: { title, lines: [] } },
      { title: PRINTED.answers },
    );
  }

  end(): string {
    return this.pages.end();
  }
}

/** Undefined for a board that is too big for a link. */
function qrTo(address: string, board: Board): Qr | undefined {
  const link = unlessFaulty(() => linkTo(address, startOf(board, "")));
  return link?.isLink ? qrOf(link.text) : undefined;
}
