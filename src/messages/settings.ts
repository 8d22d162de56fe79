export const SETTINGS = {
  title: "Settings",
  about: "Untimed water waits for you, from the next level on. Slowed and untimed results count as assisted.",
  speed: "Game speed",
  untimed: "Untimed",
  theme: "Theme",
  hideClock: "Hide the clock",
  contrast: "High contrast",
  motion: "Motion",
  sound: "Sound",
  effects: "Effects",
  music: "Music",
};

export const TOOLS_MENU = {
  title: "Puzzle tools",
  text: "With Turn by marks on, a tile turns by itself when its marks leave it one way to lie. Two loose ends in one colour would close a loop.",
  checkpoint: "Set a checkpoint",
  return: "Return to the checkpoint",
  direction: "Direction",
  clockwise: "Clockwise",
  anticlockwise: "Anticlockwise",
  autoTurn: "Turn by marks",
  groupColours: "Colour groups",
};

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
  keysForTwo: "Keys for two",
  laying: "Gamepad: laying pipe",
  route: "Gamepad: Route",
  turning: "Gamepad: Tap and Net",
  layout: "Keyboard",
  choose: "Choose an action, then press what should do it.",
  fixedKeys: "Arrows, Space, Enter and Esc always work in menus.",
  reset: "Restore the defaults",
  none: "None",
};

export const LAYOUT_NAMES = { qwerty: "QWERTY", azerty: "AZERTY", dvorak: "Dvorak", colemak: "Colemak" };

export function askForInput(device: "keys" | "pad"): string {
  return device === "keys" ? "Press the key for it." : "Press the button for it, or push a stick.";
}

/** What became of the action that had the key before. */
export function displaced(action: string, now: string): string {
  return now ? `“${action}” is now ${now}.` : `“${action}” now has nothing to press.`;
}

const HALF_ACTIONS = {
  up: "up",
  left: "left",
  down: "down",
  right: "right",
  use: "lay",
  lineEnd: "end of the line",
  enter: "fire, release or speed",
};

/** What to call each key of the two halves of the keyboard. */
export const HALF_NAMES: Record<string, string> = Object.fromEntries(
  Object.entries({ left: "Left player", right: "Right player" }).flatMap(([half, side]) =>
    Object.entries(HALF_ACTIONS).map(([action, name]) => [`${half} ${action}`, `${side}: ${name}`]),
  ),
);
