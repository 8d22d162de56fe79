import type { Level } from "../../laying/level.ts";
import { SHARINGS } from "../../laying/pair.ts";
import { REPEAT_DELAY } from "../../laying/tuning.ts";
import { ticksOf } from "../../pipes/ticks.ts";
import type { TextPlace } from "../parsing/error.ts";
import { type Header, type Headers, itemsOf, writeHeaders } from "../parsing/headers.ts";
import { BOARD_LIMIT } from "../parsing/limits.ts";
import type { Lines } from "../parsing/lines.ts";
import { readChoice, readTicks, readWhole, readYes, refuse, writeTicks } from "../parsing/value.ts";
import { DUEL_KEYS, readTerms, writeTerms } from "./duel-text.ts";
import { levelRows, readGround, readTitles, titleHeaders, tunnelHeaders } from "./ground.ts";
import { readLegend, writeLegend } from "./legend.ts";
import { writeGlyphRows } from "./picture.ts";
import { readTuning, TUNING_KEYS, writeTuning } from "./tuning-text.ts";

export const LEVEL_KEYS = [
  ...["mode", "target", "fuse", "pace", "name", "title", "note", "stars", "tunnel-rows", "tunnel-columns"],
  ...["queues", "drop", "players"],
  ...DUEL_KEYS,
  ...TUNING_KEYS,
];

/** Only a duel has terms, and it has no shared board, second queue or dropped pieces. */
function keysFor(mode: Level["mode"]): string[] {
  const foreign = mode === "duel" ? ["players", "queues", "drop"] : DUEL_KEYS;
  return LEVEL_KEYS.filter((key) => !foreign.includes(key));
}

/** A level that says nothing about them is as gentle as the first of a Rush. */
const USUAL = { target: 10, fuse: ticksOf(20), pace: ticksOf(1.5) };

/** Every square of the largest board, crossed both ways. */
const MOST_TARGET = 2 * BOARD_LIMIT.side ** 2;

export function readLevel(mode: Level["mode"], headers: Headers, lines: Lines, start: TextPlace): Level {
  const drawn = levelRows(lines);
  const legend = readLegend(headers, mode, drawn);
  headers.allow(keysFor(mode), mode);
  const titles = readTitles(headers);
  const target = headers.take("target", (header) => readWhole(header, 1, MOST_TARGET));
  const fuse = headers.take("fuse", (header) =>
    /^(off|none)$/i.test(header.text) ? "off" : readTicks(header, 0, 3600),
  );
  const pace = headers.take("pace", (header) => readTicks(header, 0.01, 600)) ?? USUAL.pace;
  const stars = headers.take("stars", readStars);
  const queues = headers.take("queues", (header) => readWhole(header, 1, 2));
  const drop = headers.take("drop", readYes);
  const players = headers.take("players", (header) =>
    queues === 2 ? refuse(header, "left out where there are two queues") : readChoice(header, SHARINGS),
  );
  const duel = mode === "duel" && readTerms(headers);
  // No release stored a duel with a gauge that lacked the cost of mashing, so there it can be the default.
  const tuning = { ...(duel && !duel.classic && { repeatDelay: REPEAT_DELAY }), ...readTuning(headers, mode, start) };

  const { grid, pieces } = readGround(headers, drawn, legend, start);
  return {
    mode,
    ...titles,
    grid,
    pieces,
    target: target ?? Math.min(USUAL.target, Math.ceil(pieces.filter(({ kind }) => kind !== "blocked").length / 4)),
    ...(fuse !== "off" && { fuse: fuse ?? USUAL.fuse }),
    pace,
    ...(stars && { stars }),
    ...(queues === 2 && { queues }),
    ...(drop && { drop }),
    ...(players && { players }),
    ...(duel && { duel }),
    tuning,
  };
}

function readStars(header: Header): [number, number] {
  const [second, third, extra] = itemsOf(header);
  if (!third || extra) refuse(header, "two scores, for the second star and the third");
  const least = readWhole(second, 0, 1e9);
  return [least, readWhole(third, least, 1e9)];
}

export function writeLevel(level: Level): string {
  const { grid, fuse } = level;
  const { headers: legend, characters } = writeLegend(level);
  const headers = writeHeaders([
    ["mode", level.mode],
    ...titleHeaders(level),
    ["target", level.target],
    ["fuse", fuse === undefined ? "off" : writeTicks(fuse)],
    ["pace", writeTicks(level.pace)],
    ["stars", level.stars?.join(" ")],
    ["queues", level.queues === 2 && 2],
    ["drop", level.drop && "yes"],
    ["players", level.players],
    ...tunnelHeaders(grid),
  ]);
  const terms = level.duel ? writeTerms(level.duel) : "";
  return headers + terms + writeTuning(level) + legend + writeGlyphRows(grid, (square) => characters[square]);
}
