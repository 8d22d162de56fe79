import { ARROWS, DEEDS, type Deed, fourWays, SCROLLING } from "../../messages/help.ts";
import { keyName } from "../../messages/names.ts";
import { Bindings } from "../controls/bindings.ts";
import { type Action, PICKS } from "../controls/keys.ts";
import { PAD_IN_REPLAYS } from "../controls/pad.ts";
import type { MenuContext } from "./context.ts";

type Line = readonly [deed: Deed, ...actions: Action[]];
type Row = readonly [string, string];

const MOVE: Line = [DEEDS.move, "up", "left", "down", "right"];
const LEAVE: Line = [DEEDS.leave, "pause", "restart", "back"];

const TURN: readonly Line[] = [
  MOVE,
  [DEEDS.turn, "use"],
  [DEEDS.turnBack, "turnBack"],
  [DEEDS.halfTurn, "halfTurn"],
  [DEEDS.undo, "undo", "redo"],
  [DEEDS.checkpoint, "checkpoint", "return"],
  [DEEDS.hint, "hint", "reveal"],
  [DEEDS.zoom, "zoomIn", "zoomOut"],
  [DEEDS.fresh, "easy", "medium", "hard", "expert"],
];

const LINES = {
  laying: [
    MOVE,
    [DEEDS.lineEnd, "lineEnd"],
    [DEEDS.lay, "use"],
    [DEEDS.layOther, "turnBack"],
    [DEEDS.swapQueue, "swapQueue"],
    [DEEDS.release, "enter"],
    [DEEDS.coach, "hint", "explain"],
    LEAVE,
  ],
  duel: [
    MOVE,
    [DEEDS.lineEnd, "lineEnd"],
    [DEEDS.lay, "use"],
    [DEEDS.fire, "enter"],
    [DEEDS.target, "nextTarget"],
    LEAVE,
  ],
  route: [
    MOVE,
    [DEEDS.draw, "use"],
    [DEEDS.drawHeld, "shiftUp", "shiftLeft", "shiftDown", "shiftRight"],
    [DEEDS.pick, ...PICKS.values()],
    [DEEDS.pickNext, "stepOn"],
    [DEEDS.place, "use"],
    [DEEDS.lift, "lift"],
    [DEEDS.lineEnd, "lineEnd"],
    [DEEDS.undo, "undo", "redo"],
    [DEEDS.hint, "hint", "reveal"],
    [DEEDS.checkOnly, "check"],
    LEAVE,
  ],
  tap: [...TURN, LEAVE],
  net: [
    ...TURN,
    [DEEDS.lock, "lock"],
    [DEEDS.lockMany, "lockTool"],
    [DEEDS.edge, "nextEdge"],
    [DEEDS.mark, "markJoined", "markApart"],
    [DEEDS.tools, "markTool", "joinTool"],
    [DEEDS.nextTool, "nextTool"],
    [DEEDS.colours, "colours"],
    [DEEDS.check, "check", "source"],
    [DEEDS.shift, "shiftUp", "shiftLeft", "shiftDown", "shiftRight"],
    LEAVE,
  ],
  replay: [
    [DEEDS.play, "use"],
    [DEEDS.skip, "left", "right"],
    [DEEDS.speed, "up", "down"],
    [DEEDS.step, "stepBack", "stepOn"],
    [DEEDS.practise, "yes", "explain"],
    [DEEDS.close, "back"],
  ],
} satisfies Record<string, readonly Line[]>;

/** Help's table of controls: for the device last used, and as the player has set them. */
export function controlRows({ controls, host }: MenuContext, of: keyof typeof LINES): Row[] {
  const { device } = controls;
  const family = of === "laying" || of === "route" ? of : of === "duel" ? "laying" : "turning";
  const pad = of === "replay" ? new Bindings("replays", PAD_IN_REPLAYS, {}) : controls.pad(family);
  const namesOf = (action: Action) =>
    device === "pad" ? pad.inputsOf(action).map(controls.buttonLabel) : controls.keys.inputsOf(action).map(keyName);
  const how = ([{ mouse, touch }, ...actions]: Line) => {
    if (device === "touch") return touch ?? "";
    const pressed = pressesOf(actions.map(namesOf), ARROWS[device]);
    return [...pressed, ...(device === "keys" && mouse ? [mouse] : [])].join(", ");
  };
  const lines: readonly Line[] = LINES[of];
  const rows = lines.map((line): Row => [line[0].name, how(line)]).filter(([, inputs]) => inputs !== "");
  const scrolls = (of === "tap" || of === "net") && device !== "pad";
  return scrolls ? [...rows, SCROLLING[host.can.has("touch") ? "dragging" : "wheel"]] : rows;
}

/** Each action's first input. Four directions go together, and show every set of keys that they have. */
function pressesOf(inputs: readonly (readonly string[])[], arrows: string): string[] {
  if (inputs.length !== 4) return inputs.flatMap((names) => names.slice(0, 1));
  const isArrow = (name: string) => /(Up|Left|Down|Right)$/.test(name) && !name.startsWith("Page");
  return [true, false]
    .map((wanted) => inputs.flatMap((names) => names.find((name) => isArrow(name) === wanted) ?? []))
    .filter((names) => names.length > 0)
    .map((names) => fourWays(names, arrows));
}
