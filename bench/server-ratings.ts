// Whether ratings find out who is better. Simulated players are paired by the server's queue and rated by its Glicko-2.

import { createHash } from "node:crypto";
import { pairsOf } from "../src/server/rooms/queue-room.ts";
import { NEWCOMER, skillAfter } from "../src/server/store/ratings.ts";
import { median, report } from "./report.ts";

const [PLAYERS, SPREAD, GAMES, CLUBS] = [200, 300, 30, 21];

function chancesOf(seed: string): () => number {
  let drawn = 0;
  return () => (createHash("md5").update(`${seed} ${drawn++}`).digest().readUInt32BE() + 0.5) / 2 ** 32;
}

/** Spearman's, between true strength and rating. `gap` is the mean time between arrivals at the queue. */
function correlation(seed: string, gap: number): number {
  const chance = chancesOf(seed);
  const normal = () => Math.sqrt(-2 * Math.log(chance())) * Math.cos(2 * Math.PI * chance());
  const players = Array.from({ length: PLAYERS }, (_, n) => ({
    id: `${n}`,
    strength: SPREAD * normal(),
    skill: NEWCOMER,
  }));
  for (let round = 0; round < GAMES; round++) {
    let coming = players.map((who) => ({
      who,
      player: who.id,
      rating: who.skill.rating,
      since: chance() * gap * PLAYERS,
    }));
    for (let now = 0; coming.length > 0; now += 250) {
      for (const pair of pairsOf(
        coming.filter(({ since }) => since <= now),
        now,
      )) {
        const [one, other] = pair.map(({ who }) => who);
        const points = Number(chance() < 1 / (1 + 10 ** ((other.strength - one.strength) / 400)));
        [one.skill, other.skill] = [
          skillAfter(one.skill, other.skill, points),
          skillAfter(other.skill, one.skill, 1 - points),
        ];
        coming = coming.filter((waiter) => !pair.includes(waiter));
      }
    }
  }
  const byRating = players.toSorted((a, b) => a.skill.rating - b.skill.rating);
  const gaps = players
    .toSorted((a, b) => a.strength - b.strength)
    .map((who, rank) => (rank - byRating.indexOf(who)) ** 2);
  return 1 - (6 * gaps.reduce((sum, gap) => sum + gap)) / (PLAYERS * (PLAYERS ** 2 - 1));
}

for (const [name, gap] of [
  ["busy", 100],
  ["quiet", 3000],
] as const) {
  const all = Array.from({ length: CLUBS }, (_, club) => correlation(`club ${club}`, gap));
  report(`Rank correlation after ${GAMES} games on a ${name} server, median`, median(all), "", { atLeast: 0.9 });
  report(`  the worst of ${CLUBS} clubs`, Math.min(...all), "", { atLeast: 0.9 });
}
