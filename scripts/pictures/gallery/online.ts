import { RIVALS } from "../../../src/catalog/rivals.ts";
import { RivalBot } from "../../../src/laying/duel/rival.ts";
import type { DuelGame } from "../../../src/laying/duel/state.ts";
import { NAME_PARTS } from "../../../src/messages/online.ts";
import type { Choice } from "../../../src/online/messages.ts";
import { finish } from "../../../src/pipes/work.ts";
import { bestSolution } from "../../../src/turning/solution.ts";
import { NOON, type Screen, type Step } from "./faces.ts";
import { ME, Stage } from "./stage.ts";

const [ADJECTIVES, ANIMALS] = NAME_PARTS;

const others = (count: number) =>
  Array.from({ length: count }, (_, at) => `${ADJECTIVES[at % 16]} ${ANIMALS[(at * 7 + (at >> 4) + 1) % 16]}`);

const named: Screen["prepare"] = (player) => player.app.profile.change({ name: ME });

function online(stage: Screen["stage"], ...steps: Step[]): Screen {
  return { prepare: named, stage, steps };
}

/** A screen that is reached by following a link to the room. */
const inRoom = (stage: Screen["stage"], ...steps: Step[]) =>
  online(stage, { open: "room=den" }, { until: /Leave|Menu/ }, ...steps);

/** Brings some people to the room. The first is its host. */
function gather({ twin }: Stage, names: readonly string[], choice: Partial<Choice> = {}) {
  return names.map((name, at) => {
    const client = twin.client(name, { tab: name === ME ? "me" : name.replace(" ", "-"), frame: 200 });
    twin.until(() => client.room);
    if (at === 0) client.send({ type: "choose", choice: { ...client.room.choice, seats: names.length, ...choice } });
    return client;
  });
}

function begin(stage: Stage, names: readonly string[], choice?: Partial<Choice>) {
  const clients = gather(stage, names, choice);
  for (const client of clients) client.send({ type: "ready", ready: true });
  stage.twin.until(() => clients[0].takesMoves);
  return clients;
}

/** A duel among some people, played by bots until `enough` says so. */
const duel = (names: readonly string[], enough: (duel: DuelGame) => boolean) => (stage: Stage) => {
  const clients = begin(stage, names);
  for (const [seat, client] of clients.entries()) {
    const { style } = RIVALS[names[seat] === ME ? 3 : (seat + 1) % 4];
    stage.twin.seatBot(client, (dice) => new RivalBot(style, dice));
  }
  stage.twin.until(() => enough(clients[0].game.match.game), undefined, 200);
};

const flowing = ({ duellists }: DuelGame) => duellists[0].game.filled.length > 7;
const wellOn = ({ duellists }: DuelGame) => duellists.some(({ game }) => game.filled.length > 13);
const thinned = ({ duellists }: DuelGame) => duellists.filter(({ outAt }) => outAt !== undefined).length > 2;

/** A Net race, in which each turns tiles at a pace of their own for so many seconds. */
const race = (names: readonly string[], seconds: number) => (stage: Stage) => {
  for (const [seat, client] of begin(stage, names, { contest: "net" }).entries()) {
    const { match } = client.game;
    const { tiles } = finish(bestSolution(match.game.start)).board;
    stage.twin.every(400 + ((seat * 130 + 90) % 500), () => {
      const square = match.game.board.tiles.findIndex((mask, at) => mask !== tiles[at]);
      if (square >= 0) client.move({ type: "turn", square });
    });
  }
  stage.twin.pass(1000 * seconds);
};

/** Stops just short of a game's end, which a rehearsal finds. Whoever came any later would have missed it. */
const nearlyOver = (play: (stage: Stage) => void) => (stage: Stage) => {
  const rehearsal = new Stage();
  play(rehearsal);
  const left = rehearsal.twin.until(() => rehearsal.twin.stored.length > 0);
  play(stage);
  stage.twin.pass(left - 6000);
};

const RESULT = [{ until: /Watch(?!ing)/ }, 2200];
const PAIR = [ME, ...others(1)];
const PROJECT = [{ key: "p" }, "Room", "More", "Show on a projector", 1000, { key: "Escape" }, "Back to the game"];

function lobby(count: number) {
  return (stage: Stage) => {
    for (const client of gather(stage, [ME, ...others(count - 1)]).slice(1, 4))
      client.send({ type: "ready", ready: true });
  };
}

function tables(stage: Stage): void {
  const names = others(24).toSpliced(3, 0, ME);
  const rated = (name: string, at: number) => {
    return { player: `p${at}`, name, rating: 1904 - 23 * at, provisional: at % 7 === 5, games: 12 + ((at * 37) % 90) };
  };
  const history = others(14).map((rival, ago) => ({
    game: `g${ago}`,
    rival,
    finished: NOON.getTime() - ago * 30_000_000,
    outcome: ago % 3 === 1 ? "lost" : "won",
    rating: 1835 - 9 * ago - (ago % 3 === 1 ? 12 : 0),
    change: ago % 3 === 1 ? -3 : 21,
  }));
  const tried = names.map((name, at) => {
    return { player: `p${at}`, name, game: `g${at}`, place: at + 1, score: 48_250 - 1650 * at, seconds: 400 };
  });
  stage.answers = {
    ratings: names.map(rated),
    me: { ...rated(ME, 3), history },
    "daily/2026-03-14/rush": tried,
    "daily/2026-03-14/rush/mine": { ...tried[3], of: tried.length },
  };
}

export const ONLINE_SCREENS: Readonly<Record<string, Screen>> = {
  online: online(() => {}, "Online", { until: /Quick match/ }),
  waiting: online(() => {}, "Online", "Quick match", { until: /a bot/ }),
  room: inRoom(lobby(2)),
  "full-room": inRoom(lobby(6)),
  invitation: inRoom(lobby(2), "Invite"),
  "room-game": inRoom(lobby(6), "Game"),
  "online-duel": inRoom(duel(PAIR, flowing)),
  "lost-link": inRoom(
    (stage) => {
      duel(PAIR, flowing)(stage);
      stage.twin.at(stage.twin.time + 3000, () => stage.network.cut(25_000));
    },
    { until: /Reconnecting/ },
  ),
  "online-result": inRoom(nearlyOver(duel(PAIR, flowing)), ...RESULT),
  crowd: inRoom(duel([ME, ...others(15)], thinned)),
  "crowd-result": inRoom(nearlyOver(duel([ME, ...others(5)], flowing)), ...RESULT),
  watching: inRoom(duel(others(12), wellOn)),
  "watching-most": inRoom(duel(others(32), thinned)),
  "watched-result": inRoom(nearlyOver(duel(others(6), flowing)), ...RESULT),
  projector: { ...inRoom(duel(others(12), thinned), ...PROJECT), pageOnly: true },
  "net-race": inRoom(race([ME, ...others(7)], 20)),
  "watched-race": inRoom(race(others(8), 20)),
  "race-result": inRoom(nearlyOver(race([...others(7), ME], 0)), ...RESULT),
  ratings: online(tables, "Online", "Ratings", { until: /Brisk Heron/ }),
  "own-page": online(tables, "Online", "Ratings", "Your page", { until: /Choose a game/ }),
  "daily-tables": online(tables, "Daily", "Today's tables", "Take part", { until: /You are number/ }),
};
