import type { Mode } from "../game/families.ts";
import { ROUTE } from "./route-play.ts";

export const HELP = {
  title: "How to play",
  about: (game: string) => `How to play ${game}`,
  replay: "Watching a replay",
  scoring: "Scoring",
};

export const MODE_HELP: Record<Mode, string> = {
  rush: "Lay the queue's first piece on any free square, and fill the target length before the water leaks. Dry pipe can be laid over. Lay pieces where the line will need them later: it pays far more than dumping them.",
  campaign:
    "As Rush, on 36 designed levels. Replacing a pipe takes a moment. A clear wins a star, and good scores win two more.",
  duel: [
    "Keep your line ahead of the quickening water, while old and loose pipe clears away: the first to leak loses the round.",
    "Link-ups, crosses and stars charge your gauge, and the fuller it is when you fire, the more rocks each charge throws.",
    "A rock that lands blocks its square and shoves the water on.",
    "Stop one by laying any piece on its mark, or smash several by firing back.",
  ].join(" "),
  route: `${ROUTE.about} Pieces do not turn, and can be lifted and moved. A cross must fill both ways. There is one solution, and no clock to beat.`,
  tap: "Turn tiles until water runs from the tap to the drain. Open ends are fine. Par is the fewest quarter turns that do it.",
  net: "Turn tiles until all are joined and no end is open. No guessing is needed.",
};

/** The name and the rules of each game that is played on Rush's board by other rules. */
export const VARIANT_HELP = {
  bonus: [
    "a bonus round",
    "Choose a column, and the next piece drops onto whatever is there. Nothing can be replaced, so use the pieces that do not fit to prop up those that do. Every pipe filled pays, and you cannot lose.",
  ],
  together: [
    "Together",
    "Two of you lay one line, each from your own queue, for one score. Fill the target length before the water leaks.",
  ],
  against: [
    "Against",
    "Two of you lay one line, from the same pieces. Each pipe that fills pays whoever laid it, and you pay for replacing and for pipe left dry. The higher score wins when the water leaks.",
  ],
} as const;

/** The scoring of Rush and the Campaign. A drawn level may have other numbers. */
export const SCORING_ROWS = [
  ["A pipe, and one past the target", "50, 100"],
  ["A pipe filled at the fast pace", "double"],
  ["A link-up of 1, 2, 3, 4, 5 pipes", "100, 300, 600, 1,000, 1,500"],
  ["A cross filled both ways", "500"],
  ["The fifth such cross", "5,000 more"],
  ["Reaching the drain", "3,000"],
  ["Filling every square", "300 a square"],
  ["An early release, if you then clear", "25 a second"],
  ["In Expert, a pipe from the other queue", "100"],
  ["Using 3 pieces in 4, or all of them", "the whole level ×2, ×3"],
] as const;

export const SCORING_TEXT =
  "A link-up is one piece that joins pipes you laid ahead to the line. Nothing ever costs points.";

/** A line of Help: what is done, and how a mouse and a finger do it. Keys and buttons come from the player's own. */
export interface Deed {
  readonly name: string;
  readonly mouse?: string;
  readonly touch?: string;
}

export const DEEDS = {
  move: { name: "Move the cursor" },
  lineEnd: { name: "Go to the end of the line" },
  lay: { name: "Lay the next piece", mouse: "click", touch: "Tap" },
  layOther: { name: "Expert: lay from the other queue", mouse: "right click", touch: "Hold" },
  swapQueue: { name: "Expert: swap queue", touch: "Tap the queue" },
  release: { name: "Release the water, then go faster", touch: "The big button" },
  fire: { name: "Fire", mouse: "right click", touch: "Tap your gauge" },
  target: { name: "Three or more: choose whom to attack" },
  coach: { name: "Coach, how it works" },
  draw: { name: "Start or stop a line", mouse: "drag", touch: "Drag" },
  drawHeld: { name: "Draw while held" },
  pick: { name: "Pick a piece", mouse: "click", touch: "Tap the tray" },
  pickNext: { name: "Pick the next piece" },
  place: { name: "Lay the piece picked", mouse: "click", touch: "Tap" },
  lift: { name: "Lift a piece", mouse: "right click", touch: "Tap it" },
  checkOnly: { name: "Check" },
  turn: { name: "Turn a tile", mouse: "click", touch: "Tap" },
  turnBack: { name: "Turn it the other way", mouse: "right click", touch: "More, Reverse, then tap" },
  halfTurn: { name: "Half a turn", mouse: "Alt+click" },
  undo: { name: "Undo, redo" },
  checkpoint: { name: "Set a checkpoint, return to it", touch: "Under More" },
  hint: { name: "Hint, show the solution" },
  fresh: { name: "New board, easiest to hardest" },
  lock: { name: "Lock a tile", mouse: "middle click", touch: "Hold" },
  lockMany: { name: "Lock many", mouse: "middle drag", touch: "Hold, then drag" },
  edge: { name: "Choose an edge" },
  mark: { name: "Mark it joined, not joined", mouse: "stroke across, along" },
  tools: { name: "Mark by stroke, join by drag", touch: "Mark or Join under More, then drag" },
  nextTool: { name: "Next tool" },
  colours: { name: "Colour the groups" },
  check: { name: "Check, start the water here" },
  shift: { name: "Shift a wrapping board", touch: "Drag" },
  zoom: { name: "Zoom", touch: "Pinch" },
  leave: { name: "Pause, restart, menu" },
  play: { name: "Play or pause" },
  skip: { name: "Skip" },
  speed: { name: "Speed" },
  step: { name: "Step" },
  practise: { name: "Play from here, how it works" },
  close: { name: "Close" },
} satisfies Record<string, Deed>;

export const SCROLLING = {
  dragging: ["Look around a big board", "Drag, swipe"],
  wheel: ["Look around a big board", "Wheel, PageUp, PageDown"],
} as const;

export const NO_MOUSE = "On Windows, Node before 22.17 (or 24.2) passes on no mouse or paste. A newer Node does.";

/** Such as "WASD", or else a list. */
export function fourKeys(names: readonly string[]): string {
  return names.join(names.every((name) => name.length === 1) ? "" : "/");
}

export const ARROWS = { keys: "Arrows", pad: "Cross, left stick" };
