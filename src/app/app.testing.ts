import { TILING_NAMES } from "../pipes/tilings.ts";
import { finish } from "../pipes/work.ts";
import { bestSolution } from "../turning/solution.ts";
import { App } from "./app.ts";
import { BEHIND } from "./menus/home.testing.ts";
import { guidanceFor } from "./play/coach.ts";
import { announcementIn } from "./services/outbox.ts";
import { loadEveryPart } from "./services/parts.ts";

await loadEveryPart();

// Each test counts from 0 again, so that its seeds do not depend on which tests ran before it.
globalThis.uniques ??= 0;

export function memoryStore() {
  const texts = new Map();
  return {
    keys: () => [...texts.keys()],
    read: (key) => texts.get(key),
    write: (key, text) => void texts.set(key, text),
    remove: (key) => void texts.delete(key),
    rename(from, to) {
      if (texts.has(from)) texts.set(to, texts.get(from));
      texts.delete(from);
    },
  };
}

/** A host whose time passes only when a test says so. `own` replaces any part of it. */
function fakeHost(own = {}) {
  const inPage = own.face !== "terminal";
  let timers = [];
  const host = {
    face: "web",
    can: new Set(inPage ? ["sound", "editor", "gamepad", "touch", "emoji", "key-places"] : []),
    tilings: inPage ? TILING_NAMES : ["square", "hexagonal"],
    store: memoryStore(),
    /** What the steady clock, the wall clock at its zero, and the calendar read. */
    time: 0,
    epoch: 1_773_489_600_000,
    day: { date: "2026-03-14", zone: 0 },
    /** What has been copied and saved, and how often the player has quit. */
    clipboard: "",
    files: new Map(),
    quits: 0,
    clock: () => host.time,
    now: () => host.epoch + Math.round(host.time),
    today: () => host.day,
    unique: () => `u${globalThis.uniques++}`,
    later: (call, milliseconds) => void timers.push({ call, due: host.time + milliseconds }),
    whenSpare: (call) => call(),
    wake() {},
    tapSize: () => undefined,
    prefersStill: () => false,
    address: () => (inPage ? "https://example.com/spillway/" : undefined),
    copy(text, done) {
      host.clipboard = text;
      if (inPage) done(true);
    },
    saveFile(name, text) {
      host.files.set(name, text);
      return name;
    },
    savePicture(name, scenes, caption) {
      host.files.set(name, { scenes, caption });
      return name;
    },
    quit: inPage ? undefined : () => void host.quits++,
    /** Moves the clock on, and then calls the timers that were due. */
    pass(milliseconds) {
      host.time += milliseconds;
      const due = timers.filter((timer) => timer.due <= host.time);
      timers = timers.filter((timer) => !due.includes(timer));
      for (const { call } of due) call();
    },
    ...own,
  };
  return host;
}

/** Someone at a face that draws nothing: input goes to `app`, and frames come as `app.idleFor` asks. */
export class Player {
  /** Every event so far, and the last thing that was read out. */
  events = [];
  said = "";

  constructor(own = {}) {
    this.host = fakeHost(own);
    this.app = new App(this.host);
  }

  /** Another tab or terminal on the same saves, or the same one after a restart. */
  another(own = {}) {
    const { face, store, day } = this.host;
    return new Player({ face, store, day, epoch: this.host.now(), ...own });
  }

  get menu() {
    return this.app.menu;
  }

  get labels() {
    return this.menu.items.map(({ label }) => label);
  }

  get game() {
    return this.app.session.match.game;
  }

  get replay() {
    return this.app.session.match.replay();
  }

  get heard() {
    return this.listen().said;
  }

  /** Takes what has happened, as a face does after each input and each frame. */
  listen() {
    const events = this.app.takeEvents();
    this.events.push(...events);
    this.said = announcementIn(events) || this.said;
    return this;
  }

  stat(name) {
    return this.app.status.stats.find(({ label }) => label === name)?.value;
  }

  item(name) {
    const item = this.menu?.items.find(({ label }) => label === name);
    if (!item) throw new Error(`No "${name}" in ${this.menu ? `${this.menu.title}: ${this.labels}` : "play"}`);
    return item;
  }

  /** As someone who has cleared a level before, so that no prompt holds up the fuse. */
  practised() {
    this.app.profile.change({ taught: true });
    return this;
  }

  /** Starts the game that a link's fragment asks for. */
  start(fragment) {
    this.app.openFragment(fragment);
    return this.listen();
  }

  open(text) {
    this.app.open(text);
    return this.listen();
  }

  press(...actions) {
    for (const action of actions) {
      this.app.act(action);
      this.listen();
    }
    return this;
  }

  click(square, does = "main") {
    this.app.point({ square, does });
    return this.listen();
  }

  /** Chooses menu items, one after another. */
  pick(...labels) {
    for (const label of labels) {
      if (this.app.screen.kind === "home" && BEHIND[label]) this.pick(BEHIND[label]);
      this.app.choose(this.labels.indexOf(this.item(label).label));
      this.listen();
    }
    return this;
  }

  /** Lets time pass, in frames of at most `frame` milliseconds. */
  wait(milliseconds, frame = 100) {
    for (let left = milliseconds; left > 0; left -= frame) {
      this.host.pass(Math.min(left, frame));
      if (this.app.idleFor !== Number.POSITIVE_INFINITY) this.app.update();
      this.listen();
    }
    return this;
  }

  /** Lets the water run to its end, and waits for the result. */
  letRun() {
    if (this.game.phase === "waiting") this.press("enter");
    for (let seconds = 0; !this.menu && seconds < 1000; seconds++) this.wait(1000, 200);
    return this;
  }

  /** Joins one pipe and lets the water go, which loses the level with 50 points. */
  loseNarrowly() {
    while (this.app.scene.outlook.length === 0 && !this.game.stop) {
      const { square, entry } = this.app.scene.outlook.stop;
      this.click(this.game.queues[0][0] & entry ? square : 0);
    }
    return this.letRun();
  }

  /** Lays as a first game's prompts say, a piece each `pause`, until the line is long enough. */
  layWell(pause = 0) {
    for (let pieces = 0; pieces < 200 && this.app.scene.outlook.length < this.game.level.target; pieces++) {
      const { game, outlook } = this.app.scene;
      const line = [outlook.stop, ...outlook.path].map(({ square }) => square);
      const spare = ({ kind }, square) =>
        ["empty", "pipe"].includes(kind) && !line.includes(square) && !game.wet[square];
      this.click(guidanceFor(game)?.beacon ?? game.pieces.findIndex(spare)).wait(pause);
    }
    return this;
  }

  /** Turns each tile of a puzzle to lie as in `tiles`, unassisted, and waits for the result. */
  solve(tiles = this.solution()) {
    for (const [square, mask] of tiles.entries()) {
      while (!this.game.solved && this.game.board.tiles[square] !== mask) this.click(square);
    }
    return this.wait(2000);
  }

  solution() {
    return finish(bestSolution(this.game.start)).board.tiles;
  }
}
