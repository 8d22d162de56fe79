// Online screens with a clock that can be stopped: a real server gives the page its files, and the rooms are the twin's.
import type { Page, WebSocketRoute } from "@playwright/test";
import { FRAME } from "../../../e2e/server/bare-client.ts";
import { startServer } from "../../../e2e/server/processes.ts";
import type { Destination } from "../../../src/online/link.ts";
import { Twin } from "../../../src/online/twin.testing.ts";

/** The name, token and tab of whoever is pictured. A client of the twin's with this name keeps their seat until they come. */
export const ME = "Plucky Otter";

/** Colyseus's first frame: no token for reconnecting, and no state to keep in step. */
const JOINED = Buffer.of(FRAME.join, 0, 4, ...Buffer.from("none"), 0);

let serving: ReturnType<typeof startServer> | undefined;

/** The address of the server, which is started when it is first wanted. The script ends it with `cleanUp`. */
export async function serverAddress(): Promise<string> {
  serving ??= startServer();
  return (await serving).url;
}

export class Stage {
  readonly twin = new Twin("spillway");
  readonly network = this.twin.network({ player: ME });
  /** What the server has to say over HTTP, by the path after /api/. */
  answers: Record<string, unknown> = {};
  private arrived = false;

  /** As a terminal's host has it. */
  readonly server = {
    address: "https://example.com",
    tab: () => "me",
    newToken: () => "me",
    network: () => this.arrive(),
    http: async ({ path }: { path: string }) => this.answer(path),
  };

  /** Lets time pass in the rooms, but not while the face is still loading, which takes longer on some machines. */
  pass(milliseconds: number): void {
    if (this.arrived) this.twin.pass(milliseconds);
  }

  /** Takes the place of the real server's API and sockets. */
  async connect(page: Page): Promise<void> {
    let to: Destination;
    await page.addInitScript(() => sessionStorage.setItem("spillway-tab", "me"));
    await page.route("**/api/**", (route) => {
      const { pathname } = new URL(route.request().url());
      if (pathname !== "/api/enter") {
        const { status, text } = this.answer(pathname);
        return route.fulfill({ status, body: text });
      }
      to = route.request().postDataJSON().to;
      return route.fulfill({ json: { ticket: "/twin", others: [] } });
    });
    await page.routeWebSocket(/twin/, (socket) => this.join(socket, to));
    // Colyseus first tries Node's arguments and counts on a browser to throw, which Playwright's socket does not.
    await page.addInitScript(() => {
      globalThis.WebSocket = new Proxy(WebSocket, { construct: (Socket, [url]) => new Socket(url) });
    });
  }

  private arrive() {
    this.arrived = true;
    return this.network;
  }

  private answer(path: string) {
    const value = this.answers[path.replace(/^\/api\/|\?.*/g, "")];
    return { status: value ? 200 : 404, text: JSON.stringify(value ?? { refusal: "not-found" }) };
  }

  private join(socket: WebSocketRoute, to: Destination): void {
    const link = this.arrive().connect(to, {
      opened: () => socket.send(JOINED),
      closed: () => socket.close(),
      received: (message) => {
        // The page's frames are far apart, and its own answer would pass for a slow link.
        if (message.type === "ping") link.send({ type: "pong", at: message.at });
        socket.send(Buffer.concat([Buffer.of(FRAME.bytes, 0), Buffer.from(JSON.stringify(message))]));
      },
    });
    socket.onMessage((frame) => {
      const message = frame[0] === FRAME.bytes && JSON.parse(frame.toString("utf8", 2));
      if (message && message.type !== "pong") link.send(message);
    });
  }
}
