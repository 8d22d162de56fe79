import type { Contestant } from "./messages.ts";

type Players = readonly Pick<Contestant, "kind">[];

interface Played {
  readonly players: Players;
  readonly state: string;
}

/** A room's bots think on the thread that keeps every room's time, so one host lets only so many play at once. */
export class BotPool {
  private games: Played[] = [];

  constructor(private readonly size: number) {}

  hasRoomFor(players: Players): boolean {
    const wanted = botsAmong(players);
    if (wanted === 0) return true;
    this.games = this.games.filter(({ state }) => state === "playing");
    return this.games.reduce((sum, game) => sum + botsAmong(game.players), wanted) <= this.size;
  }

  /** Its bots count until its play stops. */
  add(game: Played): void {
    if (botsAmong(game.players) > 0) this.games.push(game);
  }
}

function botsAmong(players: Players): number {
  return players.filter(({ kind }) => kind === "bot").length;
}
