import type { Contender, Scoreboard } from "../../app/play/scoreboard.ts";
import { bold, style } from "../palette.ts";
import { type Box, type Line, lineWidth, type Screen } from "../screen.ts";
import { widthOf } from "../text.ts";

export const SEAT_INKS = ["water", "rival"] as const;

const FACES = { calm: "(o_o)", worried: "(O_O)", won: "(^_^)", lost: "(x_x)", asleep: "(-_-)" };

/** A player's face, name and score. */
export function nameLine({ corner, mood = "calm", name, score }: Contender): Line {
  const parts: Line = [
    [FACES[mood], style(mood === "worried" ? "danger" : SEAT_INKS[corner])],
    [` ${name} `, bold(SEAT_INKS[corner])],
    [score ?? "", bold("text")],
  ];
  return corner === 0 ? parts : parts.toReversed();
}

/** How much pipe lies ahead of a player's water, as a bar that grows from their side of the screen. */
export function leadLine({ corner, lead, mood }: Contender, width: number): Line {
  if (!lead) return [];
  const text = corner === 0 ? lead.text.padStart(15) : lead.text.padEnd(15);
  const cells = Math.max(0, width - text.length);
  const filled = Math.round(lead.fraction * cells);
  const ink = mood === "worried" ? "danger" : SEAT_INKS[corner];
  const parts: Line = [
    ["━".repeat(filled), style(ink)],
    ["┄".repeat(cells - filled), style("faint")],
    [text, mood === "worried" ? bold("danger") : style("muted")],
  ];
  return corner === 0 ? parts : parts.toReversed();
}

export function roundsLine({ rounds, contenders }: Scoreboard): Line {
  if (!rounds) return [];
  const [first, second] = contenders.map(({ roundsWon }) => [..."●".repeat(roundsWon).padEnd(rounds.toWin, "·")]);
  return [
    [first.join(""), bold(SEAT_INKS[0])],
    [` ${rounds.heading} `, style("muted")],
    [second.reverse().join(""), bold(SEAT_INKS[1])],
  ];
}

/** Writes at the first seat's end of a box or the second's. */
export function writeFor(screen: Screen, corner: number, { x, width }: Box, y: number, line: Line): void {
  screen.write(corner === 0 ? x : x + width - lineWidth(line), y, line);
}

export function drawBanner(screen: Screen, { banner }: Scoreboard, y: number): void {
  if (!banner) return;
  const words = [banner.text, ...(banner.detail ? [banner.detail] : [])];
  const width = Math.max(...words.map(widthOf)) + 6;
  const pen = bold("page", typeof banner.winner === "number" ? SEAT_INKS[banner.winner] : "accent");
  for (const [row, text] of ["", ...words, ""].entries()) {
    screen.centre(screen, y - 1 + row, [[text.padStart((width + text.length) >> 1).padEnd(width), pen]]);
  }
}
