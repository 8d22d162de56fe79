// Reads a hint's sentences as a player would, and checks each claim against the board. It knows nothing of the solver.
import { NOWHERE, wallsOf } from "../pipes/grid.ts";
import { meshOf } from "../pipes/mesh.ts";
import { limbCount } from "../pipes/side.ts";
import { sidesAt, turnsAt } from "../turning/net/plain.testing.ts";

const WAY = /(?:up|down)(?:-(?:left|right))?|left|right/g;
const TIMES = { once: 1, twice: 2, "three times": 3, "four times": 4 };

function check(holds, claim) {
  if (!holds) throw new Error(`It is not so that ${claim}.`);
}

export class HintReader {
  /** What the steps so far have shown of each tile, and the same under the supposition in hand. */
  shown = new Map();
  trial = undefined;
  failed = new Set();
  /** The kinds of claim that have been checked. */
  seen = new Set();

  /** `isHandled` says whether the player has turned or locked a tile. */
  constructor(board, solution, viewTurn, isHandled = () => false) {
    Object.assign(this, { board, solution, viewTurn, isHandled, mesh: meshOf(board.grid) });
  }

  /** The sides of a tile that some words name, by where each lies on the screen. */
  sides(square, words) {
    const text = words
      .replace(/above/g, "up")
      .replace(/below/g, "down")
      .replace(/(up|down) (left|right)/g, "$1-$2");
    return text.match(WAY).map((way) => {
      const [x, y] = [/right/.test(way) - /left/.test(way), /down/.test(way) - /up/.test(way)];
      const edges = this.mesh.slotOf(square).edges.filter(({ bearing }) => {
        const angle = ((bearing + 90 * this.viewTurn) * Math.PI) / 180;
        return (x * Math.sin(angle) - y * Math.cos(angle)) / Math.hypot(x, y) > Math.cos(Math.PI / 8);
      });
      check(edges.length === 1, `one side faces ${way}`);
      return edges[0].side;
    });
  }

  mask(square, words) {
    return words ? this.sides(square, words).reduce((mask, side) => mask | side) : 0;
  }

  /** A tile that only happens to lie right does not count, since the player cannot know that it does. */
  isCorrect(square) {
    const { mesh, board } = this;
    const { open, shut } = this.shown.get(square) ?? {};
    const isShown = (open | shut) === mesh.slotOf(square).all;
    const isKnown = this.isHandled(square) || isShown || turnsAt(mesh, square, board.tiles[square]).length === 1;
    return isKnown && board.tiles[square] === this.solution[square];
  }

  knownOf(square) {
    return (this.trial?.shown ?? this.shown).get(square) ?? { open: 0, shut: 0 };
  }

  learn(square, open, shut) {
    const known = this.knownOf(square);
    (this.trial?.shown ?? this.shown).set(square, { open: known.open | open, shut: known.shut | shut });
  }

  /** Reads one step, about a tile and with some groups of others marked. Returns how it says to turn the tile, if it does. */
  read(text, square, marked) {
    let ways = turnsAt(this.mesh, square, this.board.tiles[square]);
    const sentences = text.split(/(?<=\.) /);
    for (const sentence of sentences.slice(0, -1)) ways = ways.filter(this.reason(sentence, square, marked));
    return this.conclusion(sentences.at(-1), square, ways);
  }

  /** Checks a reason, and returns a test of the ways that it leaves. */
  reason(sentence, square, marked) {
    const [, places, claim] = /^The tiles? (.+?) ((?:is|are) already .*|must .*|cannot .*)\.$/.exec(sentence) ?? [];
    if (places) return this.neighbours(square, this.sides(square, places), claim);
    const [, supposed] = /^It is supposed to point (.*)\.$/.exec(sentence) ?? [];
    if (supposed) {
      check(this.trial.square === square && this.trial.mask === this.mask(square, supposed), sentence);
      return (way) => way === this.trial.mask;
    }
    const [, choices, outcome] = /^Pointing (.+?),? ((?:would|has) .*)\.$/.exec(sentence);
    const masks = choices.split(/ and /.test(choices) ? /, or / : /,| or /).map((words) => this.mask(square, words));
    for (const mask of masks) check(this.outcome(outcome, square, mask, marked), `${sentence} (sides ${mask})`);
    this.seen.add(outcome);
    return (way) => masks.every((mask) => (way & mask) !== mask);
  }

  neighbours(square, sides, claim) {
    const meets = !/not/.test(claim);
    for (const side of sides) {
      const [next, back] = [this.mesh.neighbour(square, side), this.mesh.opposite(square, side)];
      check(next !== NOWHERE && this.board.tiles[next], "there is a tile there");
      if (/as shown/.test(claim))
        check(this.knownOf(next)[meets ? "open" : "shut"] & back, `a step has shown: ${claim}`);
      else check(this.isCorrect(next) && Boolean(this.board.tiles[next] & back) === meets, `that tile ${claim}`);
    }
    this.seen.add(`${meets ? "meets" : "closed"} ${/as shown/.test(claim) ? "as shown" : "in view"}`);
    return (way) => sides.every((side) => Boolean(way & side) === meets);
  }

  outcome(outcome, square, mask, marked) {
    const { mesh, board } = this;
    if (outcome === "has been tried, and fails") return this.failed.has(`${square} ${mask}`);
    if (/loop|island/.test(outcome)) {
      return marked.some((tiles) => this.group(square, mask, tiles)[/loop/.test(outcome) ? "loop" : "island"]);
    }
    const next = mesh.beyond(square, mask);
    return {
      "would run off the board": next === NOWHERE,
      "would hit a wall": wallsOf(board.grid, square) & mask,
      "would find no tile there": board.tiles[next] === 0,
      "would join two dead ends": limbCount(board.tiles[square]) === 1 && limbCount(board.tiles[next]) === 1,
    }[outcome];
  }

  /** Follows pipes from some sides of a tile through the marked tiles, where a join can be seen from either end. */
  group(square, mask, marked) {
    const { mesh, board } = this;
    const has = (at, side) =>
      (this.knownOf(at).open | (this.isCorrect(at) ? board.tiles[at] & ~this.knownOf(at).shut : 0)) & side;
    const joinsOf = (at) =>
      sidesAt(mesh, at).filter((side) => {
        const [next, back] = [mesh.neighbour(at, side), mesh.opposite(at, side)];
        if (next !== square && !marked.includes(next)) return false;
        if (at === square || next === square) return (at === square && mask & side) || (next === square && mask & back);
        return has(at, side) || has(next, back);
      });
    const group = new Set([square]);
    for (const at of group) for (const side of joinsOf(at)) group.add(mesh.neighbour(at, side));
    const ends = [...group].reduce((sum, at) => sum + joinsOf(at).length, 0);
    const closed = [...group].every((at) => joinsOf(at).length >= limbCount(board.tiles[at]));
    return { loop: ends >= 2 * group.size, island: closed && group.size < board.tiles.filter(Boolean).length };
  }

  conclusion(sentence, square, ways) {
    const { mesh, board } = this;
    const { all, edges } = mesh.slotOf(square);
    const [, supposed] = /^Suppose that this tile pointed (.*)\.$/.exec(sentence) ?? [];
    if (supposed) {
      const mask = this.mask(square, supposed);
      check(ways.includes(mask) && !this.trial, "the tile could lie so");
      this.trial = { square, mask, shown: new Map(this.shown) };
      return this.learn(square, mask, all ^ mask);
    }
    check(Boolean(this.trial) === sentence.startsWith("So it would"), "only a trial says what would be");
    if (sentence === "So it would have no way to lie.") {
      check(ways.length === 0, sentence);
      this.failed.add(`${this.trial.square} ${this.trial.mask}`);
      this.trial = undefined;
      return undefined;
    }
    const [turn, times, way] = /^Turn it (once|twice|\w+ times)(?: (\w+))?\.$/.exec(sentence) ?? [];
    if (turn || sentence === "So it is correct as it lies.") {
      check(!turn || way || 2 * TIMES[times] === edges.length, "either way round will do");
      const mask = mesh.turn(square, board.tiles[square], turn ? TIMES[times] * (way === "anticlockwise" ? -1 : 1) : 0);
      check(ways.length === 1 && ways[0] === mask, `one way is left: ${sentence}`);
      this.learn(square, mask, all ^ mask);
      return mask;
    }
    const form = /^So it (?:would )?(?:(?:must|have to) point (.+?))?(?:, and )?(?:(?:can)?not point (.+))?\.$/;
    const [open, shut] = form
      .exec(sentence)
      .slice(1)
      .map((words) => this.mask(square, words));
    check(open | shut && ways.every((way) => (way & (open | shut)) === open), sentence);
    // Naming all of a tile's limbs says that it has no others.
    return this.learn(square, open, limbCount(open) === limbCount(board.tiles[square]) ? all ^ open : shut);
  }
}
