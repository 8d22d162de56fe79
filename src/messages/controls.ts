import { capitalised } from "./figures.ts";

/** The actions that a player can give another key or button, in the order that they are listed. */
export const ACTION_NAMES = {
  use: "Lay, or turn clockwise",
  enter: "Release, change pace, or fire",
  nextTarget: "Choose whom to attack",
  turnBack: "Lay from the other queue, or turn anticlockwise",
  lineEnd: "Go to the end of the line",
  swapQueue: "Swap queue",
  halfTurn: "Half a turn",
  lock: "Lock a tile",
  nextEdge: "Next edge",
  lastEdge: "Previous edge",
  markJoined: "Mark it joined",
  markApart: "Mark it not joined",
  colours: "Colour the groups",
  nextTool: "Next tool",
  markTool: "Make strokes mark",
  joinTool: "Make drags join",
  lockTool: "Make clicks lock",
  backTool: "Make clicks turn back",
  source: "Start the water here",
  sourceTool: "Make a click the source",
  undo: "Undo",
  redo: "Redo",
  checkpoint: "Set a checkpoint",
  return: "Return to it",
  lift: "Lift a piece",
  pickAcross: "Pick the level straight",
  pickUpright: "Pick the upright straight",
  pickDownRight: "Pick the elbow down and right",
  pickDownLeft: "Pick the elbow down and left",
  pickUpRight: "Pick the elbow up and right",
  pickUpLeft: "Pick the elbow up and left",
  pickCross: "Pick the cross",
  hint: "Hint or coach",
  check: "Check",
  reveal: "Show the solution",
  explain: "How it works",
  up: "Up",
  down: "Down",
  left: "Left",
  right: "Right",
  shiftUp: "Shift the board up",
  shiftDown: "Shift the board down",
  shiftLeft: "Shift the board left",
  shiftRight: "Shift the board right",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  pause: "Pause",
  restart: "Restart",
  help: "Help",
  easy: "New easy board",
  medium: "New medium board",
  hard: "New hard board",
  expert: "New expert Net",
  stepBack: "Previous piece, or step back",
  stepOn: "Next piece, or step on",
  mute: "Mute",
  yes: "Answer yes",
  no: "Answer no",
  quit: "Quit",
};

export const CONTROLS = {
  title: "Controls",
  keys: "Keys",
  laying: "Gamepad: laying pipe",
  route: "Gamepad: Route",
  turning: "Gamepad: Tap and Net",
  layout: "Keyboard",
  choose: "Choose an action, then press what should do it.",
  fixedKeys: "Arrows, Space, Enter and Esc always work in menus.",
  reset: "Restore the defaults",
  cancel: "Cancel",
  none: "None",
};

export const LAYOUT_NAMES = { qwerty: "QWERTY", azerty: "AZERTY", dvorak: "Dvorak", colemak: "Colemak" };

/** A key as it is printed on the keyboard. */
export function keyName(key: string): string {
  const named = key.replace(" ", "Space").replace("Escape", "Esc").replace("Arrow", "");
  return named.replace(/(?<=^|\+)\p{L}$/u, capitalised);
}

/** A pad with no standard mapping has numbers for its first twelve buttons. `index` is -1 on a standard pad. */
export function buttonName(input: string, index: number): string {
  return index >= 0 && index < 12 ? `Button ${index + 1}` : input;
}

export function askForInput(device: "keys" | "pad"): string {
  return device === "keys" ? "Press the key for it." : "Press the button for it, or push a stick.";
}

/** What became of the action that had the key before. */
export function displaced(action: string, now: string): string {
  return now ? `“${action}” is now ${now}.` : `“${action}” now has nothing to press.`;
}
