// The referee plays a room's game a little behind the clock, so that moves have time to arrive.

import { RIVALS } from "../catalog/rivals.ts";
import { unlessFaulty } from "../formats/parsing/error.ts";
import { readCommands, writeCommands } from "../formats/saves/commands.ts";
import { type Board, type Command, type GameEvent, isLevel } from "../game/families.ts";
import type { Controller } from "../game/loop.ts";
import { Loop } from "../game/loop.ts";
import { Match } from "../game/match.ts";
import { duelController } from "../game/programs.ts";
import type { Replay, Timed } from "../game/replay.ts";
import { RivalBot } from "../laying/duel/rival.ts";
import type { DuelGame } from "../laying/duel/state.ts";
import { secondsOf, ticksOf } from "../pipes/ticks.ts";
import { Allowance } from "./allowance.ts";
import { contestHeading, handsIn, isRace } from "./contests.ts";
import type { Contest, Contestant, FinalPlace, Message } from "./messages.ts";
import { placingsOf, progressOf } from "./placings.ts";
import { SecretDeal } from "./secret-deal.ts";

/** Moves a second, and how many may come at once after a stall. A drag over a puzzle is a move for each tile. */
const RATES = { laying: { steady: 15, burst: 30 }, race: { steady: 60, burst: 240 } };

/** A client's clock is never quite the room's, so a move may be stamped this far ahead. */
const EARLIEST = ticksOf(0.25);

/** A race ends this long after its start, or after its first finisher. */
const RACE = { longest: ticksOf(20 * 60), afterFirst: ticksOf(3 * 60) };

/** In ticks, for each seat. The last of 32 starts about a second late. */
const BOT_STAGGER = 4;

/** How much of a game one connection has been sent. */
export interface Feed {
  readonly seat?: number;
  moves: number;
  readonly told: number[];
  taken?: number;
  progress?: readonly number[];
}

/** A match that numbers the commands that change it. */
class LoggedMatch extends Match {
  readonly log: Timed[] = [];

  override apply(command: Command): readonly GameEvent[] {
    const { game, tick } = this.timeline;
    const events = super.apply(command);
    if (this.game !== game) this.log.push({ tick, command });
    return events;
  }
}

interface Chair {
  readonly match: LoggedMatch;
  readonly loop: Loop;
  /** Its moves whose ticks are not yet sealed, in order. One that broke the rate has no command. */
  readonly waiting: { readonly number: number; readonly tick: number; readonly command?: Command }[];
  /** The numbers of the last move to arrive, and of the last to be sealed. */
  heard: number;
  taken: number;
  readonly rate: Allowance;
  moved: boolean;
  leftAt?: number;
}

export class Referee {
  /** The first tick that is still open. */
  sealed = 0;
  private readonly chairs: readonly Chair[];
  private readonly loops: readonly Loop[];
  private readonly secret?: SecretDeal;
  private readonly race: boolean;
  private progress?: readonly number[];

  /** A player with a `level` is that bot of the ladder, counting from 0. */
  constructor(
    private readonly contest: Contest,
    readonly board: Board,
    players: readonly Omit<Contestant, "member">[],
    below: (limit: number) => number,
  ) {
    this.race = isRace(contest);
    this.secret = isLevel(board) ? new SecretDeal(board.tuning, below) : undefined;
    const botSeed = String(below(2 ** 31));
    const bots = players.map(({ level }, seat) => (level === undefined ? level : botAt(seat, level, botSeed)));
    const table = () => {
      const match = new LoggedMatch(contestHeading(board.mode, players), { board, deal: this.secret?.deal ?? 0 });
      return { match, loop: new Loop(match, bots) };
    };
    const shared = this.race ? undefined : table();
    const { steady, burst } = RATES[this.race ? "race" : "laying"];
    this.chairs = bots.map((bot) => ({
      ...(shared ?? table()),
      waiting: [],
      heard: 0,
      taken: 0,
      rate: new Allowance(steady, burst),
      moved: bot !== undefined,
    }));
    this.loops = [...new Set(this.chairs.map(({ loop }) => loop))];
    if (this.race) this.progress = players.map(() => 0);
  }

  /** Takes a seat's move, when the room's clock stands at tick `now`. One for a sealed tick goes to the first open one. */
  take(seat: number, number: number, word: string, now: number): void {
    const chair = this.chairs[seat];
    if (number <= chair.heard || chair.leftAt !== undefined || now < -EARLIEST) return;
    chair.heard = number;
    const move = chair.rate.spend(1, secondsOf(now)) ? this.read(word) : undefined;
    const last = chair.waiting.at(-1);
    // A flood of refused moves takes the room of one.
    if (!move && last && !last.command) chair.waiting.pop();
    const tick = Math.max(this.sealed, last?.tick ?? 0, Math.min(move?.tick ?? 0, now + EARLIEST));
    chair.waiting.push({ number, tick, command: move?.command });
  }

  /** The seat gives up, after the moves that it has already made. */
  resign(seat: number): void {
    const chair = this.chairs[seat];
    if (chair.leftAt !== undefined || (this.race && chair.match.over)) return;
    chair.leftAt = chair.waiting.at(-1)?.tick ?? this.sealed;
    chair.waiting.push({ number: chair.heard, tick: chair.leftAt, command: { type: "resign" } });
  }

  /** Plays every move for a tick before `to`. */
  seal(to: number): void {
    if (to <= this.sealed) return;
    const due = this.chairs.flatMap((chair, seat) => {
      const count = chair.waiting.findLastIndex(({ tick }) => tick < to) + 1;
      return chair.waiting.splice(0, count).map((move) => ({ ...move, chair, seat }));
    });
    for (const { chair, seat, tick, number, command } of due.sort((a, b) => a.tick - b.tick)) {
      const { match, loop } = chair;
      chair.taken = number;
      loop.advance(tick - match.timeline.tick);
      if (!command || match.over) continue;
      const before = match.log.length;
      loop.send(this.race ? 0 : seat, command);
      chair.moved ||= match.log.length > before && command.type !== "resign";
    }
    for (const [index, loop] of this.loops.entries()) loop.advance(to - this.chairs[index].match.timeline.tick);
    this.sealed = to;
    this.secret?.noteLaid(handsIn(this.contest, this.chairs[0].match.game));
    if (this.race && due.length > 0) this.progress = this.chairs.map(({ match }) => progressOf(match));
  }

  /** Whether it is a game for two that has come to nothing, because one of them never moved. */
  get unplayed(): boolean {
    const { chairs } = this;
    if (chairs.length > 2 || chairs.every(({ moved }) => moved)) return false;
    return this.decided || this.betweenRounds || chairs.some(({ leftAt = this.sealed }) => leftAt < this.sealed);
  }

  get decided(): boolean {
    const { chairs, sealed } = this;
    if (!this.race) return chairs[0].match.over;
    const times = chairs.filter(({ match }) => match.over).map(({ match }) => match.game.tick);
    const going = chairs.filter(({ match, leftAt = sealed }) => !match.over && leftAt >= sealed).length;
    // Of many, the last one may as well have a time too.
    if (going <= (chairs.length === 2 ? 1 : 0)) return true;
    return sealed >= Math.min(RACE.longest, Math.min(...times) + RACE.afterFirst);
  }

  placings(): FinalPlace[] {
    return placingsOf(this.contest, this.chairs);
  }

  replay(seat: number): Replay {
    return this.chairs[seat].match.replay();
  }

  /** What a connection has not yet been sent, and may know. */
  newsFor(feed: Feed, over = false): Message<"sealed"> {
    const chair = feed.seat === undefined ? undefined : this.chairs[feed.seat];
    const log = this.race && !chair ? [] : (chair ?? this.chairs[0]).match.log;
    const news: Message<"sealed"> = { type: "sealed", to: this.sealed };
    if (log.length > feed.moves) {
      news.first = feed.moves;
      news.moves = writeCommands(log.slice(feed.moves), this.board.mode);
      feed.moves = log.length;
    }
    const told = this.secret?.tell(over ? this.secret.everything() : this.allowance(this.secret, feed.seat), feed.told);
    if (told?.length) news.told = told;
    if (chair && chair.taken !== feed.taken) news.taken = feed.taken = chair.taken;
    if (this.progress && this.progress !== feed.progress) news.progress = [...this.progress];
    feed.progress = this.progress;
    return news;
  }

  /** The number that a seat's next move must pass, should its client have forgotten. */
  heardFrom(seat: number): number {
    return this.chairs[seat].heard;
  }

  private allowance(secret: SecretDeal, seat?: number): number[] {
    if (seat === undefined) return secret.allowance();
    return secret.allowance(handsIn(this.contest, this.chairs[0].match.game)[seat], this.betweenRounds);
  }

  private get betweenRounds(): boolean {
    return this.contest === "duel" && (this.chairs[0].match.game as DuelGame).resumesAt !== undefined;
  }

  /** A word that names a seat is no move: a client speaks only for its own. Nor is resigning, which has a message. */
  private read(word: string): Timed | undefined {
    if (word.includes(":")) return undefined;
    const move = unlessFaulty(() => readCommands([word], this.board, Number.MAX_SAFE_INTEGER)[0]);
    return move?.command.type === "resign" ? undefined : move;
  }
}

/** Were 31 bots all to think on the first tick, every other room would wait for them. So they start one after another. */
function botAt(seat: number, level: number, seed: string): Controller {
  const bot = duelController((dice) => new RivalBot(RIVALS[level].style, dice), seat, seed);
  const start = seat * BOT_STAGGER;
  return {
    decide: (match) => (match.timeline.tick < start ? { wait: start - match.timeline.tick } : bot.decide(match)),
  };
}
