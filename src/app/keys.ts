import { EAST, NORTH, type Side, SOUTH, WEST } from "../pipes/side.ts";

/** Key names are the browser's, with letters in lower case. Each action's first key is the one that labels show. */
const KEYS = {
  up: ["ArrowUp", "w"],
  right: ["ArrowRight", "d"],
  down: ["ArrowDown", "s"],
  left: ["ArrowLeft", "a"],
  shiftUp: ["Shift+ArrowUp"],
  shiftRight: ["Shift+ArrowRight"],
  shiftDown: ["Shift+ArrowDown"],
  shiftLeft: ["Shift+ArrowLeft"],
  use: [" "],
  enter: ["Enter"],
  turnBack: ["z"],
  halfTurn: ["o"],
  nextEdge: ["e"],
  lastEdge: ["Shift+e"],
  markJoined: ["j"],
  markApart: ["x"],
  colours: ["g"],
  lock: ["f"],
  source: ["t"],
  undo: ["u"],
  redo: ["Shift+u"],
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

export const ACTIONS = Object.keys(KEYS) as Action[];

const BY_KEY = new Map<string, Action>(ACTIONS.flatMap((action) => KEYS[action].map((key) => [key, action] as const)));

export function actionOf(key: string, shift = false): Action | undefined {
  const name = key.length === 1 ? key.toLowerCase() : key;
  return (shift ? BY_KEY.get(`Shift+${name}`) : undefined) ?? BY_KEY.get(name);
}

/** The key for an action as a player would name it, or "" if it has none. */
export function keyLabel(action: Action): string {
  const key: string = KEYS[action][0] ?? "";
  const named = key.replace(" ", "Space").replace("Escape", "Esc").replace("Arrow", "");
  return named.replace(/\b[a-z]$/, (letter) => letter.toUpperCase());
}

type Directions = Partial<Record<Action, Side>>;

export const MOVES: Directions = { up: NORTH, right: EAST, down: SOUTH, left: WEST };
export const SHIFTS: Directions = { shiftUp: NORTH, shiftRight: EAST, shiftDown: SOUTH, shiftLeft: WEST };
