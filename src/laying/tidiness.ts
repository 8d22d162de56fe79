import type { LayingGame } from "./state.ts";

export interface Tidiness {
  /** Of the pieces that the player has laid, how many the water has reached. */
  readonly used: number;
  /** The rest: still dry, or laid over. */
  readonly wasted: number;
}

export function tidinessOf({ marks, wet, laid }: Pick<LayingGame, "marks" | "wet" | "laid">): Tidiness {
  const used = marks.filter((mark, square) => mark.queue !== undefined && wet[square]).length;
  return { used, wasted: laid - used };
}
