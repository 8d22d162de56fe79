import type { RouteDifficulty } from "../laying/route/board.ts";
import { type Difficulty, type NetDifficulty, type Outline, USUAL_BRANCHING } from "../turning/board.ts";

export const PUZZLE_MENU = {
  play: "Play",
  size: "Size",
  width: "Width",
  height: "Height",
  difficulty: "Difficulty",
  tiling: "Tiling",
  outline: "Outline",
  branching: "Branching",
  wrap: "Wrap",
  walls: "Walls",
  more: "More",
  moreNet: "More for Net",
  tap: "Join the tap to the drain in as few turns as par.",
  net: "Join every tile and leave no end open.",
};

export const TAP_TILES: Record<Difficulty, string> = {
  easy: "Straights, elbows, tees and crosses.",
  medium: "Dead ends get in the way.",
  hard: "Dead ends and blanks get in the way.",
};

export const NET_REASONING: Record<NetDifficulty, string> = {
  easy: "Each tile follows from its neighbours.",
  medium: "Watch for loops and islands too.",
  hard: "Takes a short look ahead, but never a guess.",
  expert: "Takes looking ahead again and again, but never a guess.",
};

export const ROUTE_REASONING: Record<RouteDifficulty, string> = {
  easy: "See what the fixed pipes force, and what the tray runs out of.",
  medium: "Count pieces and elbows, and ask where a scarce piece can go.",
  hard: "Crosses, one-way pipes and tunnels, and a few steps of looking ahead.",
};

export const OUTLINE_LABELS: Record<Outline | "full", string> = {
  full: "Full",
  hexagon: "Hexagon",
  ring: "Ring",
  heart: "Heart",
};

export function wallsLabel(share: number): string {
  return share ? `${share * 100}%` : "None";
}

export function branchingLabel(branching: number): string {
  return ["Corridors", "Few", "Mixed", "Many", "Most"][Math.round(branching * 4)];
}

/** What has been changed under More, so that no option works unseen. */
export function unusualNet(outline: Outline | "full", branching: number, walls: number): string | undefined {
  const changed = [
    outline !== "full" && OUTLINE_LABELS[outline],
    branching !== USUAL_BRANCHING && `${PUZZLE_MENU.branching}: ${branchingLabel(branching).toLowerCase()}`,
    walls > 0 && `${PUZZLE_MENU.walls}: ${wallsLabel(walls)}`,
  ];
  return changed.filter(Boolean).join(". ") || undefined;
}
