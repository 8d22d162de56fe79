import type { Locator } from "@playwright/test";
import type { Place, Player } from "./player.ts";

// What a player does with a mouse, fingers and the clipboard, through the browser's own input.

type Point = { x: number; y: number };

export async function middleOf(target: Locator): Promise<Point> {
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** One trip to the page, where `middleOf` makes several. Games are mostly made of this. */
function middleOfCell(player: Player, place: Place): Promise<Point> {
  const middle = ([x, y]) => {
    const box = document
      .querySelector(`[aria-rowindex="${y + 1}"] > [aria-colindex="${x + 1}"]`)
      ?.getBoundingClientRect();
    return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  };
  return player.page.evaluate(middle, place).then((found) => found ?? middleOf(player.cell(place)));
}

export async function click(player: Player, place: Place, button = "left") {
  const { x, y } = await middleOfCell(player, place);
  await player.page.mouse.click(x, y, { button });
}

export async function tap(player: Player, place: Place) {
  const { x, y } = await middleOfCell(player, place);
  await player.page.touchscreen.tap(x, y);
}

export async function drag({ page: { mouse } }: Player, from: Point, to: Point, button = "left") {
  await mouse.move(from.x, from.y);
  await mouse.down({ button });
  await mouse.move(to.x, to.y, { steps: 4 });
  await mouse.up({ button });
}

/** Slides one finger, or several together. */
export async function slide({ page }: Player, ...fingers: (readonly [from: Point, to: Point])[]) {
  const steps = 6;
  const session = await page.context().newCDPSession(page);
  for (let step = 0; step <= steps; step++) {
    const along = (from: number, to: number) => from + ((to - from) * step) / steps;
    await session.send("Input.dispatchTouchEvent", {
      type: step === 0 ? "touchStart" : "touchMove",
      touchPoints: fingers.map(([from, to], id) => ({ id, x: along(from.x, to.x), y: along(from.y, to.y) })),
    });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await session.detach();
}

export async function clipboardOf({ page }: Player): Promise<string> {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  return page.evaluate(() => navigator.clipboard.readText());
}

export async function paste({ page }: Player, text: string) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+v");
}

function fileOf(content: string | Buffer) {
  return { name: "game.txt", mimeType: "text/plain", buffer: Buffer.from(content) };
}

export function drop(player: Player, content: string | Buffer) {
  return player.screen.drop({ files: fileOf(content) });
}

/** From the title screen. */
export async function pick(player: Player, content: string | Buffer) {
  await player.choose("Games", "Open or import");
  const [chooser] = await Promise.all([player.page.waitForEvent("filechooser"), player.choose("Choose a file")]);
  await chooser.setFiles(fileOf(content));
}
