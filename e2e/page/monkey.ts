import { KEYS as BOUND } from "../../src/app/controls/keys.ts";

const KEY_NAMES = {
  Space: " ",
  Esc: "Escape",
  Up: "ArrowUp",
  Down: "ArrowDown",
  Left: "ArrowLeft",
  Right: "ArrowRight",
};

/** Keys that leave a game are rarer than those that play it, or no game would get far. */
const KEYS = [
  ...Object.values(BOUND).map(([key = ""]) => key.replace("Shift+", "").replace(" ", "Space")),
  ...Array(8).fill(["Space", "Space", "Up", "Down", "Left", "Right", "Z", "H"]).flat(),
  ...["Tab", "Dead", "é"],
].map((label) => KEY_NAMES[label] ?? label);

/** One random input. Places are fractions of whatever they aim at, which only the page can measure. */
export function randomInput(random) {
  const rarely = () => random.below(10) === 0;
  const place = () => [random.below(1000) / 1000, random.below(1000) / 1000];
  const pointer = (types: string[], aim: string) => ({
    kind: "pointer",
    aim,
    strokes: types.map((type) => ({ type, at: place() })),
    touch: random.below(3) === 0,
    finger: rarely() ? 2 : 1,
    button: random.pick([0, 0, 0, 0, 1, 2]),
    shiftKey: rarely(),
  });
  const roll = random.below(100);
  if (roll < 40)
    return { kind: "key", key: random.pick(KEYS), shiftKey: rarely(), ctrlKey: rarely(), repeat: rarely() };
  if (roll < 65) return pointer(["down", "up"], "board");
  if (roll < 72) return pointer(["down", "move", "move", "up"], "board");
  if (roll < 84) return pointer([random.pick(["down", "move", "move", "up", "cancel", "out"])], "anywhere");
  if (roll < 90) return pointer(["down", "up"], "button");
  if (roll < 95) {
    const [deltaX, deltaY] = [random.pick([0, 0, -40, 25]), random.pick([-120, -9, 0, 3, 120, 5000])];
    return { kind: "wheel", at: place(), deltaX, deltaY, ctrlKey: rarely() };
  }
  return { kind: "pad", button: random.below(17), axes: place().map((part) => (rarely() ? part * 2 - 1 : 0)) };
}

/** Runs in the page, because a round trip for each input would take hours. Returns what was wrong after any. */
export async function send(inputs): Promise<string | undefined> {
  const main = document.querySelector("main");
  const aimAt = (aim, [across, down]) => {
    const buttons = [...main.querySelectorAll("button")];
    const board = main.querySelector("[role=grid]")?.parentElement;
    const target = { board, button: buttons[Math.floor(across * buttons.length)] }[aim] ?? main;
    const { x, y, width, height } = target.getBoundingClientRect();
    const [clientX, clientY] = [x + width * across, y + height * down];
    return [document.elementFromPoint(clientX, clientY) ?? main, { clientX, clientY, bubbles: true, cancelable: true }];
  };
  const SEND = {
    key(init) {
      for (const type of ["keydown", "keyup"]) {
        document.activeElement.dispatchEvent(new KeyboardEvent(type, { ...init, bubbles: true, cancelable: true }));
      }
    },
    pointer({ aim, strokes, touch, finger, button, shiftKey }) {
      const which = { pointerType: touch ? "touch" : "mouse", pointerId: finger, isPrimary: finger === 1 };
      const clicks = strokes.length === 2;
      for (const { type, at } of strokes) {
        const [target, where] = aimAt(aim, clicks ? strokes[0].at : at);
        const init = { ...where, ...which, button, shiftKey, detail: 1 };
        target.dispatchEvent(new PointerEvent(`pointer${type}`, init));
        if (clicks && type === "up") target.dispatchEvent(new PointerEvent(button ? "auxclick" : "click", init));
      }
    },
    wheel({ at, ...init }) {
      const [target, where] = aimAt("board", at);
      target.dispatchEvent(new WheelEvent("wheel", { ...where, ...init }));
    },
    pad({ button, axes }) {
      pad.buttons = pad.buttons.map((_, index) => ({ pressed: index === button }));
      pad.axes = axes;
    },
  };
  for (const input of inputs) {
    SEND[input.kind](input);
    // Lets the page show what the input changed, as it would between real events.
    await null;
    const usable = [...main.querySelectorAll("button:not([aria-disabled=true])")].some((button) =>
      button.checkVisibility({ visibilityProperty: true }),
    );
    if (!usable || !main.querySelector("h1"))
      return `Nothing to do after ${JSON.stringify(input)}: ${main.textContent}`;
    const words = [...document.querySelectorAll("p, h1, button, dl")].map((part) => part.textContent).join(" ");
    if (/undefined|NaN|Infinity|\[object/.test(words))
      return `Words gone wrong after ${JSON.stringify(input)}: ${words}`;
  }
  return undefined;
}
