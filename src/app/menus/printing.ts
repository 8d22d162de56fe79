// What the page can print: the puzzle in hand, a pack, or a sheet of new puzzles.

import { seriesOf } from "../../catalog/boards.ts";
import { boardFor } from "../../catalog/making.ts";
import type { Request } from "../../catalog/request.ts";
import { type Board, forOne, isLevel } from "../../game/families.ts";
import { judge } from "../../game/verdict.ts";
import { PRINTING } from "../../messages/sharing.ts";
import { MAKING } from "../../messages/starting.ts";
import { partOf, type Work, whileWanted } from "../../pipes/work.ts";
import { asPlayed } from "../editor/packs.ts";
import type { Printout } from "../services/host.ts";
import type { MenuContext } from "./context.ts";
import { boardCopyItem, choice, type Maybe, toggle } from "./items.ts";
import type { Item, Menu } from "./menu.ts";
import { page, progressMenu } from "./pages.ts";
import { editorOf, menuOf } from "./screen.ts";

const COUNTS = [1, 2, 4, 6, 12, 18, 24, 30, 48];

/** The board that is being played or drawn. */
export function printoutInHand(context: MenuContext): Printout | undefined {
  const { session, screen } = context;
  const drawn = editorOf(screen)?.draft.board;
  if (!session) return drawn && { boards: [asPlayed(drawn)] };
  if (session.match.copyIsHelp) {
    session.match.noteHelp();
    context.notify(PRINTING.helped);
  }
  return { boards: [forOne(session.match.start.board)] };
}

/** Prints the board of a game, whether it is in hand or stored. */
export function printBoardItem(context: MenuContext, board: Board): Maybe<Item> {
  const choose = () => context.host.print?.({ boards: [forOne(board)] });
  const item = { label: PRINTING.print, detail: PRINTING.board, choose };
  return context.host.print && boardCopyItem(context, item, PRINTING.isHelp);
}

/** Prints the boards of a pack. */
export function printPackItem(context: MenuContext, title: string | undefined, boards: readonly Board[]): Maybe<Item> {
  const choose = () => {
    if (boards.every(isLevel)) context.host.print?.({ title, boards });
    else context.push(optionsMenu(context, title, { boards }));
  };
  return context.host.print && boards.length > 0 && { label: PRINTING.print, choose };
}

/** Prints new puzzles, each of which `ask` gives the request for. */
export function printSheetItem(context: MenuContext, ask: (seed: string) => Request): Maybe<Item> {
  const choose = () => context.push(optionsMenu(context, undefined, { ask }));
  return context.host.print && { label: PRINTING.sheet, choose };
}

type Source = { readonly boards: readonly Board[] } | { ask(seed: string): Request };

/** Gives the builder of a menu, which keeps what is chosen for as long as the menu is open. */
function optionsMenu(context: MenuContext, title: string | undefined, source: Source): () => Menu {
  const chosen = { count: 6, answers: true };
  function* printout(): Work<Printout> {
    const boards =
      "boards" in source
        ? source.boards
        : yield* each(seriesOf(context.host.unique(), chosen.count), function* (seed) {
            return (yield* boardFor(source.ask(seed))).board;
          });
    return { title, boards, answers: chosen.answers ? yield* each(boards, answerTo) : [] };
  }
  const choose = (change: Partial<typeof chosen>) => Object.assign(chosen, change);
  return () =>
    page(context, {
      title: "ask" in source ? PRINTING.sheet : PRINTING.print,
      text: [PRINTING.about(context.host.address() !== undefined)],
      items: [
        { label: PRINTING.print, choose: () => prepare(context, printout()) },
        "ask" in source && choice(PRINTING.count, COUNTS, chosen.count, String, (count) => choose({ count })),
        toggle(PRINTING.answers, chosen.answers, (answers) => choose({ answers })),
      ],
    });
}

/** Does some work for each of a list, and yields how far through the list it is. */
function* each<From, To>(list: readonly From[], work: (item: From) => Work<To>): Work<To[]> {
  const results: To[] = [];
  for (const [index, item] of list.entries()) {
    results.push(yield* partOf(work(item), index / list.length, (index + 1) / list.length));
    yield results.length / list.length;
  }
  return results;
}

function* answerTo(board: Board): Work<Board | undefined> {
  const verdict = isLevel(board) ? undefined : yield* judge(board, []);
  return verdict && "solution" in verdict ? verdict.solution : undefined;
}

/** Shows the work's progress, and prints what it gives. Leaving the screen drops it. */
function prepare(context: MenuContext, work: Work<Printout>): void {
  let made = 0;
  context.push(() => progressMenu(context, PRINTING.preparing, made));
  const waiting = context.screen;
  const wanted = () => context.screen === waiting;
  context.tasks.run(whileWanted(work, wanted), {
    progress(fraction) {
      made = fraction;
      menuOf(waiting)?.refresh();
    },
    done(printout) {
      if (!printout) return;
      context.back();
      context.host.print?.(printout);
    },
    failed() {
      context.back();
      context.notify(MAKING.failed);
    },
  });
}
