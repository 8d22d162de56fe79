import { readBoard } from "../../formats/boards/boards.ts";
import { type LayingScene, layingScene, type Scene, type TurningScene, turningScene } from "../../game/scene.ts";
import { startLaying } from "../../laying/game.ts";
import type { Level } from "../../laying/level.ts";
import { LAYING_LEGEND, LEGEND, TURNING_LEGEND } from "../../messages/legend.ts";
import { CROSS, EAST, WEST } from "../../pipes/side.ts";
import type { Puzzle } from "../../turning/board.ts";
import { applyTurning, startTurning, type TurningCommand } from "../../turning/game.ts";
import { bareHint } from "../../turning/hint.ts";
import { ISLAND, LOOP } from "../../turning/net/faults.ts";
import type { MenuContext } from "./context.ts";
import type { Menu } from "./menu.ts";
import { page } from "./pages.ts";

/** A source and one square beside it. */
function laying(text: string, more: Partial<LayingScene> = {}): LayingScene {
  const scene = layingScene(startLaying(readBoard(`mode: rush\nfuse: off\n${text}`) as Level, 0), 0);
  return { ...scene, ...more };
}

function turning(text: string, ...commands: TurningCommand[]): TurningScene {
  const start = { ...startTurning(readBoard(text) as Puzzle), solved: false };
  return turningScene(commands.reduce((game, command) => applyTurning(game, command).game, start));
}

function layingSamples(): Record<keyof typeof LAYING_LEGEND, Scene> {
  const piece = (legend: string) => laying(`x: ${legend}\n>x`);
  return {
    source: laying(">─", { fuse: 0.7 }),
    openEnd: laying(">.", { alarm: 0.5 }),
    deadEnd: laying("target: 5\n>┐", { alarm: 0.5 }),
    cross: laying(">┼"),
    blocked: laying(">#"),
    fixed: piece("fixed ─"),
    bonus: piece("bonus ─"),
    reservoir: piece("reservoir ─"),
    pump: piece("pump ─"),
    oneWay: piece("one-way ─ east"),
    drain: piece("drain west"),
    tunnel: laying("tunnel-rows: 0\n>─"),
    cursor: laying(">.", { cursor: { square: 1, by: "keys" }, ghost: true }),
    coach: laying(">.", { coach: { square: 1, route: [{ square: 1, entry: WEST, exit: EAST }] } }),
    rock: laying("<.", { rocks: [{ square: 1, left: 0.5 }] }),
  };
}

function turningSamples(): Record<keyof typeof TURNING_LEGEND, Scene> {
  const open = "mode: net\n╵╷";
  const [step] = bareHint("route", 1, WEST, CROSS).steps;
  return {
    tap: turning("mode: tap\ntap: 0\ndrain: 1\n─│"),
    source: turning("mode: net\n╶┐"),
    wall: turning("mode: net\nwalls-east: 0,0\n╵╷"),
    lock: turning("mode: net\n╵╴", { type: "lock", square: 1 }),
    clash: turning(open, { type: "lock", square: 1 }),
    joined: turning(open, { type: "mark", square: 0, side: EAST, mark: "joined" }),
    apart: turning(open, { type: "mark", square: 0, side: EAST, mark: "apart" }),
    mistake: { ...turning(open), mistakes: [1] },
    hint: { ...turning(open), hint: { ...step, standing: [] } },
    island: { ...turning("mode: net\n╶╴"), faults: Uint8Array.of(ISLAND, ISLAND) },
    loop: { ...turning("mode: net\n┌┐\n└┘"), faults: new Uint8Array(4).fill(LOOP) },
  };
}

/** Every special piece and mark of one family, each on a little board that the face draws as it does in play. */
export function legendMenu(context: MenuContext, family: Scene["family"]): Menu {
  const [words, scenes]: [Record<string, readonly [string, string]>, Record<string, Scene>] =
    family === "laying" ? [LAYING_LEGEND, layingSamples()] : [TURNING_LEGEND, turningSamples()];
  const entries = Object.entries(words).map(([key, [name, text]]) => ({ name, text, scene: scenes[key] }));
  return page(context, { title: LEGEND.title, panel: { kind: "legend", from: 0, to: 0, entries } });
}
