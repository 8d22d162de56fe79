// The words of Route, but for its hints.

import { ROUTE_LESSON_NAMES, type RouteLessonName } from "../catalog/route-lessons.ts";
import type { GameEvent } from "../game/families.ts";
import type { RouteView } from "../game/scene.ts";
import { traceLevel } from "../laying/flow.ts";
import { pipesLeftDry, type RouteBoard, type RouteDifficulty } from "../laying/route/board.ts";
import type { RouteFlaw } from "../laying/route/flaw.ts";
import { NOWHERE } from "../pipes/grid.ts";
import { type Mask, opposite, sideName } from "../pipes/side.ts";
import { counted } from "./figures.ts";
import { maskName, squarePlace } from "./names.ts";
import { type Naming, SPOKEN } from "./route-hints.ts";
import { ROUTE } from "./route-play.ts";

export const ROUTE_REASONING: Record<RouteDifficulty, string> = {
  easy: "See what the fixed pipes force, and what the tray runs out of.",
  medium: "Count pieces and elbows, and ask where a scarce piece can go.",
  hard: "Crosses, one-way pipes and tunnels, and a few steps of looking ahead.",
};

export const ROUTE_HELP = `${ROUTE.about} Pieces do not turn, and can be lifted and moved. A cross must fill both ways. There is one solution, and no clock to beat.`;

/** What the tray holds, for someone who cannot see it. */
export function trayNews({ tray }: RouteView): string {
  const slots = tray.filter(({ left }) => left > 0).map(({ mask, left }) => `${left} ${maskName(mask)}`);
  return slots.length > 0 ? `${ROUTE.tray}: ${slots.join(", ")}.` : "The tray is empty.";
}

export function lineNews(board: RouteBoard): string {
  const { square, from, end } = traceLevel(board).stop;
  const place = square === NOWHERE ? "the edge" : end === "drain" ? "the drain" : squarePlace(board.grid, square);
  return `The line heads ${sideName(from.exit)} into ${place}.`;
}

/** What a screen reader says of something that has happened. */
export function routeNews({ game, tray }: RouteView, event: GameEvent): string | undefined {
  switch (event.type) {
    case "placed":
    case "lifted": {
      const left = tray.find(({ mask }) => mask === event.mask)?.left;
      const deed = event.type === "placed" ? "Laid" : "Lifted";
      return `${deed} ${maskName(event.mask)} at ${squarePlace(game.board.grid, event.square)}, ${left} left.`;
    }
    case "solved":
      return `Solved in ${counted(game.moves, "move")}.`;
    case "restarted":
      return "Back at the start.";
    default:
      return undefined;
  }
}

export function lackingSentence(masks: readonly Mask[], naming: Naming = SPOKEN): string {
  return ROUTE.lacking([...new Set(masks)].map(naming.shape));
}

/** Why a board that looks finished is not, and the squares to blame. */
export function unfinished(board: RouteBoard): { sentence: string; squares: number[] } | undefined {
  const { end, from } = traceLevel(board).stop;
  if (end !== "drain") return board.tray.length === 0 ? { sentence: ROUTE.leaks, squares: [from.square] } : undefined;
  const squares = pipesLeftDry(board);
  if (squares.length > 0) return { sentence: ROUTE.dry, squares };
  return board.tray.length > 0 ? { sentence: ROUTE.early, squares } : undefined;
}

export function routeFlawSentence({ grid }: RouteBoard, found: RouteFlaw | undefined): string {
  switch (found?.flaw) {
    case "drainless":
      return "It has no drain.";
    case "crowded":
      return "The tray has more pieces than the board has empty squares.";
    case "odd":
      return "No line of just this many pipes can end at the drain. One more or one fewer might.";
    case "leaky":
      return `The piece at ${squarePlace(grid, found.square)} points at something that cannot meet it.`;
    case "unbalanced":
      return `The pieces do not add up: more of them open ${sideName(found.side)} than ${sideName(opposite(found.side))}.`;
    default:
      return "No way of laying this tray fills every pipe and reaches the drain.";
  }
}

export const ROUTE_SCHOOL = {
  title: "Learn Route",
  text: "Twelve small boards, each of which teaches one idea.",
  last: "Play Route",
};

/** `first` is said until the marked square has its piece, and `after` from then on. */
export const ROUTE_LESSONS: Record<RouteLessonName, { title: string; first: string; after: string }> = {
  line: {
    title: "Draw a line",
    first: "Draw a line from the source to the drain, and the tray supplies its pieces.",
    after: "The tray holds just the pieces of the answer, and they do not turn.",
  },
  fixed: {
    title: "Fixed pipes",
    first: "Every open end must be met. Two point at the marked square, so one piece fits.",
    after: "Start where fixed pipes, blocks and edges leave only one piece.",
  },
  spent: {
    title: "Running out",
    first: "The square by the source takes the only straight. What is left for the marked one?",
    after: "Lay what is certain first: each piece gone from the tray is a choice fewer.",
  },
  pocket: {
    title: "Dead ends",
    first: "Going straight on at the marked square leads into a pocket with no way out.",
    after: "Before you send the line into a square, see that it can leave.",
  },
  every: {
    title: "Every pipe",
    first: "The short way leaves pipes dry and pieces over. Join up the fixed pipes first.",
    after: "The water must fill every pipe before it reaches the drain.",
  },
  distance: {
    title: "How far?",
    first: "One turn at the marked square makes a longer way than the tray has pieces for.",
    after: "Count the squares that a way would take, and then count the tray.",
  },
  elbows: {
    title: "Count the elbows",
    first: "Lay the sure pieces. Then one turn at the marked square needs too many elbows.",
    after: "Every bend costs an elbow, and only one of the four will do for it.",
  },
  home: {
    title: "Only one home",
    first: "Every piece has to go somewhere. One of the elbows could only go on the marked square.",
    after: "When no end is sure, ask where a scarce piece can go.",
  },
  cross: {
    title: "Crosses",
    first: "The water goes straight over a cross, and must fill it both ways. Draw across your own line to lay one.",
    after: "A square that three pipes point at can only be a cross.",
  },
  "one-way": {
    title: "One-way pipes",
    first: "Water follows the arrow, so the line has to come round to the far end of that pipe.",
    after: "An arrow tells you which end leads back to the source.",
  },
  tunnel: {
    title: "Tunnels",
    first: "A tunnel comes out at the far edge. Pick a piece from the tray to point into one.",
    after: "A square at a tunnel's mouth is next door to the one at the other end.",
  },
  suppose: {
    title: "Suppose",
    first: "Lay the sure pieces, then suppose the marked square went straight on, and follow what that forces.",
    after: "On hard boards, follow a choice for a few pieces. If it fails, the other is right.",
  },
};

export function routeLessonTitle(name: RouteLessonName): string {
  return `${ROUTE_LESSON_NAMES.indexOf(name) + 1}. ${ROUTE_LESSONS[name].title}`;
}
