/** What the rules return: the game as it now stands, and what happened on the way. The old game is untouched. */
export interface Outcome<Game, Event> {
  readonly game: Game;
  readonly events: readonly Event[];
}
