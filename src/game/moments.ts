// The moments of a laying game that mattered. A moment counts only if playing both moves out shows that it did.

import { advising } from "../laying/bot/bot.ts";
import type { Plan } from "../laying/bot/plan.ts";
import { RivalBot, steadyStyle } from "../laying/duel/rival.ts";
import { type DuelGame, inPlay } from "../laying/duel/state.ts";
import { sightOf } from "../laying/duel/tactics.ts";
import { refusalAt } from "../laying/game.ts";
import type { Level } from "../laying/level.ts";
import { type Decision, intervalOf } from "../laying/player.ts";
import type { LayingGame } from "../laying/state.ts";
import { outlookOf } from "../laying/water.ts";
import { clamp } from "../pipes/clamp.ts";
import type { Square } from "../pipes/grid.ts";
import { TICKS_PER_SECOND, ticksOf } from "../pipes/ticks.ts";
import { partOf, type Work } from "../pipes/work.ts";
import type { Command } from "./families.ts";
import { type Controller, Loop } from "./loop.ts";
import { Match } from "./match.ts";
import { botController, duelController, recorded } from "./programs.ts";
import { type Instant, type Replay, type Round, seatOf } from "./replay.ts";
import type { Review } from "./review.ts";
import type { LayingScene } from "./scene.ts";

/** A moment at which the coach's move does better than the player's. */
export interface Moment {
  /** Counted over the whole game. */
  readonly tick: number;
  /** Just before the player's move. */
  readonly instant: Instant;
  /** The board as the player saw it. */
  readonly game: LayingGame;
  /** Where the player laid, or else for how many ticks they laid nothing. With neither, they released the water. */
  readonly square?: Square;
  readonly idle: number;
  readonly advice: Plan;
  /** Whether the player's move leaks where the coach's does not, and how much longer the coach's line gets. */
  readonly saves: boolean;
  readonly pipes: number;
}

/** Something that the player did: lay a piece, release the water, or with no command, nothing for so long. */
interface Choice {
  readonly tick: number;
  readonly played: number;
  readonly command?: Command;
  readonly wait: number;
}

interface Ending {
  readonly lost: boolean;
  readonly length: number;
}

const MOST_MOMENTS = 3;

/** So many of the last pieces are tried, and as many spread over the rest. */
const TRIED = 20;

/** How far each move is played out, with how much of the coach's search, and on which dice. All of them must agree. */
const HORIZON = ticksOf(20);
const EFFORT = 0.1;
const DICE = [1, 2];

/** A line must get this much longer to be worth a word. */
const LEAST_PIPES = 3;

/** Moments closer than this tell the same story. */
const APART = ticksOf(3);

/** A gap between pieces counts as a choice if it is this many times the player's usual, and this near the end. */
const HESITATION = 3;
const NEAR_THE_END = ticksOf(25);

/** Up to three moments of the last round, in order. `found` is told them each time that there is another. */
export function* momentsOf(
  replay: Replay,
  { seat, piecesPerMinute, leadsFrom }: Review,
  found?: (moments: readonly Moment[]) => void,
): Work<Moment[]> {
  const round = replay.rounds[replay.rounds.length - 1];
  // The coach plays for a long line, which is not the aim when two score against each other on one.
  if ((round.board as Level).players === "against") return [];
  const rate = clamp(piecesPerMinute / 60, 0.4, 3);
  const choices = choicesIn(round, seat, intervalOf(rate));
  const whole = new Match(replay, round, round.commands);
  // Played a second at a time, so that a long game holds up no frame.
  while (whole.timeline.tick < round.ticks) {
    whole.advance(Math.min(TICKS_PER_SECOND, round.ticks - whole.timeline.tick));
    yield 0;
  }
  const moments: Moment[] = [];
  for (const [index, choice] of choices.entries()) {
    if (moments.length === MOST_MOMENTS) break;
    if (moments.some(({ instant }) => Math.abs(instant.tick - choice.tick) < APART)) continue;
    const before = whole.clone();
    before.timeline.rewind(choice.tick, choice.played);
    const trial = new Trial(before, round, seat, rate).of(choice);
    const moment = yield* partOf(trial, index / choices.length, index / choices.length);
    if (!moment) continue;
    const instant = { round: replay.rounds.length - 1, tick: choice.tick, played: choice.played };
    moments.push({ ...moment, tick: leadsFrom + choice.tick, instant });
    moments.sort((one, other) => one.tick - other.tick);
    found?.([...moments]);
  }
  return moments;
}

/** In the order to try them: those just before the end are the likeliest to have caused it. */
function choicesIn({ commands, ticks }: Round, seat: number, interval: number): Choice[] {
  const lays = commands.flatMap(({ tick, command }, played) =>
    command.type === "lay" && seatOf(command) === seat ? [{ tick, played, command, wait: interval }] : [],
  );
  const pauses = [0, ...lays.map(({ tick }) => tick)].flatMap((since, next) => {
    const until = lays[next]?.tick ?? ticks;
    const tick = Math.max(since + interval, until - NEAR_THE_END / 2);
    if (until - tick < HESITATION * interval || until < ticks - NEAR_THE_END) return [];
    return [{ tick, played: commands.findLastIndex((timed) => timed.tick <= tick) + 1, wait: until - tick }];
  });
  const releases = commands.flatMap(({ tick, command }, played) =>
    command.type === "release" && seatOf(command) === seat ? [{ tick, played, command, wait: 1 }] : [],
  );
  const stride = Math.ceil((lays.length - TRIED) / TRIED);
  const earlier = lays.slice(0, -TRIED).filter((_, index) => index % stride === 0);
  const latestFirst = (one: Choice, other: Choice) => other.tick - one.tick;
  return [...[...lays.slice(-TRIED), ...pauses.slice(-2), ...releases].sort(latestFirst), ...earlier.reverse()];
}

/** Sets one of the player's choices against the coach's, with the bot playing on from each at the player's pace. */
class Trial {
  private readonly scene: LayingScene;

  constructor(
    private readonly before: Match,
    private readonly round: Round,
    private readonly seat: number,
    private readonly rate: number,
  ) {
    this.scene = before.view(seat) as LayingScene;
  }

  *of(choice: Choice): Work<Omit<Moment, "tick" | "instant"> | undefined> {
    const { game, duel } = this.scene;
    const square = choice.command && "square" in choice.command ? choice.command.square : undefined;
    const advice = yield* duel ? this.duelAdvice(duel) : advising(game);
    if (!advice || advice.square === square || refusalAt(game, advice.square)) return undefined;
    const command = { type: "lay", square: advice.square, queue: advice.queue } as const;
    let [saves, pipes] = [true, Number.POSITIVE_INFINITY];
    for (const dice of DICE) {
      const own = yield* this.playOut(choice, dice);
      const coached = yield* this.playOut({ command, wait: intervalOf(this.rate) }, dice);
      saves &&= own.lost && !coached.lost;
      pipes = Math.min(pipes, coached.length - own.length);
      if (!saves && (pipes < LEAST_PIPES || (coached.lost && !own.lost))) return undefined;
    }
    return { game, square, idle: choice.command ? 0 : choice.wait, advice, saves, pipes };
  }

  /** The coach knows nothing of rocks or rust, so in a duel the bot advises. */
  private *duelAdvice(duel: DuelGame): Work<Plan | undefined> {
    const square = yield* new RivalBot(steadyStyle(this.rate), 0).turn(sightOf(duel, this.seat)).thinking;
    return square === undefined ? undefined : { square, queue: 0, route: [] };
  }

  private *playOut(first: Decision<Command>, dice: number): Work<Ending> {
    const { seat, rate, round } = this;
    const match = this.before.clone();
    const bot = this.scene.duel
      ? duelController(() => new RivalBot({ ...steadyStyle(rate), effort: EFFORT }, dice), seat, "")
      : botController(rate, { effort: EFFORT, dice }, seat);
    const opening = [first];
    const others = round.commands.slice(match.timeline.taken).filter(({ command }) => seatOf(command) !== seat);
    const own: Controller = { decide: () => opening.pop() ?? bot.decide(match) };
    const controllers = Array.from({ length: match.seats }, (_, each) =>
      each === seat ? own : recorded(others.filter(({ command }) => seatOf(command) === each)),
    );
    yield* new Loop(match, controllers).running(HORIZON, this.scene.duel && (() => !inPlay(match.game as DuelGame)));
    const game = match.laying(seat) as LayingGame;
    return { lost: game.stop !== undefined && !game.cleared, length: outlookOf(game).length };
  }
}
