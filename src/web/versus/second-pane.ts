import type { App } from "../../app/app.ts";
import { type AppEvent, gameEventsIn } from "../../app/services/outbox.ts";
import { inPart } from "../../app/services/parts.ts";
import type { Scene } from "../../game/scene.ts";
import { layingIn, oppositeOf } from "../../game/scene.ts";
import { type Palette, Pen } from "../board/pen.ts";
import { Queues } from "../board/queue.ts";
import { BoardPane } from "../board-pane.ts";
import type { Chore } from "../frames.ts";
import { boxOf } from "../layout.ts";
import { watch } from "../watch.ts";

const flights = inPart("modes", () => import("./flights.ts"));

function partnerOf(scene: Scene | undefined) {
  return layingIn(scene)?.partner;
}

/** What the second seat adds to the picture: a board in a duel, or a queue beside a shared one. It has its own canvas. */
export class SecondPane {
  readonly pane: BoardPane;
  private readonly canvas = document.createElement("canvas");
  private readonly newQueue = watch();
  private tinted?: { readonly from: Palette; readonly palette: Palette };
  private queue?: Queues;

  constructor(
    private readonly app: App,
    private readonly first: BoardPane,
    private readonly askFrame: (chore?: Chore) => void,
  ) {
    this.pane = new BoardPane(app, 1, this.canvas, askFrame);
  }

  hear(events: readonly AppEvent[]): void {
    const { app, first, pane, askFrame } = this;
    const { scene } = app;
    if (!oppositeOf(scene)) return;
    pane.hear(events);
    if (app.still) return;
    for (const event of gameEventsIn(events))
      askFrame(() => flights().showExchange(event, scene, [first, pane], askFrame));
  }

  update(scene: Scene | undefined, usual: Palette): void {
    const { app, pane, canvas } = this;
    const [opposite, partner] = [oppositeOf(scene), partnerOf(scene)];
    if (!opposite && !partner && !canvas.isConnected) return;
    const palette = this.tint(usual);
    if (opposite) pane.fit(opposite);
    pane.update(palette, opposite, true);
    const room = partner && !app.menu ? pane.queue.current : null;
    if (this.newQueue(room, palette, this.first.view) && !opposite) {
      pane.painter.reset(palette);
      this.queue = room ? new Queues(new Pen(canvas, palette), boxOf(room)) : undefined;
    }
    if (!opposite && !partner) canvas.remove();
    else if (!canvas.isConnected) this.first.canvas.after(canvas);
  }

  /** Returns whether the next frame would differ even if the scene did not. */
  paint(scene: Scene, now: number): boolean {
    const opposite = oppositeOf(scene);
    const partner = partnerOf(scene);
    if (partner) this.queue?.paint(partner, this.first.view?.turn ?? 0, 1);
    return opposite !== undefined && this.pane.painter.paint(opposite, now, this.app.still);
  }

  /** The second seat's water and cursor are its own colour. The very same palette, for as long as the first stays. */
  private tint(from: Palette): Palette {
    if (this.tinted?.from !== from) {
      const { rival } = from;
      this.tinted = { from, palette: { ...from, water: rival, glow: rival, mark: rival, stream: from["rival-lit"] } };
    }
    return this.tinted.palette;
  }
}
