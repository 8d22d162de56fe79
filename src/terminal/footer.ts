import type { Button, Status } from "../app/play/status.ts";
import { isOver, type Scene } from "../game/scene.ts";
import { ROUTE } from "../messages/route-play.ts";
import { FOOTER } from "../messages/terminal.ts";
import { withTypedElbows } from "./glyphs.ts";
import type { TerminalLook } from "./look.ts";
import { bold, type CellStyle, CHOSEN, style } from "./palette.ts";
import { abreast, lineWidth, shortened, type TextLine, type TextSpan, wrapped } from "./text.ts";

/** A level's note may be any length, and must not bury its board. */
const MOST_ROWS = 5;

const HELP: Button = { action: "help", label: FOOTER.help };

function fewRows(text: string, width: number): string[] {
  const rows = wrapped(text, width);
  if (rows.length <= MOST_ROWS) return rows;
  return [...rows.slice(0, MOST_ROWS - 1), shortened(rows.slice(MOST_ROWS - 1).join(" "), width)];
}

/** The rows that the footer needs. They hold most prompts, so that the board seldom moves. */
export function footerHeight({ working, prompt }: Status, width: number): number {
  const rowsEach = width < 78 ? 2 : 1;
  const promptRows = fewRows(prompt, width).length;
  return (working?.length ?? 0) * rowsEach + Math.max(rowsEach + 1, promptRows);
}

/** The keys that do something now: the one that plays a piece, then the main one, and then the rest, the rare ones last. */
export function keysFor(scene: Scene, { buttons, meter, working, scoreboard }: Status, watched = false): Button[] {
  const live = buttons.filter(({ disabled }) => !disabled);
  if (watched || meter?.kind === "replay") return live;
  // A game for several goes on after one board has stopped.
  if (isOver(scene)) return scoreboard ? live : [];
  if (working) return live;
  return [
    ...playKeys(scene),
    ...live.filter(({ main, quiet }) => main && !quiet),
    ...live.filter(({ main, quiet, rare, on }) => (!main || quiet) && (!rare || on)),
    ...live.filter(({ rare, on }) => rare && !on),
  ];
}

function playKeys(scene: Scene): Button[] {
  const use = (label: string): Button => ({ action: "use", label, main: true });
  if (scene.family === "turning") return [use(FOOTER.turn)];
  if (!scene.puzzle) return [use(FOOTER.lay)];
  const { held, drawn } = scene.puzzle;
  return [
    use(held ? FOOTER.lay : ROUTE.buttons[drawn ? "stop" : "draw"]),
    { action: "lift", label: ROUTE.buttons.lift },
  ];
}

/** The working, the prompt or a notice, and the buttons. If the words need their row, the main one may follow them. */
export function footerLines(
  status: Status,
  keys: readonly Button[],
  notice: string | undefined,
  width: number,
  height: number,
  look: TerminalLook,
): TextLine[] {
  const lines = (text: string, pen: CellStyle) =>
    fewRows(look.ascii ? withTypedElbows(text) : text, width).map((row): TextLine => [[row, pen]]);
  const working = (status.working ?? []).flatMap((text) => lines(text, bold("text")));
  const words = [...working, ...(notice ? lines(notice, bold("accent")) : lines(status.prompt, style("text")))];
  if (words.length >= height) {
    const main = keys.filter(({ main, quiet }) => main && !quiet).slice(-1);
    const last = abreast([...words.slice(-1), ...main.map((button) => buttonSpans(button, look))], 2);
    return lineWidth(last) <= width ? words.with(-1, last) : words;
  }
  const space = words.length + 1 < height ? [[]] : [];
  return [...words, ...space, buttonLine([...keys, HELP], width, look)];
}

/** As many as fit: first to go are those with no key, then those furthest from the main one. */
function buttonLine(buttons: readonly Button[], width: number, look: TerminalLook): TextLine {
  const line = abreast(
    buttons.map((button) => buttonSpans(button, look)),
    2,
  );
  if (lineWidth(line) <= width) return line;
  const keyless = buttons.findIndex(({ action, on }) => !on && !look.keyLabel(action));
  const spare = keyless >= 0 ? keyless : buttons.findLastIndex(({ main, action }) => !main && action !== "help");
  return spare < 0 ? line : buttonLine(buttons.toSpliced(spare, 1), width, look);
}

function buttonSpans({ action, label, main, quiet, on }: Button, look: TerminalLook): TextSpan[] {
  const key = look.keyLabel(action);
  const target = { action };
  const [keyPen, labelPen] = [bold("accent"), main && !quiet ? bold("text") : style("muted")];
  return [
    [key && `${key} `, keyPen, target],
    // Without a key in front, a bare word would seem to belong to the button before it.
    [key ? label : `[${label}]`, on ? CHOSEN : labelPen, target],
  ];
}
