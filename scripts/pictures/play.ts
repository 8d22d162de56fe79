import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import type { Browser, Page } from "@playwright/test";
import { dealOf } from "../../src/game/replay.ts";
import { Bot } from "../../src/laying/bot/bot.ts";
import { applyLaying, startLaying } from "../../src/laying/game.ts";
import { rushLevel } from "../../src/laying/rush.ts";
import type { LayingGame } from "../../src/laying/state.ts";
import { advanceLaying } from "../../src/laying/water.ts";
import type { Square } from "../../src/pipes/grid.ts";
import { ticksOf } from "../../src/pipes/ticks.ts";
import { middlesOf, type Point } from "../setup/open-page.ts";
import { visit } from "./gallery/faces.ts";

const SCREEN = { width: 960, height: 580 };
const FRAME_RATE = 12.5;
const MOST_BYTES = 2_000_000;

const LEVEL = 3;
/** The film opens with all but so many pieces laid, and the water on its way. */
const FILMED = 7;
const MOST_SEEDS = 200;

const flowed = (game: LayingGame) => advanceLaying(game, ticksOf(240)).game;

/** The bot's moves with a seed until its line will clear the level, if that line is short enough to film and crosses itself. */
function shortWin(seed: string): Square[] | undefined {
  // Given more time than this, it would scatter pieces along a line too long to film.
  const bot = new Bot(0.5);
  const squares: Square[] = [];
  const lengths: number[] = [];
  let game = startLaying(rushLevel(seed, LEVEL), dealOf(seed, LEVEL));
  while (squares.length <= FILMED || flowed(game).filled.length < 15) {
    const { command, wait } = bot.next(game);
    if (command?.type !== "lay" || squares.includes(command.square)) return undefined;
    squares.push(command.square);
    game = advanceLaying(applyLaying(game, command).game, wait).game;
    lengths.push(flowed(game).filled.length);
  }
  const { crossed, cleared, filled } = flowed(game);
  return cleared && crossed > 0 && filled.length < 21 && lengths[squares.length - FILMED - 1] > 4 ? squares : undefined;
}

function chooseGame(): { seed: string; squares: Square[] } {
  for (let seed = 0; seed < MOST_SEEDS; seed++) {
    const squares = shortWin(String(seed));
    if (squares) return { seed: String(seed), squares };
  }
  throw new Error(`The bot has no short win with a crossing in ${MOST_SEEDS} seeds.`);
}

/** A screenshot leaves out the mouse, so this draws one that follows it. */
function showPointer(): void {
  const arrow = document.createElement("div");
  arrow.innerHTML =
    '<svg width="22" height="28"><path d="M2 2v20l5-4.5 3.5 8 3.5-1.5-3.5-8H17z" fill="#fff" stroke="#000" stroke-width="1.5" stroke-linejoin="round"/></svg>';
  arrow.style.cssText = "position:fixed;z-index:99;margin:-2px;pointer-events:none";
  document.body.append(arrow);
  addEventListener("pointermove", ({ x, y }) => Object.assign(arrow.style, { left: `${x}px`, top: `${y}px` }));
}

/** Moves the mouse and the clock together, taking a picture at every step. */
class Camera {
  readonly frames: Buffer[] = [];
  private at: Point = [SCREEN.width / 2, SCREEN.height / 2];

  constructor(private readonly page: Page) {}

  async roll(frames: number, [x, y] = this.at): Promise<void> {
    const [fromX, fromY] = this.at;
    for (let frame = 1; frame <= frames; frame++) {
      const eased = (1 - Math.cos((Math.PI * frame) / frames)) / 2;
      await this.page.mouse.move(fromX + (x - fromX) * eased, fromY + (y - fromY) * eased);
      await this.page.clock.runFor(1000 / FRAME_RATE);
      this.frames.push(await this.page.screenshot());
    }
    this.at = [x, y];
  }

  async click(at: Point, travel: number): Promise<void> {
    await this.roll(travel, at);
    await this.page.mouse.click(...at);
    await this.roll(1);
  }
}

function encode(frames: readonly Buffer[], file: string): void {
  const palette = "split[a][b];[a]palettegen[colours];[b][colours]paletteuse=dither=none:diff_mode=rectangle";
  const input = ["-f", "image2pipe", "-framerate", String(FRAME_RATE), "-i", "-"];
  execFileSync("ffmpeg", ["-v", "error", "-y", ...input, "-vf", palette, file], { input: Buffer.concat(frames) });
  const { size } = statSync(file);
  if (size > MOST_BYTES) throw new Error(`${file} is ${size} bytes, and should be at most ${MOST_BYTES}.`);
}

async function film(page: Page, squares: readonly Square[]): Promise<Buffer[]> {
  const middles = await middlesOf(page);
  await page.evaluate(showPointer);
  const camera = new Camera(page);
  for (const square of squares.slice(0, -FILMED)) await page.mouse.click(...middles[square]);
  await page.keyboard.press("Enter");
  await page.clock.runFor(3000);
  for (const square of squares.slice(-FILMED)) await camera.click(middles[square], 4);
  const faster = await page.getByRole("button", { name: "Faster" }).boundingBox();
  if (!faster) throw new Error("The page has no Faster button.");
  await camera.click([faster.x + faster.width * 0.8, faster.y + faster.height * 0.7], 5);
  for (let waited = 0; !(await page.getByRole("button", { name: "Next level" }).isVisible()); waited++) {
    if (waited > 20 * FRAME_RATE) throw new Error("The level was not cleared.");
    await camera.roll(1);
  }
  await camera.roll(24);
  return camera.frames;
}

/** A level of Rush, from early on until its result. */
export async function filmPlay(browser: Browser, file: string): Promise<void> {
  const { seed, squares } = chooseGame();
  const steps = [{ open: `mode=rush&level=${LEVEL}&seed=${seed}` }, 1000];
  const options = { viewport: SCREEN, colorScheme: "dark" } as const;
  encode(await visit(browser, { steps }, options, ({ page }) => film(page, squares)), file);
}
