// Colyseus's client. It is large, and so is loaded only when someone goes online.
import { Room } from "@colyseus/sdk";
import type { Link, LinkListener } from "../online/link.ts";

/** The game's messages are JSON, and all go as Colyseus's bytes of this type. */
const TYPE = 0;

/** Connects to the room that a ticket is for. */
export function openSocket(url: string, listener: LinkListener): Link {
  return new RoomSocket("").open(url, listener);
}

class RoomSocket extends Room {
  open(url: string, listener: LinkListener): Link {
    const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
    let isOver = false;
    const close = () => {
      isOver = true;
      this.connection.events.onmessage = () => {};
      this.connection.close();
    };
    const broke = () => {
      if (isOver) return;
      close();
      listener.closed();
    };
    this.onJoin.once(() => queueMicrotask(() => isOver || listener.opened()));
    this.onError(broke);
    this.onMessage(TYPE, (bytes: Uint8Array) => {
      const data = parsed(decoder.decode(bytes));
      if (data === undefined) broke();
      else listener.received(data);
    });
    this.connect(url, { protocol: "ws" });
    // Colyseus would reconnect by itself, and print to a terminal as it did. The game's own client does that instead.
    this.connection.events.onclose = broke;
    return {
      send: (message) => {
        if (!isOver && this.connection.isOpen) this.sendBytes(TYPE, encoder.encode(JSON.stringify(message)));
      },
      close,
    };
  }
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
