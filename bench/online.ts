// Duels between bots over simulated links: do all copies agree, is a move ever taken back, and does a slow link lose?
// It takes about 25 minutes. For less: node scripts/run.js bench/online.ts rough|uneven MATCHES
import { RIVALS } from "../src/catalog/rivals.ts";
import { writeReplay } from "../src/formats/saves/replay.ts";
import { RivalBot } from "../src/laying/duel/rival.ts";
import { Twin } from "../src/online/twin.testing.ts";
import { report } from "./report.ts";

const [asked, count = "1000"] = process.argv.slice(2);
const MATCHES = Array.from({ length: Number(count) }, (_, match) => match);

/** A piece a second, with little thought, so that a match takes under a second to play. */
const STYLE = { ...RIVALS[3].style, rate: 1, effort: 0.02 };

const BEFORE_PLAY = 5000;

/** One whole duel. With `drops`, each player loses the link once, for half a second to three. */
function play(seed: string, links: readonly { trip: number; jitter: number }[], drops: boolean) {
  const twin = new Twin(seed);
  const clients = links.map((link, seat) => {
    const client = twin.client(`P${seat}`, { ...link, frame: 250 });
    client.network.heard = undefined;
    twin.until(() => client.room);
    client.send({ type: "ready", ready: true });
    if (drops)
      twin.at(BEFORE_PLAY + twin.random.below(60_000), () => client.network.cut(500 + twin.random.below(2500)));
    return twin.seatBot(client, (dice: number) => new RivalBot(STYLE, dice));
  });
  twin.until(() => clients.every(({ game }) => game));
  const arrivals = watchArrivals(twin.rooms.get("den").game.referee);
  const began = twin.time;
  twin.until(() => clients.every(({ game }) => game.ending), 1_800_000, 1000);
  const [stored] = twin.stored;
  const { commands, ticks } = stored.replay.rounds[0];
  const played = new Set(commands.map(({ tick, command }) => `${command.seat ?? 0} ${tick} ${command.square}`));
  const inTime = arrivals.filter(({ late, tick }) => !late && tick < ticks);
  const bytes = clients.map(({ network }) => network.bytes.up + network.bytes.down);
  return {
    agree: clients.every(({ game }) => writeReplay(game.match.replay()) === writeReplay(stored.replay)),
    outcomes: stored.seats.map(({ outcome }) => outcome),
    inTime: inTime.length,
    late: arrivals.filter(({ late }) => late).length,
    takenBack: inTime.filter(({ seat, tick, square }) => !played.has(`${seat} ${tick} ${square}`)).length,
    traffic: Math.max(...bytes) / (twin.time - began),
  };
}

/** Notes each piece as it first reaches the referee. A client sends only those that its own board has shown as laid. */
function watchArrivals(referee) {
  const arrivals: { seat: number; tick: number; square: number; late: boolean }[] = [];
  const take = referee.take.bind(referee);
  referee.take = (seat: number, number: number, word: string, now: number) => {
    const [tick, square] = word.split("L").map(Number);
    if (square !== undefined && number > referee.heardFrom(seat))
      arrivals.push({ seat, tick, square, late: tick < referee.sealed });
    take(seat, number, word, now);
  };
  return arrivals;
}

const sum = (figures: readonly number[]) => figures.reduce((total, figure) => total + figure, 0);

function rough(): void {
  const far = { trip: 200, jitter: 50 };
  const played = MATCHES.map((match) => play(`rough ${match}`, [far, far], true));
  console.log(`${played.length} duels at 200 ± 50 ms, with drops`);
  report("Matches in which a copy's replay differs", played.filter(({ agree }) => !agree).length, "", { atMost: 0 });
  console.log(`Pieces that arrived before the seal: ${sum(played.map(({ inTime }) => inTime))}`);
  report("  of which taken back", sum(played.map(({ takenBack }) => takenBack)), "", { atMost: 0 });
  report("Pieces that arrived after it", sum(played.map(({ late }) => late)), "");
  const busiest = Math.max(...played.map(({ traffic }) => traffic));
  report("Messages for one player, both ways, in the busiest match", busiest, "kB/s", { atMost: 2 });
}

function uneven(): void {
  const pair = [
    { trip: 20, jitter: 5 },
    { trip: 300, jitter: 50 },
  ];
  const played = MATCHES.map((match) => {
    const near = match % 2;
    const { outcomes } = play(`uneven ${match}`, near === 0 ? pair : pair.toReversed(), false);
    return [outcomes[near], outcomes[1 - near]];
  });
  console.log(`${played.length} duels between equal bots, changing seats`);
  for (const [which, { trip }] of pair.entries()) {
    const wins = played.filter((outcomes) => outcomes[which] === "won").length;
    report(`Won by the one at ${trip} ms`, (100 * wins) / played.length, "%", { atLeast: 45, atMost: 55 });
  }
}

for (const [name, part] of Object.entries({ rough, uneven })) if (!asked || asked === name) part();
