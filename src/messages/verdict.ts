import type { Board } from "../game/families.ts";
import type { Verdict } from "../game/verdict.ts";
import type { Level } from "../laying/level.ts";
import { laidOn, type RouteBoard } from "../laying/route/board.ts";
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
  if (board.mode === "route") return routeWords(board, verdict);
  switch (verdict.kind) {
    case "flawed":
      return { headline: "It cannot be won", tone: "bad", text: flawSentence(board as Level, verdict.flaw) };
    case "rated":
      return ratedWords(verdict);
    case "unsolvable": {
      const aim = board.mode === "tap" ? "brings the water to the drain" : "joins them all with no end left open";
      return { headline: "No solution", tone: "bad", text: `No way of turning these tiles ${aim}.` };
    }
    case "ambiguous": {
      const text = `${counted(verdict.tiles.length, "tile")} can lie more than one way, so a player would have to guess.`;
      return { headline: "More than one solution", tone: "bad", text };
    }
    case "solvable": {
      const grade =
        board.mode === "net" ? [["Reasoning", capitalised(verdict.difficulty ?? "needs a guess")] as const] : [];
      const text = verdict.par === 0 ? "It is drawn solved, so players get it scrambled." : undefined;
      const headline = board.mode === "net" ? "One solution" : "It can be solved";
      return { headline, tone: "good", text, rows: [["Par", points(verdict.par)], ...grade] };
    }
  }
}

function routeWords(board: RouteBoard, verdict: Verdict): VerdictWords {
  if (verdict.kind === "ambiguous") {
    const text = `Two of them differ on ${counted(verdict.tiles.length, "square")}, so a player would have to guess.`;
    return { headline: "More than one solution", tone: "bad", text };
  }
  if (verdict.kind !== "solvable") {
    return {
      headline: "No solution",
      tone: "bad",
      text: routeFlawSentence(board, verdict.kind === "unsolvable" ? verdict.flaw : undefined),
    };
  }
  const drawn =
    laidOn(board).length > 0 ? "Its answer is drawn in. Lift that into the tray before you share it." : undefined;
  const rows = [
    ["Pieces to lay", points(verdict.par)],
    ["Reasoning", capitalised(verdict.difficulty ?? "needs a guess")],
  ] as const;
  return {
    headline: "One solution",
    tone: "good",
    text: verdict.par === 0 ? "It is drawn solved, with nothing to lay." : drawn,
    rows,
  };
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
