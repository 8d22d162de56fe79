import type { Contender, Scoreboard } from "../../app/play/scoreboard.ts";
import { bold, CHOSEN, style } from "../palette.ts";
import type { CellBox, Cells } from "../screen.ts";
import { abreast, barLine, centred, lineWidth, shortened, type TextLine, widthOf } from "../text.ts";

export const SEAT_INKS = ["water", "rival"] as const;

const FACES = { calm: "(o_o)", worried: "(O_O)", won: "(^_^)", lost: "(x_x)", asleep: "(-_-)" };

/** The end of the screen that a player's figures start from. */
type End = "left" | "right";

const endOf = ({ corner }: Contender): End => (corner === 0 ? "left" : "right");
const inkOf = ({ corner }: Contender) => SEAT_INKS[Math.min(1, corner)];
const from = (end: End, parts: TextLine): TextLine => (end === "left" ? parts : parts.toReversed());

/** A player's face, name and score. The name gives way if there is too little room. */
export function nameLine(contender: Contender, width: number, end = endOf(contender)): TextLine {
  const { mood = "calm", name, score = "", help } = contender;
  const note = help && widthOf(`${FACES[mood]} ${name} ${help} ${score}`) <= width ? help : "";
  return from(end, [
    [FACES[mood], style(mood === "worried" ? "danger" : inkOf(contender))],
    [` ${shortened(name, width - FACES[mood].length - score.length - 2)} `, bold(inkOf(contender))],
    [note, style("muted")],
    [note && score && " ", style("muted")],
    [score, bold("text")],
  ]);
}

/** How much pipe lies ahead of a player's water. */
export function leadBar(contender: Contender, width: number): TextLine {
  return barLine(contender.lead?.fraction ?? 0, width, contender.mood === "worried" ? "danger" : inkOf(contender));
}

/** That bar and its words, growing from the player's side of the screen. */
export function leadLine(contender: Contender, width: number): TextLine {
  const { corner, lead, mood } = contender;
  if (!lead) return [];
  const text = corner === 0 ? lead.text.padStart(15) : lead.text.padEnd(15);
  const bar = leadBar(contender, Math.max(0, width - text.length));
  return from(endOf(contender), [...bar, [text, mood === "worried" ? bold("danger") : style("muted")]]);
}

/** A gauge's cells. A whole charge is solid, so that it shows without colour too. */
export function gaugeLine(contender: Contender, width: number): TextLine {
  const cells = contender.gauge?.cells ?? [];
  const each = Math.max(1, Math.floor((width + 1) / cells.length) - 1);
  const charges = cells.map((fill): TextLine => {
    const filled = fill === 1 ? each : Math.min(each - 1, Math.ceil(fill * each));
    return [
      [(fill === 1 ? "█" : "▒").repeat(filled), style(inkOf(contender))],
      ["┄".repeat(each - filled), style("faint")],
    ];
  });
  return abreast(charges, 1);
}

/** What a gauge holds, and for a player here the key that fires it. It can be clicked. */
export function triggerLine({ gauge }: Contender, width: number): TextLine {
  if (!gauge) return [];
  const { text, rocks, urgent, trigger } = gauge;
  const target = trigger?.pressable ? ({ action: "enter" } as const) : undefined;
  const key = trigger?.key && rocks > 0 && widthOf(`${trigger.key} ${text}`) <= width ? `${trigger.key} ` : "";
  const lit = urgent && trigger ? CHOSEN : undefined;
  return [
    [key, lit ?? bold("accent"), target],
    [text, lit ?? (rocks > 0 ? bold("text") : style("muted")), target],
  ];
}

export function roundsLine({ rounds, contenders }: Scoreboard): TextLine {
  if (!rounds) return [];
  const [first, second] = contenders.map(({ roundsWon }) => [
    ..."●".repeat(Math.min(roundsWon, rounds.toWin)).padEnd(rounds.toWin, "·"),
  ]);
  return [
    [first.join(""), bold(SEAT_INKS[0])],
    [` ${rounds.heading} `, style("muted")],
    [second.reverse().join(""), bold(SEAT_INKS[1])],
  ];
}

/** Writes at the first seat's end of a box or the second's. */
export function writeFor(screen: Cells, corner: number, { x, width }: CellBox, y: number, line: TextLine): void {
  screen.write(corner === 0 ? x : x + width - lineWidth(line), y, line);
}

/** It is centred in `across`. */
export function drawBanner(
  screen: Cells,
  { banner }: Scoreboard,
  across: Pick<CellBox, "x" | "width">,
  y: number,
): void {
  if (!banner) return;
  const words = [banner.text, ...(banner.detail ? [banner.detail] : [])];
  const width = Math.max(...words.map(widthOf)) + 6;
  const pen = bold("page", typeof banner.winner === "number" ? SEAT_INKS[Math.min(1, banner.winner)] : "accent");
  screen.centreLines(
    across,
    y - 1,
    ["", ...words, ""].map((text) => [[centred(text, width), pen]]),
  );
}
