import { type IRoomCache, matchMaker } from "@colyseus/core";
import type { RoomSetup } from "../../online/hosting.ts";
import type { Admission, Entry } from "../../online/link.ts";
import { withDeadline } from "../deadline.ts";
import { invitingAddress, isLoopback, type Reach } from "../http/addresses.ts";
import { signIn } from "../identity.ts";
import { type Counter, LIMITS } from "../limits.ts";
import { Refused } from "../refusal.ts";
import { hashOf } from "../secrets.ts";
import type { ServerServices } from "../services.ts";
import { skillOf } from "../store/ratings.ts";
import { GameRoom, roomIdOf } from "./game-room.ts";
import type { Guest } from "./guest.ts";
import { newRoomName, queueIdOf } from "./queue-room.ts";
import type { Rooms } from "./rooms.ts";

/** Finding that another process has died takes Colyseus four seconds. */
const PATIENCE_MS = 8000;
/** Someone who is coming back to a match does not wait long for the database. */
const RETURN_MS = 500;

/** Decides who may enter, finds or makes their room on whichever process, and reserves them a connection to it. */
export class Door {
  /** Rooms being made. Those who ask for one meanwhile wait for it. */
  private readonly making = new Map<string, Promise<IRoomCache>>();

  constructor(
    private readonly services: ServerServices,
    private readonly rooms: Rooms,
    private readonly connections: Counter,
    private readonly reach: Reach,
  ) {}

  async enter(entry: Entry, token: string, address: string): Promise<Admission> {
    const { db, cluster } = this.services;
    const pool = entry.program ? "bots" : "people";
    const { to } = entry;
    const setup: RoomSetup = to.kind === "room" ? { ...to, kind: "friends" } : { kind: "friends", name: newRoomName() };
    const roomId = to.kind === "queue" ? queueIdOf(pool) : roomIdOf(setup.name);
    const here = matchMaker.getLocalRoomById(roomId);
    const known = here instanceof GameRoom ? here.guests.get(hashOf(token)) : undefined;
    if (!here && this.rooms.draining && !cluster?.others().length) return { denied: "closing" };
    if (!here && cluster?.isUp === false) throw new Refused("unavailable");
    await this.checkRoomFor(address, known !== undefined);

    const guest = await this.guestFor(entry, token, address, known);
    const rating =
      to.kind === "queue" ? (await withDeadline(PATIENCE_MS, skillOf(db, pool, guest.player))).rating : undefined;
    const make = async () => {
      if (!(await this.services.withinRate("newRooms", address))) throw new Refused("too-often");
      const [kind, options] = to.kind === "queue" ? ["queue", { pool }] : [setup.kind, setup];
      const made = this.making.get(roomId) ?? matchMaker.createRoom(kind, options);
      this.making.set(roomId, made);
      return made.finally(() => this.making.delete(roomId));
    };
    const reserve = async () => {
      const room = listingHere(roomId) ?? (await matchMaker.getRoomById(roomId)) ?? (await make());
      return matchMaker.reserveSeatFor(room, {}, { ...guest, rating });
    };
    // If the room has just closed, or its process has died, the second try makes it anew.
    const reserving = reserve().catch((error) => (error instanceof Refused ? Promise.reject(error) : reserve()));
    const { processId, sessionId, publicAddress } = await withDeadline(PATIENCE_MS, reserving);
    return {
      ticket: `/${processId}/${roomId}?sessionId=${sessionId}`,
      address: processId === matchMaker.processId ? cluster && this.reach.publicUrl : publicAddress,
      others: cluster?.others().map(({ address }) => address) ?? [],
    };
  }

  /** Someone who is coming back to a room is let in however full the process is. */
  private async checkRoomFor(address: string, isReturning: boolean): Promise<void> {
    const { connections, services } = this;
    if (isReturning) return;
    const open = connections.of(address) + ((await services.cluster?.openElsewhere(address)) ?? 0);
    if (open >= LIMITS.playersPerAddress) throw new Refused("too-often");
    if (connections.total >= LIMITS.playersPerProcess) throw new Refused("busy");
  }

  private async guestFor(entry: Entry, token: string, address: string, known?: Guest): Promise<Guest> {
    const base = invitingAddress(entry.via, this.reach, this.services.cluster !== undefined);
    const own = { program: entry.program, device: hashOf(token), base, local: isLoopback(new URL(base).hostname) };
    try {
      const signedIn = signIn(this.services, token, entry.name, address);
      const { id, name, name_fixed } = await withDeadline(known ? RETURN_MS : PATIENCE_MS, signedIn);
      return { ...own, player: id, name: name_fixed ? name : undefined };
    } catch (error) {
      if (known && !(error instanceof Refused)) return { ...known, ...own };
      throw error;
    }
  }
}

/** Enough of a listing to reserve a seat by, without asking Redis. */
function listingHere(roomId: string): IRoomCache | undefined {
  const room = matchMaker.getLocalRoomById(roomId);
  return room && { roomId, name: room.roomName, processId: matchMaker.processId, clients: 0, maxClients: 0 };
}
