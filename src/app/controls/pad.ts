import type { InputTable } from "./bindings.ts";

/** A gamepad's buttons, in the order of the standard mapping. */
export const PAD_BUTTONS = "A B X Y LB RB LT RT Select Start L3 R3 Up Down Left Right".split(" ");

const MOVING: InputTable = { up: ["Up"], down: ["Down"], left: ["Left"], right: ["Right"] };

/** A pad has fewer buttons than there are actions, so each family has a table. An empty row waits for the player. */
export const PAD = {
  laying: {
    // The left hand alone can do all of these.
    use: ["A", "LB"],
    turnBack: ["RB", "LT"],
    enter: ["X", "RT", "L3"],
    swapQueue: [],
    hint: ["Y"],
    lineEnd: ["B"],
    explain: [],
    help: ["Select"],
    pause: ["Start"],
    zoomIn: [],
    zoomOut: [],
    ...MOVING,
  },
  route: {
    use: ["A"],
    lift: ["B"],
    undo: ["X"],
    hint: ["Y"],
    stepBack: ["LB"],
    stepOn: ["RB"],
    zoomOut: ["LT"],
    zoomIn: ["RT"],
    check: ["Select"],
    lineEnd: ["L3"],
    redo: ["R3"],
    pause: ["Start"],
    ...MOVING,
  },
  turning: {
    use: ["A"],
    turnBack: ["B"],
    lock: ["X"],
    hint: ["Y"],
    undo: ["LB"],
    redo: ["RB"],
    zoomOut: ["LT"],
    zoomIn: ["RT"],
    check: ["Select"],
    halfTurn: ["L3"],
    nextTool: ["R3"],
    nextEdge: [],
    markJoined: [],
    markApart: [],
    colours: [],
    source: [],
    checkpoint: [],
    return: [],
    pause: ["Start"],
    ...MOVING,
  },
} satisfies Record<string, InputTable>;

export type PadFamily = keyof typeof PAD;

export const PAD_FAMILIES = Object.keys(PAD) as PadFamily[];

/** These cannot be changed, so that no remapping shuts a player out of the menus. */
export const PAD_IN_MENUS: InputTable = { use: ["A"], back: ["B"], help: ["Select"], pause: ["Start"], ...MOVING };
export const PAD_IN_REPLAYS: InputTable = {
  ...PAD_IN_MENUS,
  stepBack: ["LB"],
  stepOn: ["RB"],
  yes: ["Y"],
  explain: ["X"],
};
