import { App } from "../app/app.ts";
import { worthHearing } from "../app/play/events.ts";
import { gameEventsIn } from "../app/services/outbox.ts";
import { inPart, isLoaded, loadEveryPart, loadPart } from "../app/services/parts.ts";
import { layingIn } from "../game/scene.ts";
import { prepareNumbers } from "../messages/figures.ts";
import { BoardPane } from "./board-pane.ts";
import { Display } from "./display.tsx";
import { Frames } from "./frames.ts";
import { browserHost } from "./host.ts";
import { Address, opensAtTitle } from "./input/address.ts";
import { listenForIntake, pickFile } from "./input/intake.ts";
import { askForLayout, listenToKeys, withReading } from "./input/keyboard.ts";
import { Pointers, swallowSlips } from "./input/pointer.ts";
import { finishNumber } from "./input/target.ts";
import { followUpgrades, isServedInParts, offerOffline } from "./offline/register.ts";
import type { Sound } from "./sound/sound.ts";
import { openBrowserStore } from "./storage.ts";
import { PREFERS } from "./theme.ts";
import { find } from "./ui/find.ts";
import { SecondPane } from "./versus/second-pane.ts";
import { Wakefulness } from "./wakefulness.ts";
import "./style/theme.css";
import "./style/base.css";
import "./style/hud.css";
import "./style/board.css";
import "./style/layout.css";
import "./style/menus.css";
import "./style/sketch.css";
import "./style/title.css";

/** Milliseconds for which a first visit has the connection to itself, before the menus and the offline copy are fetched. */
const HEAD_START = 1500;

const extras = inPart("modes", () => import("./extras.ts"));
if (!isServedInParts()) await loadEveryPart();

let changed = false;
let printing: Promise<void> | undefined;
const store = await openBrowserStore(opensAtTitle());
const app: App = new App(
  browserHost({ store, wake: show, whenSpare: (chore) => frames.whenSpare(chore), pickFile: () => pickFile(app) }),
);
// The first prompt is shown before any press has said what is in the player's hand.
if (matchMedia("(pointer: coarse)").matches) app.controls.device = "touch";
const frames: Frames = new Frames(app, {
  prepare(now) {
    takeEvents();
    return display.prepare(now);
  },
  paint: (now) => display.paint(now),
});
const pane = new BoardPane(app, 0, find("canvas"), frames.wake);
const second = new SecondPane(app, pane, frames.wake);
const display: Display = new Display(app, pane, second, frames);
let sound: Sound | undefined;
const address = new Address(app);
const wakefulness = new Wakefulness(app);

/** One input may change the game several times over; the page need show only the last. */
function show(): void {
  if (changed) return;
  changed = true;
  queueMicrotask(() => {
    changed = false;
    takeEvents();
    display.follow();
    if (!sound && isLoaded("modes")) startExtras();
    sound?.update();
    address.update();
    wakefulness.update();
    readyPrinting();
    frames.wake();
  });
}

function startExtras(): void {
  const { Sound, TwoPointers, listenToGamepads, repeatHeldKeys } = extras();
  sound = new Sound(app, frames);
  new TwoPointers(app, [pane, second.pane]);
  repeatHeldKeys(app);
  listenToGamepads(app, act, () => sound?.hearPad());
}

/** A browser's own Print cannot be made to wait, so the code for sheets is fetched once there is a board to print. */
function readyPrinting(): void {
  if (printing || !isLoaded("menus") || !(app.draftInHand || (app.session && app.session.request.kind !== "tutorial")))
    return;
  printing = import("./paper.ts").then(({ followPrinting }) => followPrinting(app));
}

function takeEvents(): void {
  const events = app.takeEvents();
  if (events.length === 0) return;
  const heard = app.screen.kind === "home" ? [] : worthHearing(app.scene, gameEventsIn(events));
  if (heard.length > 0 && !document.hidden) frames.wake(() => sound?.play(heard));
  display.hear(events);
}

const act = withReading(app, pane.act);
listenToKeys(app, act);
swallowSlips(app, [pane, second.pane]);
new Pointers(app, pane);
listenForIntake(app);
followUpgrades();

for (const query of Object.values(PREFERS)) query.addEventListener("change", show);
addEventListener("resize", show);
// A puzzle can wait in a window behind another, but water cannot.
addEventListener("blur", () => layingIn(app.scene) && app.suspend());
addEventListener("pagehide", putAway);
document.addEventListener("visibilitychange", () => (document.hidden ? putAway() : app.refresh()));
show();
store.follow(() => app.menu && app.refresh());

/** A hidden page may be closed without another word. */
function putAway(): void {
  finishNumber();
  app.suspend();
  store.leaveSpares();
}

/** What the first frame can do without. */
function finishOpening(): void {
  display.opened = true;
  prepareNumbers();
  void askForLayout(app).then(show);
  // If these fail, whatever needs them says so.
  if (app.screen.kind === "home") loadPart("bot").then(show, () => {});
  if (isServedInParts()) setTimeout(loadTheRest, navigator.serviceWorker?.controller ? 0 : HEAD_START);
  show();
}

function loadTheRest(): void {
  loadPart("menus")
    .then(
      () => app.refresh(),
      () => {},
    )
    .then(offerOffline);
}

requestAnimationFrame(() => setTimeout(finishOpening));
