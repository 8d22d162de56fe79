// Whether a duel is fair, and whether the rivals make a ladder. None of these seeds was used to tune either.
// `npm run bench -- duel` plays it all, and `node scripts/run.js bench/duel.ts ladder` only the rivals.
import { nthSeed } from "../src/catalog/boards.ts";
import { RIVALS } from "../src/catalog/rivals.ts";
import type { Match } from "../src/game/match.ts";
import { Playback } from "../src/game/playback.ts";
import { duelPlaying, type Entrant } from "../src/game/programs.ts";
import { RivalBot, type Style, steadyStyle } from "../src/laying/duel/rival.ts";
import type { DuelGame } from "../src/laying/duel/state.ts";
import { handicapped, type Terms, USUAL_TERMS } from "../src/laying/duel/terms.ts";
import { promptFollower } from "../src/laying/players/follower.ts";
import { duelLevel } from "../src/laying/versus-levels.ts";
import { secondsOf, TICKS_PER_SECOND } from "../src/pipes/ticks.ts";
import { finish } from "../src/pipes/work.ts";
import { median, report } from "./report.ts";

const playing =
  (style: Style): Entrant =>
  (dice) =>
    new RivalBot(style, dice);
const steady = (rate: number) => playing(steadyStyle(rate));
const follower: Entrant = () => promptFollower();

function matches(count: number, first: Entrant, second: Entrant, terms: Terms = USUAL_TERMS): Match[] {
  return Array.from({ length: count }, (_, before) => {
    const seed = nthSeed("bot", before + 1);
    return finish(duelPlaying({ ...duelLevel(seed), duel: terms }, [first, second], seed));
  });
}

function share(played: readonly Match[], outcome = "won"): number {
  return (100 * played.filter((match) => match.result(0).outcome === outcome).length) / played.length;
}

function roundSeconds(match: Match): number[] {
  const playback = new Playback(match.replay());
  const seconds: number[] = [];
  while (playback.position < playback.length) {
    if (!playback.advance(TICKS_PER_SECOND).some(({ type }) => type === "round-ended")) continue;
    seconds.push(secondsOf((playback.game as DuelGame).duellists[0].game.tick));
  }
  return seconds;
}

function fairness(): void {
  const equal = matches(200, steady(1), steady(1));
  const decided = equal.filter((match) => match.result(0).outcome !== "drawn");
  report("Equal rates, 200 matches: the first seat wins", share(decided), "%", { atLeast: 40, atMost: 60 });
  report("  drawn", share(equal, "drawn"), "%", { atMost: 4.9 });
  report("  the median round", median(equal.flatMap(roundSeconds)), "s", { atLeast: 45, atMost: 120 });
  report("1 against 0.5, 200 matches", share(matches(200, steady(1), steady(0.5))), "%", { atLeast: 85 });
  const { name, style } = RIVALS[3];
  const disarmed = matches(200, playing(style), playing(style), { ...USUAL_TERMS, mostRocks: [3, 0] });
  report(`${name} beats a ${name} that sends no rocks, 200 matches`, share(disarmed), "%", { atLeast: 60 });
}

function ladder(): void {
  const [first, ...above] = RIVALS;
  const beginners = matches(100, follower, playing(first.style));
  report(`The prompt-follower beats ${first.name}, 100 matches each`, share(beginners), "%", { atLeast: 80 });
  for (const [rung, { name, style }] of above.entries()) {
    const played = matches(100, playing(style), playing(RIVALS[rung].style));
    report(`${name} beats ${RIVALS[rung].name}`, share(played), "%", { atLeast: 65 });
  }
  for (const steps of [0, 1, 2, 3]) {
    const played = matches(50, follower, playing(RIVALS[3].style), handicapped(-steps));
    report(`The prompt-follower, helped by ${steps}, beats ${RIVALS[3].name}, 50 matches`, share(played), "%");
  }
}

const [part] = process.argv.slice(2);
if (part !== "ladder") fairness();
if (part !== "fairness") ladder();
