import { applyLaying } from "../../laying/game.ts";
import { type Outlook, outlookOf } from "../../laying/outlook.ts";
import type { LayingGame } from "../../laying/state.ts";
import { NOWHERE, neighbour, type Square } from "../../pipes/grid.ts";
import { SIDES } from "../../pipes/side.ts";

export interface Lesson {
  readonly prompt: string;
  readonly beacon?: Square;
}

/** Every frame asks, and the answer changes only with a move or the release of the water, or as it enters a pipe. */
const known = new WeakMap<LayingGame["pieces"], Pick<LayingGame, "wet" | "phase"> & { lesson: Lesson }>();

/** What a first game says next. It follows from the board alone, so a player can never be out of step with it. */
export function lessonFor(game: LayingGame): Lesson {
  const { pieces, wet, phase } = game;
  const last = known.get(pieces);
  if (last?.wet === wet && last.phase === phase) return last.lesson;
  // The wait after replacing a pipe does not make the next piece useless.
  const lesson = workOut({ ...game, readyAt: 0 });
  known.set(pieces, { wet, phase, lesson });
  return lesson;
}

function workOut(game: LayingGame): Lesson {
  const outlook = outlookOf(game);
  const { stop, path, length } = outlook;
  const { target } = game.level;
  if (length >= target) return enough(game);
  const fits = (square: Square) => {
    const tried = applyLaying(game, { type: "lay", square }).game;
    const after = outlookOf(tried);
    return tried !== game && after.path.some((step) => step.square === square) && hasRoom(tried, after);
  };

  if (!hasRoom(game, outlook)) {
    const beacon = path.findLast(({ square }) => fits(square))?.square;
    return beacon === undefined
      ? { prompt: "The line is heading for a dead end. Park this piece on any other square." }
      : { prompt: "The line is heading for a dead end. Lay over the marked pipe to turn it.", beacon };
  }
  if (!fits(stop.square)) return { prompt: "The next piece is no use here. Park it on any other square." };
  const prompt =
    length === 0
      ? "The next piece fits the source. Lay it on the marked square."
      : `This one fits too. ${target - length} more to join before the water comes.`;
  return { prompt, beacon: stop.square };
}

/** Whether the line is long enough, or opens onto twice the squares that it still needs. */
function hasRoom({ grid, pieces, wet, level }: LayingGame, { stop, path, length }: Outlook): boolean {
  const isFree = (square: Square) =>
    square !== NOWHERE &&
    (pieces[square].kind === "empty" || pieces[square].kind === "pipe") &&
    !wet[square] &&
    !path.some((step) => step.square === square);
  const room = new Set([stop.square].filter(isFree));
  for (const square of room) {
    for (const next of SIDES.map((side) => neighbour(grid, square, side))) if (isFree(next)) room.add(next);
  }
  return room.size >= 2 * (level.target - length);
}

function enough({ phase }: LayingGame): Lesson {
  return {
    prompt:
      phase === "waiting"
        ? "Long enough! Release the water early for points, or build on."
        : "Long enough! Build on for more, or go faster for double points.",
  };
}
