import type { Board } from "../game/families.ts";
import type { Verdict } from "../game/verdict.ts";
import type { Level } from "../laying/level.ts";
import { laidOn } from "../laying/route/board.ts";
import { tileCount } from "../turning/water.ts";
import { capitalised, counted, points } from "./figures.ts";
import { flawSentence, routeFlawSentence } from "./flaw.ts";

/** A verdict as a player reads it, in the editor and from `spillway rate`. */
export interface VerdictWords {
  readonly headline: string;
  readonly tone: "good" | "bad" | "plain";
  readonly text?: string;
  readonly rows?: readonly (readonly [string, string])[];
}

export const JUDGING: VerdictWords = { headline: "Judging…", tone: "plain" };
export const NOT_JUDGED: VerdictWords = {
  headline: "No verdict",
  tone: "plain",
  text: "This board could not be judged.",
};

const percent = (share: number) => `${Math.round(share * 100)}%`;

export function verdictWords(board: Board, verdict: Verdict): VerdictWords {
  if ("tiles" in board && tileCount(board) === 0) {
    return { headline: "An empty board", tone: "plain", text: "Draw its pipes or its outline, or have it filled." };
  }
  switch (verdict.kind) {
    case "flawed":
      return { headline: "It cannot be won", tone: "bad", text: flawSentence(board as Level, verdict.flaw) };
    case "rated":
      return ratedWords(verdict);
    case "unsolvable": {
      const aim = board.mode === "tap" ? "brings the water to the drain" : "joins them all with no end left open";
      const text =
        board.mode === "route" ? routeFlawSentence(board, verdict.flaw) : `No way of turning these tiles ${aim}.`;
      return { headline: "No solution", tone: "bad", text };
    }
    case "ambiguous": {
      const { length } = verdict.tiles;
      const doubt =
        board.mode === "route"
          ? `Two of them differ on ${counted(length, "square")}`
          : `${counted(length, "tile")} can lie more than one way`;
      return { headline: "More than one solution", tone: "bad", text: `${doubt}, so a player would have to guess.` };
    }
    case "solvable":
      return solvableWords(board, verdict);
  }
}

function solvableWords(board: Board, { par, difficulty }: Extract<Verdict, { kind: "solvable" }>): VerdictWords {
  const moves = [board.mode === "route" ? "Pieces to lay" : "Par", points(par)] as const;
  const grade = ["Reasoning", capitalised(difficulty ?? "needs a guess")] as const;
  const text = drawnSolved(board, par);
  if (board.mode === "tap") return { headline: "It can be solved", tone: "good", text, rows: [moves] };
  return { headline: "One solution", tone: "good", text, rows: [moves, grade] };
}

function drawnSolved(board: Board, par: number): string | undefined {
  if (board.mode !== "route") return par === 0 ? "It is drawn solved, so players get it scrambled." : undefined;
  if (par === 0) return "It is drawn solved, with nothing to lay.";
  return laidOn(board).length > 0 ? "Its answer is drawn in. Lift that into the tray before you share it." : undefined;
}

function ratedWords({ games, slow, quick, difficulty, stars }: Extract<Verdict, { kind: "rated" }>): VerdictWords {
  const rows = [
    ["Cleared at a piece every 2 s", percent(slow)],
    ["Cleared at a piece a second", percent(quick)],
    ...(stars ? [["Suggested stars", stars.map(points).join(" and ")] as const] : []),
    ["Games at each pace", points(games)],
  ] as const;
  if (difficulty !== undefined) return { headline: `Difficulty ${difficulty} of 10`, tone: "good", rows };
  return { headline: "The bot has not won", tone: "bad", text: "Try a lower target, or slower water.", rows };
}
