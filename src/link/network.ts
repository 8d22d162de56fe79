// A real server, as the page and the command reach it.
import * as v from "valibot";
import { answerOf, type CallRefusal, type Http } from "../online/api.ts";
import type { Admission, Destination, Link, LinkListener, Network } from "../online/link.ts";
import { type Denial, ListingSchema, PROTOCOL } from "../online/messages.ts";

const PATIENCE_MS = 30_000;

/** Who is playing, and where. */
export interface Caller {
  /** The server's address, as in https://play.example.com. */
  readonly server: string;
  /** The player's secret for this server. */
  readonly token: string;
  name(): string;
  readonly program?: boolean;
}

/** A secret of 192 bits. A page on plain http has no `randomUUID`, but has this. */
export function newToken(): string {
  return [...crypto.getRandomValues(new Uint8Array(24))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function httpAt(server: string, signal?: AbortSignal): Http {
  return async ({ method, path, token, body }) => {
    const response = await fetch(withoutSlash(server) + path, {
      method,
      headers: {
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(body && { "Content-Type": "application/json" }),
      },
      body: body && JSON.stringify(body),
      signal: signal ?? AbortSignal.timeout(PATIENCE_MS),
    });
    return { status: response.status, text: await response.text() };
  };
}

export function networkAt(caller: Caller): Network {
  return new ServerNetwork(caller);
}

const DENIALS: Partial<Record<CallRefusal, Denial>> = {
  unreachable: "unreachable",
  unavailable: "unreachable",
  busy: "busy",
  "too-often": "busy",
  barred: "barred",
};

class ServerNetwork implements Network {
  private readonly server: string;
  /** The server's processes, in the order to try them. A room's own comes first: it needs no other to let us back in. */
  private addresses: readonly string[];

  constructor(private readonly caller: Caller) {
    this.server = withoutSlash(caller.server);
    this.addresses = [this.server];
  }

  connect(to: Destination, listener: LinkListener): Link {
    const stop = new AbortController();
    let socket: Link | undefined;
    Promise.all([this.enter(to, stop.signal), import("./socket.ts")])
      .then(([entered, { openSocket }]) => {
        if (stop.signal.aborted) return undefined;
        if ("denied" in entered) return entered.denied;
        socket = openSocket(entered.url, listener);
        return undefined;
      })
      .catch((): Denial => "unreachable")
      .then((why) => why && !stop.signal.aborted && listener.closed(why));
    return {
      send: (message) => socket?.send(message),
      close() {
        stop.abort();
        socket?.close();
      },
    };
  }

  async listings() {
    const { text } = await httpAt(this.addresses[0])({ method: "GET", path: "/api/matches" });
    return v.parse(v.array(ListingSchema), JSON.parse(text));
  }

  private async enter(to: Destination, signal: AbortSignal): Promise<{ url: string } | { denied: Denial }> {
    let denied: Denial = "unreachable";
    for (const asked of this.addresses) {
      // Until it answers it goes last, so that an attempt made meanwhile tries another.
      this.addresses = [...this.addresses.filter((address) => address !== asked), asked];
      const admission = await this.ask(asked, to, signal);
      if ("ticket" in admission) {
        const { ticket, address = asked, others } = admission;
        this.addresses = [...new Set([address, this.server, ...others])];
        return { url: address.replace(/^http/, "ws") + ticket };
      }
      if (admission.denied !== "unreachable") denied = admission.denied;
      if (signal.aborted || (denied !== "unreachable" && denied !== "closing" && denied !== "busy")) break;
    }
    return { denied };
  }

  private async ask(address: string, to: Destination, signal: AbortSignal): Promise<Admission> {
    const { token, program, name } = this.caller;
    const body = { protocol: PROTOCOL, name: name(), program, via: this.server, to };
    const reply = await httpAt(address, signal)({ method: "POST", path: "/api/enter", token, body }).catch(() => {});
    if (!reply) return { denied: "unreachable" };
    const answer = answerOf<Admission | null>(reply, JSON.parse);
    if (answer.refusal) return { denied: DENIALS[answer.refusal] ?? "address" };
    const isOurs = answer.value instanceof Object && ("ticket" in answer.value || "denied" in answer.value);
    return isOurs && answer.value ? answer.value : { denied: "address" };
  }
}

function withoutSlash(address: string): string {
  return address.replace(/\/+$/, "");
}
