import { ARROWS, DEEDS, type Deed, fourKeys, SCROLLING } from "../../messages/help.ts";
import { keyName } from "../../messages/names.ts";
import { Bindings } from "../controls/bindings.ts";
import { type Action, PICKS } from "../controls/keys.ts";
import { PAD_IN_REPLAYS } from "../controls/pad.ts";
import type { MenuContext } from "./context.ts";
import { present } from "./items.ts";

type Line = readonly [deed: Deed, ...actions: Action[]];
type Row = readonly [string, string];

const MOVE: Line = [DEEDS.move, "up", "left", "down", "right"];
const LEAVE: Line = [DEEDS.leave, "pause", "restart", "back"];
const LINE_END: Line = [DEEDS.lineEnd, "lineEnd"];
const UNDO: Line = [DEEDS.undo, "undo", "redo"];
const HINT: Line = [DEEDS.hint, "hint", "reveal"];

const LAY: readonly Line[] = [MOVE, LINE_END, [DEEDS.lay, "use"]];

const TURN: readonly Line[] = [
  MOVE,
  [DEEDS.turn, "use"],
  [DEEDS.turnBack, "turnBack"],
  [DEEDS.halfTurn, "halfTurn"],
  UNDO,
  [DEEDS.checkpoint, "checkpoint", "return"],
  HINT,
  [DEEDS.zoom, "zoomIn", "zoomOut"],
  [DEEDS.fresh, "easy", "medium", "hard", "expert"],
];

const LINES = {
  laying: [
    ...LAY,
    [DEEDS.layOther, "turnBack"],
    [DEEDS.swapQueue, "swapQueue"],
    [DEEDS.release, "enter"],
    [DEEDS.coach, "hint", "explain"],
    LEAVE,
  ],
  duel: [...LAY, [DEEDS.fire, "enter"], [DEEDS.target, "nextTarget"], LEAVE],
  route: [
    MOVE,
    [DEEDS.draw, "use"],
    [DEEDS.drawHeld, "shiftUp", "shiftLeft", "shiftDown", "shiftRight"],
    [DEEDS.pick, ...PICKS.values()],
    [DEEDS.pickNext, "stepOn"],
    [DEEDS.place, "use"],
    [DEEDS.lift, "lift"],
    LINE_END,
    UNDO,
    HINT,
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
  const [bindings, name] = device === "pad" ? [pad, controls.buttonLabel] : [controls.keys, keyName];
  const how = ([{ mouse, touch }, ...actions]: Line) => {
    if (device === "touch") return touch ?? "";
    const pressed = pressesOf(
      actions.map((action) => bindings.inputsOf(action)),
      name,
      ARROWS[device],
    );
    return present([...pressed, device === "keys" && mouse]).join(", ");
  };
  const lines: readonly Line[] = LINES[of];
  const rows = lines.map((line): Row => [line[0].name, how(line)]).filter(([, inputs]) => inputs !== "");
  const scrolls = (of === "tap" || of === "net") && device !== "pad";
  return scrolls ? [...rows, SCROLLING[host.can.has("touch") ? "dragging" : "wheel"]] : rows;
}

const WAYS_IN_ORDER = ["Up", "Left", "Down", "Right"];

/** Each action's first input. Four directions go together, and show every set of keys that they have. */
function pressesOf(inputs: readonly (readonly string[])[], name: (input: string) => string, arrows: string): string[] {
  if (inputs.length !== 4) return inputs.flatMap((own) => own.slice(0, 1).map(name));
  const isArrow = (input: string) => /(Up|Left|Down|Right)$/.test(input) && !input.startsWith("Page");
  return [true, false]
    .map((wanted) => inputs.flatMap((own) => own.find((input) => isArrow(input) === wanted) ?? []))
    .filter((set) => set.length > 0)
    .map((set) => {
      const shift = set[0].startsWith("Shift+") ? "Shift+" : "";
      const asTheyPoint = WAYS_IN_ORDER.every((way, at) => set[at]?.replace("Arrow", "") === shift + way);
      return asTheyPoint ? shift + arrows : fourKeys(set.map(name));
    });
}
