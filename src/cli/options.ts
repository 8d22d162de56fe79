import { isRoomName } from "../formats/links/options.ts";
import { refuse } from "../formats/parsing/value.ts";

/** Reads `--server` and `--room`. The first may be a bare host and port, or a link to a room or a recovery code. */
export function readServer(typed: string, named?: string): { server: string; room?: string; code?: string } {
  const text = typed.trim().replace(/^ws(s?:\/\/)/i, "http$1");
  // A name with no port is on the internet, and a token must not cross that in the clear.
  const isPublic = /^[^:/]+\.[a-z]+(\/|#|$)/i.test(text) && !/\.local(host)?(\/|#|$)/i.test(text);
  const url = URL.parse(text.includes("://") ? text : `http${isPublic ? "s" : ""}://${text}`);
  if (!url || !/^https?:$/.test(url.protocol)) {
    return refuse({ name: "--server", text: typed }, "an address such as http://192.168.1.5:1989");
  }
  const linked = new URLSearchParams(url.hash.slice(1));
  const room = named?.trim() ?? linked.get("room") ?? undefined;
  if (room !== undefined && !isRoomName(room)) {
    return refuse({ name: "--room", text: room }, "1 to 40 letters, digits and hyphens");
  }
  return {
    server: url.origin + url.pathname.replace(/\/*(index\.html)?$/, ""),
    room,
    code: linked.get("recover") ?? undefined,
  };
}
