import { Player } from "../../../src/app/app.testing.ts";
import { duelWell, layInTurns, type } from "../../../src/app/play/versus.testing.ts";
import { campaignLevel } from "../../../src/catalog/campaign.ts";
import { addDays } from "../../../src/catalog/dates.ts";
import { readBoard } from "../../../src/formats/boards/boards.ts";
import { packOf } from "../../../src/formats/boards/pack.ts";
import { writeCode } from "../../../src/formats/links/link.ts";
import type { DuelGame } from "../../../src/laying/duel/state.ts";
import { dateName } from "../../../src/messages/dates.ts";
import type { Screen, Step } from "./faces.ts";
import { ONLINE_SCREENS } from "./online.ts";
import { botPlays, clearLevels, solveShare } from "./saves.ts";

const RESUME = ["Continue", "Resume"];
const RESULT = [{ until: /Watch/ }, 2200];

const started = (player: Player, fragment: string) => player.start(`${fragment}&seed=spillway`).wait(500);

function veteran(player: Player): void {
  clearLevels(player, [1, 2, 3, 5, 7, 8]);
  started(player, "mode=tap&size=5x4").solve();
  solveShare(started(player, "mode=net"), 0.5);
}

/** Three weeks of Dailies, one of them late, and a small Tap that gets quicker by the day. */
function regular(player: Player): void {
  const { host } = player;
  const [today, now] = [host.day, host.now()];
  for (let ago = 20; ago >= 0; ago--) {
    Object.assign(host, {
      day: { ...today, date: addDays(today.date, -ago) },
      epoch: now - ago * 86_400_000 - host.time,
    });
    const seconds = 12 + ago + ((ago * 7) % 11);
    player
      .start(`mode=tap&size=5x4&seed=${ago}`)
      .wait(seconds * 1030, 1000)
      .solve();
    if (ago % 6 !== 5) player.start("mode=daily").pick("Tap").wait(40_000, 1000).solve();
    if (ago % 4 === 0) player.start("mode=daily").pick("Net").wait(9000, 1000).solve();
  }
  player
    .start("mode=daily")
    .pick(dateName(addDays(today.date, -5), "longDay"), "Tap")
    .solve();
}

/** A laying game with a share of its target filled, left for the face to carry on. */
function laying(fragment: string, share: number, ...steps: Step[]): Screen {
  return {
    prepare: (player) =>
      botPlays(started(player, fragment), ({ filled, level }) => filled.length > level.target * share),
    steps: [...RESUME, ...steps],
  };
}

/** A level that began well, and was then left to leak. */
const slipped = (...steps: Step[]): Screen => laying("mode=campaign&level=19", 0.3, ...RESULT, ...steps);

function puzzle(fragment: string, share: number, ...steps: Step[]): Screen {
  return { prepare: (player) => solveShare(started(player, fragment), share), steps: [...RESUME, ...steps] };
}

const JOIN: Step[] = [{ key: "w" }, { key: "Enter" }, { key: "Enter" }];

/** A duel with Torrent, played until `enough` says so. */
function duel(enough: (duel: DuelGame) => boolean, ...steps: Step[]): Screen {
  return {
    prepare: (player) => duelWell(started(player, "mode=duel&rival=5"), 1, enough),
    steps: [...RESUME, ...steps],
  };
}

function shared(players: string, ...steps: Step[]): Screen {
  const seated = (player: Player) => type(started(player, `mode=rush&players=${players}`), " ", "Enter", "Enter");
  return { prepare: (player) => layInTurns(seated(player), 12).wait(20_000), steps: ["Continue", ...JOIN, ...steps] };
}

function challengeCode(): string {
  const player = botPlays(started(new Player(), "mode=campaign&level=8"), ({ filled }) => filled.length > 20).letRun();
  const { match } = player.app.session;
  return writeCode({ challenge: { attempt: { name: "Wilhelmina Marsh", replay: match.replay() } } });
}

const CHALLENGE = { open: challengeCode() };

/** As long as a level's or a pack's name may be. */
const NAME = "Rainy day puzzles for the Northumberland Waterworks Society, volume twenty-seven";
const wordy = (length: number) => "Take the long way round, and mind the reservoirs. ".repeat(40).slice(0, length);
const WORDY_LEVEL = { ...campaignLevel(9), name: NAME, note: wordy(240) };
const WORDY_NET = { ...readBoard("┌┬┐╷\n│╵├┤\n╵╶┘╶"), comment: wordy(1900) };
const packed = (name: string) => ({
  open: writeCode({ pack: packOf(name, [WORDY_LEVEL, ...[4, 15, 22, 30].map(campaignLevel)]) }),
});

const menu = (...steps: Step[]): Screen => ({ prepare: veteran, steps });

export const SCREENS: Readonly<Record<string, Screen>> = {
  title: menu(3000),
  puzzles: menu("Puzzles"),
  map: menu("Campaign"),
  rush: laying("mode=rush&level=7", 0.6, 300),
  target: laying("mode=campaign&level=19", 0.95, { until: /Cleared/ }, 300),
  fountain: laying("mode=campaign&level=26", 1.1, { until: /fountain|reached the drain/ }, 900),
  won: {
    prepare: (player) => {
      clearLevels(player, [8]);
      botPlays(started(player, "mode=campaign&level=8"), ({ filled }) => filled.length > 38);
    },
    steps: [...RESUME, ...RESULT],
  },
  lost: laying("mode=campaign&level=36", 0.1, ...RESULT),
  review: slipped("Review", { until: /Choose a moment/ }),
  moment: slipped("Review", { until: /Choose a moment/ }, { key: "Enter" }, 500),
  "rush-result": laying("mode=rush&level=3", 1.3, ...RESULT),
  expert: laying("mode=rush&level=12&queues=2", 0.3, 300),
  bonus: {
    prepare: (player) => botPlays(started(player, "mode=bonus"), ({ laid }) => laid > 13),
    steps: [...RESUME, { key: "a" }],
  },
  "first-steps": menu("Help", "First steps", { key: " " }),
  "rush-options": menu("Rush"),
  legend: menu("Help", "Rush", "Pieces and marks"),
  "net-legend": menu("Help", "Net", "Pieces and marks"),
  "rush-help": menu("Help", "Rush"),
  "long-result": {
    prepare: (player) => {
      botPlays(started(player, "mode=rush&level=9&queues=2"), () => false)
        .wait(2000)
        .pick("Next level");
      botPlays(player, ({ filled }) => filled.length > 36);
    },
    steps: [...RESUME, ...RESULT],
  },
  "how-it-works": laying("mode=rush", 0.5, { key: "i" }, "Show me", 1500),
  replay: laying("mode=rush", 1.2, ...RESULT, "Watch", 12_000),
  share: puzzle("mode=net&size=12x12", 0.1, { key: "p" }, "Share", "This board"),
  hexagons: puzzle("mode=net&grid=hexagonal&size=7x6", 0.7, { key: "h" }, 1000),
  editor: { ...menu("More", "Editor", "New", "Campaign level", 3000), pageOnly: true },
  "editor-share": { ...menu("More", "Editor", "New", "Net board", 1000, "Share"), pageOnly: true },
  print: { ...menu("Puzzles", "Net", "Print a sheet"), pageOnly: true },
  school: menu("Puzzles", "Net", "School"),
  controls: menu("Settings", "Controls"),
  route: menu({ open: "mode=route&seed=spillway" }, { until: /Left/ }, ...Array(25).fill({ key: "h" })),
  tap: puzzle("mode=tap", 0.5),
  net: puzzle("mode=net&size=9x7", 0.7),
  solved: puzzle("mode=net&size=7x5", 1, ...Array(6).fill({ key: "h" }), ...RESULT),
  duel: duel(
    ({ winners, duellists }) =>
      winners.length > 0 && duellists[1].incoming.length > 1 && duellists[0].game.filled.length > 8,
    300,
  ),
  round: duel(({ resumesAt }) => resumesAt !== undefined, 1000),
  "duel-result": duel(
    ({ winners, duellists }) => winners.length > 0 && duellists[0].game.filled.length > 20,
    ...RESULT,
  ),
  "first-duel": menu("Duel", "First duel"),
  friends: { steps: [{ open: "mode=duel&rival=friend" }, ...JOIN, 3000] },
  joining: menu("Duel", "Together", { key: "w" }),
  together: shared("together", 300),
  against: shared("against", 300),
  "against-result": shared("against", ...RESULT),
  "two-players": menu("Duel"),
  rivals: menu("Duel", "Duel a rival"),
  challenge: menu(CHALLENGE),
  race: menu(CHALLENGE, "Race", { key: "d" }, { key: " " }, 9000),
  pack: menu(packed("Rainy day puzzles")),
  "wordy-pack": menu(packed(NAME)),
  "wordy-level": menu(packed(NAME), { key: "Enter" }, 500, { key: "h" }),
  "wordy-pause": menu(packed(NAME), { key: "Enter" }, 500, { key: "p" }),
  "wordy-result": menu(packed(NAME), { key: "Enter" }, 1000, { key: "Enter" }, ...RESULT),
  "wordy-title": {
    prepare: (player) => botPlays(player.start(writeCode({ board: WORDY_LEVEL, deal: 1 })), ({ laid }) => laid > 0),
    steps: [{ until: /Northumberland/ }],
  },
  "wordy-net": menu({ open: writeCode({ board: WORDY_NET, deal: 0 }) }, { until: /long way round/ }),
  mistakes: {
    prepare: (player) => player.open("╷┬┬╴\n╶┘└╴").click(5).click(6, "other"),
    steps: [...RESUME, { key: "c" }, { until: /2 mistakes/ }],
  },
  "wrapping-hint": puzzle("mode=net&size=7x7&wrap=yes", 0.3, { key: "h" }, 500),
  "net-tools": { ...puzzle("mode=net&size=25x25&wrap=yes", 0.01, "More"), pageOnly: true },
  pause: laying("mode=rush", 0.2, { key: "p" }),
  settings: menu("Settings"),
  help: menu("Help"),
  games: menu("Games"),
  recent: { prepare: regular, steps: ["Games", "Recent"] },
  daily: { prepare: regular, steps: ["Daily"] },
  records: { prepare: regular, steps: ["More", "Records", "Tap 5x4, easy"] },
  feats: { prepare: regular, steps: ["More", "Records", "Feats"] },
  "new-net": menu("Puzzles", "Net"),
  lesson: menu(
    "Puzzles",
    "Net",
    "School",
    "11. Suppose",
    ...Array(4)
      .fill([{ key: "h" }, 500])
      .flat(),
  ),
  ...ONLINE_SCREENS,
};
