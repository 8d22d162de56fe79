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

/** The keys of four directions, given as up, left, down and right: "Arrows", "WASD", or else a list. */
export function fourWays(names: readonly string[], arrows: string): string {
  const [modifier] = /^Shift\+/.exec(names[0]) ?? [""];
  if (names.join() === ["Up", "Left", "Down", "Right"].map((way) => modifier + way).join()) return modifier + arrows;
  return names.join(names.every((name) => name.length === 1) ? "" : "/");
}

export const ARROWS = { keys: "Arrows", pad: "Cross, left stick" };
