// A client's copy of a game in a room. Its own timeline holds what the room has sealed, and decides the result and the
// replay. A second runs ahead on the player's own moves, and is what shows.

import { readCommands } from "../formats/saves/commands.ts";
import { readPieces } from "../formats/saves/start.ts";
import { type AnyGame, type Board, type Command, type GameEvent, isLevel } from "../game/families.ts";
import { Match } from "../game/match.ts";
import type { Timed } from "../game/replay.ts";
import type { Result } from "../game/rules.ts";
import { type LayingScene, layingIn, type Scene } from "../game/scene.ts";
import { Timeline } from "../game/timeline.ts";
import { UNTOLD } from "../laying/dealer.ts";
import type { DuelGame } from "../laying/duel/state.ts";
import { withDuellist } from "../laying/duel/state.ts";
import { withTold } from "../laying/hand.ts";
import type { Mask } from "../pipes/side.ts";
import { ticksOf } from "../pipes/ticks.ts";
import { contestHeading, isRace } from "./contests.ts";
import type { Contest, Message } from "./messages.ts";

/** Whatever touches a board is announced this far ahead, so nothing can be predicted any further past the seal. */
const FURTHEST = ticksOf(2);

/** On a shared board, a partner's move that is still on its way may prevent any of these. */
const ENDINGS: readonly GameEvent["type"][] = ["leaked", "drained", "cleared", "flooded"];

/** One of the player's own moves that the room has not sealed yet. */
export interface Unsealed {
  readonly number: number;
  readonly timed: Timed;
}

export class RemoteMatch extends Match {
  /** How many moves of the room's log it has. */
  logged = 0;
  /** The number of the player's last move. */
  numbered = 0;
  unsealed: readonly Unsealed[] = [];
  private readonly contest: Contest;
  /** The seat that the player has in this match's own rules: in a race, the only one. */
  readonly own?: number;
  private readonly lists: Mask[][];
  private readonly ahead: Timeline;
  private shown: AnyGame;
  private viewed?: { readonly seat?: number; readonly scene: Scene };
  private ended = false;

  constructor({ players, choice, seat }: Message<"game">, board: Board) {
    const lists: Mask[][] = [];
    super(contestHeading(board.mode, players), { board, deal: isLevel(board) ? { lists, beyond: () => UNTOLD } : 0 });
    this.lists = lists;
    this.contest = choice.contest;
    this.own = isRace(choice.contest) ? 0 : seat;
    this.ahead = new Timeline(this.start);
    this.shown = this.ahead.game;
  }

  override get game(): AnyGame {
    return this.shown;
  }

  /** The tick that shows. */
  get tick(): number {
    return this.ahead.tick;
  }

  /** Only the room can end it. */
  override get over(): boolean {
    return this.ended;
  }

  override result(seat?: number): Result {
    return this.ended ? super.result(seat) : { ...super.result(seat), outcome: "unfinished" };
  }

  /** A frame asks many times over, and a crowd's has 32 boards. Ticks come so often that none is drawn in part. */
  override view(seat?: number): Scene {
    if (!this.viewed || this.viewed.seat !== seat)
      this.viewed = { seat, scene: this.withQueuesHidden(super.view(seat)) };
    return this.viewed.scene;
  }

  /** The seats share one deal, so a client could work out some of another's queue. It is not shown. */
  private withQueuesHidden(scene: Scene): Scene {
    const laying = layingIn(scene);
    if (!laying) return scene;
    const dealt = (part: LayingScene): LayingScene => {
      const { game } = part;
      const queues = game.queues.map((queue) => queue.map(() => UNTOLD));
      return { ...part, game: this.ended || part.seat === this.own ? withTold(game) : { ...game, queues } };
    };
    const { rivals, partner } = laying;
    return {
      ...dealt(laying),
      ...(rivals && { rivals: rivals.map(dealt) }),
      ...(partner && { partner: dealt(partner) }),
    };
  }

  /** Runs on to a tick of the room's clock. A watcher has no moves to predict, and never passes the seal. */
  runTo(tick: number): void {
    const until = Math.min(tick, this.timeline.tick + (this.own === undefined ? 0 : FURTHEST));
    if (until > this.tick && !this.ended) this.show(this.ahead.advance(until - this.tick));
  }

  /** Plays one of the player's own moves now. If it changes anything, it is returned to be sent. */
  predict(own: Command): Unsealed | undefined {
    if (this.own === undefined || this.ended || !Object.hasOwn(this.rules.commands, own.type)) return undefined;
    const command = { ...own, ...(this.own > 0 && { seat: this.own }) };
    const { game, events } = this.rules.apply(this.ahead.game, command);
    if (game === this.ahead.game) {
      this.tell(events);
      return undefined;
    }
    const move = { number: ++this.numbered, timed: { tick: this.tick, command } };
    this.unsealed = [...this.unsealed, move];
    this.show(this.ahead.revise([move.timed]));
    return move;
  }

  /** Takes the room's word for some ticks, and plays the player's unsealed moves again after them. Throws if it is nonsense. */
  seal({ to, first = this.logged, moves, told = [], taken = 0 }: Message<"sealed">): void {
    const { timeline, ahead } = this;
    for (const [part, from, text] of told) {
      while (this.lists.length <= part) this.lists.push([]);
      if (from > this.lists[part].length) throw new RangeError("Some pieces were never told.");
      this.lists[part].splice(from, text.length, ...readPieces(text));
    }
    if (first !== this.logged || to < timeline.tick) throw new RangeError("The log has a gap in it.");
    const log = moves ? readCommands(moves.split(" "), this.start.board, to) : [];
    this.logged += log.length;
    const certain = log.flatMap(({ tick, command }) => [
      ...timeline.advance(Math.max(0, tick - timeline.tick)),
      ...timeline.apply(command),
    ]);
    certain.push(...timeline.advance(to - timeline.tick));

    const before = this.unsealed;
    // The room puts a move that missed its tick on the first that is open.
    this.unsealed = before
      .filter(({ number }) => number > taken)
      .map((move) => (move.timed.tick < to ? { ...move, timed: { ...move.timed, tick: to } } : move));
    const changed = log.length > 0 || before.some((move, at) => move !== this.unsealed[at]);
    const timedOf = ({ timed }: Unsealed) => timed;
    const guessed = changed ? ahead.revise([...log, ...this.unsealed.map(timedOf)], before.map(timedOf)) : [];
    const caughtUp = this.own !== undefined && ahead.tick < to ? ahead.advance(to - ahead.tick) : [];
    ahead.confirm(Math.min(to, ahead.tick));
    this.show([...guessed, ...caughtUp], certain);
  }

  /** The room has ended the game, and has told every piece. */
  end(): void {
    this.runTo(this.timeline.tick);
    this.ended = true;
    this.unsealed = [];
    this.shown = this.timeline.game;
    this.viewed = undefined;
    this.tell([]);
  }

  private show(guessed: readonly GameEvent[], certain: readonly GameEvent[] = []): void {
    this.shown = this.believable();
    this.viewed = undefined;
    this.tell([...guessed.filter((event) => this.isSafe(event)), ...certain.filter((event) => !this.isSafe(event))]);
  }

  /** Whether an event can be told as soon as it is predicted. The rest wait for the seal. */
  private isSafe(event: GameEvent): boolean {
    if (this.own === undefined || isRace(this.contest)) return true;
    if (this.contest !== "duel") return !ENDINGS.includes(event.type);
    return "seat" in event ? event.seat === this.own : event.type !== "round-ended";
  }

  /** The prediction, less any leak that someone else's move may yet prevent. */
  private believable(): AnyGame {
    const { ahead, timeline, own, rules } = this;
    if (own === undefined || isRace(this.contest)) return ahead.game;
    if (this.contest !== "duel") {
      const isOver = (game: AnyGame) => rules.result(game).outcome !== "unfinished";
      return isOver(timeline.game) ? timeline.game : isOver(ahead.game) ? this.shown : ahead.game;
    }
    const [guess, truth] = [ahead.game, timeline.game] as DuelGame[];
    const leaked = ({ duellists }: DuelGame, seat: number) => duellists[seat].game.stop !== undefined;
    if (!guess.duellists.some((_, seat) => seat !== own && leaked(guess, seat) && !leaked(truth, seat))) return guess;
    return { ...withDuellist(truth, own, guess.duellists[own]), tick: guess.tick };
  }
}
