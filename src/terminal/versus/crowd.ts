import type { Contender } from "../../app/play/scoreboard.ts";
import { CROWD } from "../../messages/versus.ts";
import { bold, style } from "../palette.ts";
import type { TextLine } from "../screen.ts";
import { padded, shortened } from "../text.ts";
import { leadBar } from "./scores.ts";

const BAR = 5;

/**
 * The others in a crowd, a row to each: `!` attacks the player, `>` is their target, and the bar is the pipe ahead.
 * If not all fit, those two kinds come first, and those who are out last.
 */
export function crowdLines(others: readonly Contender[], width: number, height: number): TextLine[] {
  const urgency = ({ attacking, targeted, mood }: Contender) => (attacking || targeted ? 0 : mood === "lost" ? 2 : 1);
  const shown =
    others.length <= height ? others : others.toSorted((a, b) => urgency(a) - urgency(b)).slice(0, height - 1);
  const lines = shown.map((contender): TextLine => {
    const { name, attacking, targeted, place } = contender;
    return [
      [attacking ? "!" : " ", bold("danger")],
      [targeted ? ">" : " ", bold("accent")],
      [
        padded(shortened(name, width - BAR - 3), width - BAR - 2),
        style(place ? "muted" : attacking ? "danger" : "text"),
      ],
      ...(place ? ([[CROWD.place(place).padStart(BAR), style("muted")]] satisfies TextLine) : leadBar(contender, BAR)),
    ];
  });
  return shown === others ? lines : [...lines, [[`  ${CROWD.more(others.length - shown.length)}`, style("muted")]]];
}
