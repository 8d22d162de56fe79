// Tries every cell of the table in docs/controls.md, in every game that its row names.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Gestures } from "../../app/input/gestures.ts";
import { Hands } from "../../app/input/input.testing.ts";
import { pressMeaning } from "../../app/input/press-meaning.ts";
import { groundOf } from "../board/look.ts";
import { View } from "../board/view.ts";
import { paneSurface } from "./surface.ts";

const SOLO = ["mode=rush", "mode=campaign&level=2", "mode=bonus", "mode=rush&queues=2"];
const LAYING = [...SOLO, "mode=duel&rival=1"];
const [TAP, NET] = ["mode=tap&size=6x6", "mode=net"];
const BIG_PUZZLES = ["mode=tap&size=40x40", "mode=net&size=40x40"];
const BIG_LEVEL = [">".padEnd(50, "."), ...Array(49).fill(".".repeat(50))].join("\n");

const GAMES = {
  All: [...LAYING, TAP, NET],
  Laying: LAYING,
  "Solo laying": SOLO,
  Expert: ["mode=rush&queues=2", "mode=campaign&level=2&queues=2"],
  "Tap, Net": [TAP, NET],
  Net: [NET, "mode=net&grid=hexagonal"],
  "Wrapping Net": ["mode=net&wrap=yes"],
  "Big boards": [...BIG_PUZZLES, BIG_LEVEL],
  "Big puzzles": BIG_PUZZLES,
  Menus: [NET],
};

/** Someone at a page that has a board's view and nothing else. The cursor starts on `square`, as does any press. */
class Sitter extends Hands {
  unfolded = false;

  constructor(game, device) {
    super();
    this.device = device;
    this.practised()
      .open(game.startsWith("mode=") ? `#${game}&seed=table` : game)
      .wait(1000);
    const room = { left: 0, top: 0, right: 700, bottom: 700 };
    this.view = new View({ ...groundOf(this.app.scene), room, upright: false, ratio: 1, overview: false });
    this.gestures = new Gestures({ later: this.host.later, pinch: (_, scale) => this.view.zoomBy(scale) });
    // Not a tile that is joined on its first side or looks the same turned, nor a square that nothing can be laid on.
    const suits = (square) =>
      this.game.board
        ? !(this.turned(square, 0) & 1) &&
          [1, 2, 3].every((turns) => this.turned(square, turns) !== this.turned(square, 0))
        : this.app.scene.game.pieces[square].kind === "empty" && square !== this.app.scene.outlook.stop.square;
    const places = this.view.placement.placesIn(this.view.cellsIn({ left: 200, top: 200, right: 480, bottom: 480 }));
    this.square = places.find(({ square }) => suits(square) && square !== this.game.source).square;
    this.click(this.square, "focus");
  }

  turned(square, turns) {
    return this.view.placement.mesh.turn(square, this.game.start.tiles[square], turns);
  }

  /** A point so many tiles to the right of the square's middle. */
  at(tiles = 0) {
    const [x, y] = this.view.centreOf(this.square);
    return [x + tiles * this.view.size, y];
  }

  down(id, at, press = {}) {
    const { app, view } = this;
    const pane = {
      pan: (...by) => view.pan(...by),
      point: (pointer) => app.point(pointer),
      act: (does) => app.act(does),
    };
    const by = this.device === "Mouse" ? "mouse" : "finger";
    this.gestures.down(id, at, pressMeaning({ at, by, button: 0, ...press }, paneSurface(pane, view), app.scene));
  }

  gesture({ from = 0, to = from, held = 0, ...press }) {
    this.down(1, this.at(from), press);
    this.wait(held);
    this.gestures.move(1, this.at(to));
    this.gestures.up(1);
  }

  /** The page deals with zooming itself. */
  heed(action) {
    if (action?.startsWith("zoom")) this.view.zoomBy(action === "zoomIn" ? 1.4 : 0.7);
  }

  button(label) {
    if (this.menu) return this.pick(label);
    if (label === "More") return Object.assign(this, { unfolded: true });
    const button = this.app.status.buttons.find((shown) => shown.label === label && (this.unfolded || !shown.rare));
    expect(button, label).toMatchObject({ label });
    expect(button.disabled).toBeFalsy();
    return this.press(button.action);
  }

  take(step) {
    this.wait(500);
    if (step.startsWith("**")) this.button(step.slice(2, -2));
    else if (this.device === "Gamepad") this.heed(this.push(step === "Cross" ? "Right" : step));
    else if (this.device === "Keys") this.type(step);
    else POINTING[step](this);
  }

  type(step) {
    const name = step.replace(/^(Shift|Ctrl)\+/, "");
    const named = { Arrows: "ArrowRight", arrows: "ArrowRight", WASD: "d", Space: " ", Esc: "Escape" };
    const key = named[name] ?? (name.length === 1 ? name.toLowerCase() : name);
    this.heed(this.key(key, { shift: step.startsWith("Shift+"), ctrl: step.startsWith("Ctrl+") }));
  }
}

const POINTING = {
  Point: (sitter) => sitter.click(sitter.view.squareUnder(sitter.at(1)), "hover"),
  Click: (sitter) => sitter.gesture({}),
  Tap: (sitter) => sitter.gesture({}),
  "Right click": (sitter) => sitter.gesture({ button: 2 }),
  "Middle click": (sitter) => sitter.gesture({ button: 1 }),
  "Ctrl+click": (sitter) => sitter.gesture({ modified: true }),
  "Alt+click": (sitter) => sitter.gesture({ alt: true }),
  Hold: (sitter) => sitter.gesture({ held: 600 }),
  Drag: (sitter) => sitter.gesture({ to: 2 }),
  "Middle drag": (sitter) => sitter.gesture({ button: 1, to: 2 }),
  "Hold and drag": (sitter) => sitter.gesture({ held: 600, to: 2 }),
  Stroke: (sitter) => sitter.gesture({ from: 0.35, to: 0.7 }),
  Pinch(sitter) {
    for (const id of [1, 2]) sitter.down(id, sitter.at(id));
    sitter.gestures.move(2, sitter.at(2.2));
    for (const id of [1, 2]) sitter.gestures.up(id);
  },
};

/** What only a browser has, and the test that tries it there. */
const IN_BROWSER = {
  Wheel: ["view", "zooms about the pointer by wheel"],
  "Trackpad swipe": ["view", "pans by trackpad"],
  "Trackpad pinch": ["view", "zooms by a trackpad's pinch"],
  "The browser's Back": ["slips", "Back goes back one screen"],
};

const own = ({ replay }) => replay.rounds[0].commands.map(({ command }) => command).filter(({ seat }) => !seat);
const types = (sitter) => own(sitter).map(({ type }) => type);
const locks = ({ game }) => game.locked.reduce((sum, lock) => sum + lock, 0);
const turnedBy = (turns) => (sitter) =>
  expect(sitter.game.board.tiles[sitter.square]).toBe(sitter.turned(sitter.square, turns));
const zoomed = (sitter, before) => expect([sitter.view.size === before.size, own(sitter)]).toEqual([false, []]);

/** Each row's effect, after any actions that make it possible. `before` is how things stood after those. */
const EFFECTS = {
  "Move the cursor": [({ app }, before) => expect(app.session.seat.square).not.toBe(before.square)],
  "Go to the end of the line": [({ app }) => expect(app.session.seat.square).toBe(app.scene.outlook.stop.square)],
  Lay: [(sitter) => expect(own(sitter)).toEqual([{ type: "lay", square: sitter.square }])],
  "Lay from the other queue": [
    (sitter) => expect(own(sitter)).toEqual([{ type: "lay", square: sitter.square, queue: 1 }]),
  ],
  "Release the water, then go faster": [({ game }) => expect(game.phase).toBe("flowing")],
  Coach: [({ app }) => expect(app.status.prompt).toContain("The coach")],
  Turn: [turnedBy(1)],
  "Turn the other way": [turnedBy(-1)],
  "Half a turn": [turnedBy(2)],
  Undo: ["use", turnedBy(0)],
  Redo: ["use", "undo", turnedBy(1)],
  "Set a checkpoint": [({ game, menu }) => expect([game.checkpoints.length, menu]).toEqual([1, undefined])],
  "Return to it": ["use", "checkpoint", "use", turnedBy(1)],
  Hint: [({ app }) => expect(app.scene.hint).toBeDefined()],
  "Show the solution": [({ app }) => expect(app.status.prompt).toContain("This is the solution")],
  "A new easy, medium or hard puzzle": [
    ({ game }, before) => expect(game.start.tiles).not.toEqual(before.game.start.tiles),
  ],
  "A new expert Net": [({ game }, before) => expect(game.start.tiles).not.toEqual(before.game.start.tiles)],
  Lock: [(sitter) => expect([sitter.game.locked[sitter.square], types(sitter)]).toEqual([1, ["lock"]])],
  "Lock many": [(sitter) => expect([locks(sitter), sitter.game.moves]).toEqual([3, 0])],
  "Mark an edge": [(sitter) => expect(new Set(types(sitter))).toEqual(new Set(["mark"]))],
  "Join tiles": [(sitter) => expect(new Set(types(sitter))).toEqual(new Set(["spin"]))],
  "Colour the groups": [({ app }) => expect(app.settings.groupColours).toBe(true)],
  "Check for mistakes": [({ app }) => expect(app.status.prompt).toContain("No mistakes")],
  "Move the source": [({ game, square }) => expect(game.source).toBe(square)],
  "Shift the board": [(sitter) => expect([sitter.app.scene.shift[0] > 0, own(sitter)]).toEqual([true, []])],
  Zoom: [zoomed],
  "Zoom a puzzle": [zoomed],
  Pan: [(sitter, before) => expect([sitter.view.left > before.left, own(sitter)]).toEqual([true, []])],
  Pause: [({ menu }) => expect(menu.title).toBe("Paused")],
  Restart: ["use", ({ menu }) => expect(menu.title).toBe("Restart?")],
  Help: [({ menu }) => expect(menu.title).toContain("How to play")],
  Mute: [({ app }) => expect(app.settings.muted).toBe(true)],
  "Back one screen": ["pause", "help", ({ menu }) => expect(menu.title).toBe("Paused")],
  Quit: ["use", ({ menu }) => expect(menu.title).toMatch(/^(Quit|Leave)/)],
};

const [heads, , ...rows] = /^\|.*(\n\|.*)+/m
  .exec(readFileSync("docs/controls.md", "utf8"))[0]
  .split("\n")
  .map((line) => line.slice(1, -1).split("|"))
  .map((cells) => cells.map((cell) => cell.trim().replace(/\[(.+?)\]\(.+?\)/, "$1")));

describe.each(rows)("%s", (action, where, ...cells) => {
  const ways = cells.flatMap((cell, at) => (cell ? cell.split(", ").map((way) => [heads[at + 2], way]) : []));

  test.each(ways)("%s: %s", (device, way) => {
    if (way in IN_BROWSER) {
      expect(readFileSync(`e2e/page/${IN_BROWSER[way][0]}.spec.ts`, "utf8")).toContain(IN_BROWSER[way][1]);
      return;
    }
    for (const game of GAMES[where]) {
      const sitter = new Sitter(game, device).press(...EFFECTS[action].slice(0, -1));
      const before = { ...sitter.view, game: sitter.game, square: sitter.square };
      for (const step of way.split(" › ")) sitter.take(step);
      EFFECTS[action].at(-1)(sitter.wait(500), before);
    }
  });
});
