// A server and its links in memory, on a clock that moves only when it is told to.

import { RIVALS } from "../catalog/rivals.ts";
import { duelController } from "../game/programs.ts";
import { RivalBot } from "../laying/duel/rival.ts";
import { Random, seedOf } from "../pipes/random.ts";
import { RoomClient } from "./client.ts";
import { BEAT, BotPool } from "./hosting.ts";
import { Room } from "./room.ts";

export class Twin {
  time = 0;
  rooms = new Map();
  /** The games that have been stored. */
  stored = [];
  private timers = [];
  private queue = [];
  private wires = new Set();

  constructor(seed = "twin") {
    this.random = new Random(seedOf(seed));
    this.host = {
      bots: new BotPool(Number.POSITIVE_INFINITY),
      // Its clock is nothing like any client's.
      now: () => this.time + 5_000_000,
      below: (limit) => this.random.below(limit),
      store: (game, done) => {
        this.stored.push(game);
        done({});
      },
      wasStored: (id, done) => done(this.stored.some((game) => game.id === id)),
    };
    this.every(BEAT, () => {
      for (const room of this.rooms.values()) room.beat();
    });
    this.every(500, () => {
      for (const peer of this.queue) peer.send({ type: "ping", at: this.host.now() });
    });
  }

  at(due, call) {
    this.timers.splice(this.timers.findLastIndex((timer) => timer.due <= due) + 1, 0, { due, call });
  }

  every(period, call) {
    this.at(this.time + period, () => {
      this.every(period, call);
      call();
    });
  }

  pass(milliseconds) {
    const until = this.time + milliseconds;
    while (this.timers[0].due <= until) {
      const { due, call } = this.timers.shift();
      this.time = due;
      call();
    }
    this.time = until;
  }

  /** Lets time pass until something is so, and returns how long that took. */
  until(isSo, most = 900_000, step = 20) {
    const from = this.time;
    while (!isSo()) {
      if (this.time - from > most) throw new Error(`Still not so after ${most} ms: ${isSo}`);
      this.pass(step);
    }
    return this.time - from;
  }

  /** The process dies and another takes its place, with no rooms. */
  crash() {
    this.rooms.clear();
    for (const wire of this.wires) wire.snap();
  }

  /** One player's way to the server. `trip` is the round trip, which varies by up to `jitter` either way. */
  network({ player, program = false, trip = 40, jitter = 0 }) {
    const network = {
      trip,
      /** All that has been sent to the player, and the bytes each way. */
      heard: [],
      bytes: { up: 0, down: 0 },
      /** Until then nothing gets through, and the links that were open never work again. Neither end is told. */
      downUntil: 0,
      cut: (milliseconds) => {
        network.downUntil = this.time + milliseconds;
        for (const wire of this.wires) if (wire.network === network) wire.dead = true;
      },
      delay: () => (network.trip + this.random.below(2 * jitter + 1) - jitter) / 2,
      listings: async () => [...this.rooms.values()].flatMap((room) => room.listing ?? []),
      connect: (to, listener) => this.connect(network, { player, program }, to, listener),
    };
    return network;
  }

  private connect(network, who, to, listener) {
    const wire = { network, dead: this.time < network.downUntil, closed: false };
    const last = { up: 0, down: 0 };
    const carry = (way, arrive) => {
      last[way] = Math.max(last[way], this.time + network.delay());
      this.at(last[way], () => wire.dead || (way === "down" && wire.closed) || arrive());
    };
    const post = (way, message, arrive) => {
      const text = JSON.stringify(message);
      network.bytes[way] += text.length;
      carry(way, () => arrive(JSON.parse(text)));
    };
    wire.snap = () => carry("down", () => listener.closed());
    const peer = {
      ...who,
      local: false,
      send: (message) =>
        post("down", message, (data) => {
          network.heard?.push(data);
          listener.received(data);
        }),
      close: wire.snap,
    };
    let port = { receive() {}, closed() {} };
    this.wires.add(wire);
    // A request for a place and a socket's handshake come first.
    last.up = this.time + 2.5 * network.trip;
    carry("up", () => {
      carry("down", () => listener.opened());
      port = to.kind === "queue" ? this.enqueue(peer) : this.enter(to, peer);
    });
    return {
      send: (message) => post("up", message, (data) => port.receive(data)),
      close: () => {
        wire.closed = true;
        this.wires.delete(wire);
        carry("up", () => port.closed());
      },
    };
  }

  private enter({ name = `room-${this.rooms.size + 1}`, seats }, peer) {
    if (!this.rooms.has(name)) this.rooms.set(name, new Room({ name, kind: "friends", seats }, this.host));
    return this.rooms.get(name).connect({ ...peer, invitation: `https://example.com/#room=${name}` });
  }

  private enqueue(peer) {
    this.queue.push(peer);
    if (this.queue.length === 2) {
      const name = `quick-${this.rooms.size + 1}`;
      const invited = this.queue.map(({ player }) => player);
      this.rooms.set(name, new Room({ name, kind: "quick", invited }, this.host));
      for (const each of this.queue.splice(0)) each.send({ type: "matched", room: name });
    }
    const closed = () => {
      this.queue = this.queue.filter((other) => other !== peer);
    };
    return { receive() {}, closed };
  }

  /** A client that is kept up to date. Its `network` says what it has heard, and can be cut. */
  client(name, { to = { kind: "room", name: "den" }, tab = name, watching, changed, frame = 50, ...link } = {}) {
    const network = this.network({ player: name, ...link });
    const client = new RoomClient({ network, to, tab, name, watching, changed, now: () => this.time });
    this.every(frame, () => client.update());
    return Object.assign(client, { network });
  }

  /** Has a bot play a client's duels, on what that client is shown. */
  seatBot(client, entrant = (dice) => new RivalBot(RIVALS[0].style, dice)) {
    let seated = {};
    const act = () => {
      client.update();
      if (!client.takesMoves) return 20;
      const { match, opening } = client.game;
      if (seated.match !== match) {
        const seed = String(this.random.next());
        seated = { match, bot: duelController(entrant, opening.seat, seed) };
      }
      const { wait, command } = seated.bot.decide(match);
      if (command) client.move(command);
      return Math.max(1, (wait * 1000) / 120);
    };
    const again = () => this.at(this.time + act(), again);
    again();
    return client;
  }
}
