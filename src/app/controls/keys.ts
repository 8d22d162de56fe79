import { CROSS, EAST, type Mask, NORTH, type Side, SOUTH, WEST } from "../../pipes/side.ts";

/**
 * The keys that the game comes with. Names are the browser's, with letters in lower case, and `KeyW` is whatever key is
 * where QWERTY has W. Each action's first key is the one that labels show.
 */
export const KEYS = {
  up: ["ArrowUp", "KeyW"],
  right: ["ArrowRight", "KeyD"],
  down: ["ArrowDown", "KeyS"],
  left: ["ArrowLeft", "KeyA"],
  shiftUp: ["Shift+ArrowUp"],
  shiftRight: ["Shift+ArrowRight"],
  shiftDown: ["Shift+ArrowDown"],
  shiftLeft: ["Shift+ArrowLeft"],
  use: [" "],
  enter: ["Enter"],
  swapQueue: ["/"],
  nextTarget: ["t"],
  turnBack: ["z"],
  halfTurn: ["o"],
  nextEdge: ["e"],
  lastEdge: ["Shift+e"],
  markJoined: ["j"],
  markApart: ["x"],
  colours: ["g"],
  lock: ["f"],
  source: ["t"],
  undo: ["u", "Ctrl+z"],
  redo: ["Shift+u", "Ctrl+y", "Ctrl+Shift+z"],
  checkpoint: ["["],
  return: ["]"],
  lineEnd: ["e", "End"],
  lift: ["x", "Backspace", "Delete"],
  hint: ["h"],
  check: ["c"],
  reveal: ["v"],
  explain: ["i"],
  pause: ["p"],
  restart: ["r"],
  help: ["?"],
  easy: ["1"],
  medium: ["2"],
  hard: ["3"],
  expert: ["4"],
  // These come later, so that outside Route the numbers still mean a new puzzle.
  pickAcross: ["1"],
  pickUpright: ["2"],
  pickDownRight: ["3"],
  pickDownLeft: ["4"],
  pickUpRight: ["5"],
  pickUpLeft: ["6"],
  pickCross: ["7"],
  mute: ["m"],
  zoomIn: ["+", "="],
  zoomOut: ["-"],
  stepOn: ["."],
  stepBack: [","],
  yes: ["y"],
  no: ["n"],
  back: ["Escape"],
  quit: ["q"],
  // These change what a click or a tap does.
  backTool: [],
  lockTool: ["l"],
  markTool: ["k"],
  joinTool: ["b"],
  sourceTool: [],
  nextTool: [],
} as const satisfies Record<string, readonly string[]>;

/** What the player means, whether by key, button or gamepad. */
export type Action = keyof typeof KEYS;

/** The action that picks each shape from Route's tray, as the shape lies on the screen. */
export const PICKS: ReadonlyMap<Mask, Action> = new Map([
  [EAST | WEST, "pickAcross"],
  [NORTH | SOUTH, "pickUpright"],
  [SOUTH | EAST, "pickDownRight"],
  [SOUTH | WEST, "pickDownLeft"],
  [NORTH | EAST, "pickUpRight"],
  [NORTH | WEST, "pickUpLeft"],
  [CROSS, "pickCross"],
]);

/** Actions that only some games have, named as their gamepad tables are. Two that are never in the same game may have the same key. */
export const ONLY_IN: Partial<Record<Action, readonly string[]>> = {
  lineEnd: ["laying", "route"],
  lift: ["route"],
  ...Object.fromEntries([...PICKS.values()].map((action) => [action, ["route"]])),
  easy: ["laying", "turning"],
  medium: ["laying", "turning"],
  hard: ["laying", "turning"],
  expert: ["turning"],
  swapQueue: ["laying"],
  nextTarget: ["laying"],
  halfTurn: ["turning"],
  nextEdge: ["turning"],
  lastEdge: ["turning"],
  markJoined: ["turning"],
  markApart: ["turning"],
  lock: ["turning"],
  source: ["turning"],
  checkpoint: ["turning"],
  return: ["turning"],
  lockTool: ["turning"],
  markTool: ["turning"],
  joinTool: ["turning"],
};

export const ACTIONS = Object.keys(KEYS) as Action[];

type Directions = Partial<Record<Action, Side>>;

export const MOVES: Directions = { up: NORTH, right: EAST, down: SOUTH, left: WEST };
export const SHIFTS: Directions = { shiftUp: NORTH, shiftRight: EAST, shiftDown: SOUTH, shiftLeft: WEST };
