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

/** Fingers on the screen. `down` and `move` are given the places of all that are touching it. */
export async function fingers({ page }: Player) {
  const session = await page.context().newCDPSession(page);
  const send = (type, points: Point[]) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((point, id) => ({ id, ...point })) });
  return {
    down: (...points: Point[]) => send("touchStart", points),
    move: (...points: Point[]) => send("touchMove", points),
    lift: () => send("touchEnd", []),
  };
}

/** Slides one finger, or several together. */
export async function slide(player: Player, ...ways: (readonly [from: Point, to: Point])[]) {
  const steps = 6;
  const hand = await fingers(player);
  await hand.down(...ways.map(([from]) => from));
  for (let step = 1; step <= steps; step++) {
    const along = (from: number, to: number) => from + ((to - from) * step) / steps;
    await hand.move(...ways.map(([from, to]) => ({ x: along(from.x, to.x), y: along(from.y, to.y) })));
  }
  await hand.lift();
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
