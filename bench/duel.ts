// Whether thinking wins a duel, whether it is fair, and whether the rivals make a ladder. `npm run bench -- duel` plays
// it all, on seeds that were not used for tuning. To try a change: node scripts/run.js bench/duel.ts PART SERIES MATCHES
import { seriesOf } from "../src/catalog/boards.ts";
import { calmedFor, RIVALS } from "../src/catalog/rivals.ts";
import type { Entrant } from "../src/game/programs.ts";
import { promptFollower } from "../src/laying/baselines.ts";
import { RivalBot, type Style, steadyStyle } from "../src/laying/duel/rival.ts";
import { duelLevel } from "../src/laying/versus-levels.ts";
import { eventsOf, idleSeconds, matches, type Played, type Round } from "./duel-rounds.ts";
import { cpuTimed, median, report } from "./report.ts";
import { masher, Snake } from "./route-followers.ts";

const [asked, series = "bot", count = "200"] = process.argv.slice(2);
const SEEDS = seriesOf(series, Number(count));
const some = (share: number) => SEEDS.slice(0, share * SEEDS.length);

const playing =
  (style: Style): Entrant =>
  (dice) =>
    new RivalBot(style, dice);
const steady = (rate: number, habits: Partial<Style> = {}) => playing({ ...steadyStyle(rate), ...habits });
const follower: Entrant = () => promptFollower();

const percent = <Item>(items: readonly Item[], test: (item: Item) => boolean) =>
  (100 * items.filter(test).length) / items.length;
const won = (played: readonly Played[]) => percent(played, ({ winner }) => winner === 0);
const roundsIn = (played: readonly Played[]) => played.flatMap(({ rounds }) => rounds);

function beats(what: string, entrants: readonly Entrant[], atLeast: number): void {
  report(what, won(matches(SEEDS, entrants)), "%", { atLeast });
}

function thinking(): void {
  beats("The planner beats a snake a quarter quicker", [steady(1), (dice) => new Snake(1.25, dice)], 60);
  beats("Heeding rocks beats ignoring them", [steady(1), steady(1, { wary: false, fires: "when full" })], 65);
  beats("  and beats firing back but never blocking", [steady(1), steady(1, { wary: false })], 65);
  beats("Firing with judgement beats firing at once", [steady(1), steady(1, { fires: "at once" })], 60);
  beats("  and beats never choosing", [steady(1), steady(1, { fires: "when full" })], 60);
}

function hands(): void {
  beats("1 piece a second beats 0.5", [steady(1), steady(0.5)], 85);
  beats(`${RIVALS[2].name} beats a masher at 6 a second`, [playing(RIVALS[2].style), () => masher(6, 1)], 80);
}

function reportEnding(rate: number, rounds: readonly Round[]): void {
  const idle = (defence: boolean) => median(rounds.flatMap((round) => idleSeconds(round, defence)));
  report(`  the loser's last useful move to the end, at ${rate} a second`, idle(true), "s", { atMost: 3 });
  report("    counting only pieces that filled", idle(false), "s");
}

function fairness(): void {
  const played = matches(SEEDS, [steady(1), steady(1)]);
  const rounds = roundsIn(played);
  const decided = played.filter(({ winner }) => winner !== "neither");
  report("Between equals, the first seat wins", won(decided), "%", { atLeast: 40, atMost: 60 });
  report("  drawn", 100 - (100 * decided.length) / played.length, "%", { atMost: 4.9 });
  report("  the median round", median(rounds.map(({ seconds }) => seconds)), "s", { atLeast: 45, atMost: 120 });
  const uneven = rounds.filter(({ halfway }) => halfway[0] !== halfway[1]);
  const comebacks = percent(uneven, ({ halfway, winner }) => winner === Number(halfway[1] < halfway[0]));
  report("  the seat behind at half-way takes the round", comebacks, "%", { atLeast: 20, atMost: 40 });
  reportEnding(1, rounds);
  reportEnding(2, roundsIn(matches(SEEDS, [steady(2), steady(2)])));
}

/** What a player would notice of the first seat's play. */
function reportHabits(rounds: readonly Round[]): void {
  const own = rounds.flatMap((round) => eventsOf(round, 0).map(({ event }) => event));
  const minutes = rounds.reduce((sum, { seconds }) => sum + seconds, 0) / 60;
  const count = (type: string) => own.filter((event) => event.type === type).length;
  const sent = own.reduce((sum, event) => sum + (event.type === "fired" ? event.rocks : 0), 0);
  const rates = ["fired", "cancelled", "blocked", "crossed"].map(
    (type) => `${type} ${(count(type) / minutes).toFixed(1)}`,
  );
  const length = median(rounds.map(({ seconds }) => seconds)).toFixed(0);
  console.log(
    `  a minute: ${rates.join(", ")}; ${(sent / count("fired")).toFixed(1)} rocks a shot; rounds of ${length} s`,
  );
}

function ladder(): void {
  const entrants = RIVALS.map(({ style }) => playing(style));
  const below = [follower, ...entrants];
  for (const [rung, { name }] of RIVALS.entries()) {
    const played = matches(some(1 / 2), [entrants[rung], below[rung]], (seed) => calmedFor(duelLevel(seed), rung + 1));
    const lost = percent(played, ({ winner }) => winner === 1);
    if (rung === 0) report(`The prompt-follower beats ${name}`, lost, "%", { atLeast: 80 });
    else report(`${name} beats ${RIVALS[rung - 1].name}`, won(played), "%", { atLeast: 65 });
    reportHabits(roundsIn(played));
  }
  for (const steps of [0, 1, 2, 3]) {
    const played = matches(some(1 / 4), [follower, entrants[3]], (seed) => duelLevel(seed, -steps));
    report(`The prompt-follower, helped by ${steps}, beats ${RIVALS[3].name}`, won(played), "%");
  }
}

function crowd(): void {
  const entrants = Array.from({ length: 32 }, (_, seat) => playing(RIVALS[seat % RIVALS.length].style));
  let rounds: Round[] = [];
  const milliseconds = cpuTimed(() => {
    rounds = roundsIn(matches(SEEDS.slice(0, 10), entrants, (seed) => duelLevel(seed, 0, entrants.length)));
  });
  const seconds = rounds.reduce((sum, round) => sum + round.seconds, 0);
  report("Last one dry with 32 rivals: the mean round", seconds / rounds.length, "s", { atMost: 240 });
  report("  the share of a core that its rules and bots take", milliseconds / seconds / 10, "%", { atMost: 5 });
}

for (const [name, part] of Object.entries({ thinking, hands, fairness, ladder, crowd })) {
  if (!asked || asked.split(",").includes(name)) part();
}
