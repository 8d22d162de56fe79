import { cornerOf } from "../../app/play/boards.ts";
import type { GameEvent } from "../../game/families.ts";
import type { Scene } from "../../game/scene.ts";
import type { Square } from "../../pipes/grid.ts";
import type { BoardPane } from "../board-pane.ts";

/** Milliseconds. */
const FLIGHT = 650;
const BETWEEN_ROCKS = 110;
const BETWEEN_SPARKS = 22;
const JOLT = 260;

const SPARKS = 6;

/** How many straight lines stand in for an arc. */
const STEPS = 12;

/** Shows what passes between two boards. The browser animates it, so it costs a frame no script. */
export function showExchange(event: GameEvent, scene: Scene | undefined, panes: readonly BoardPane[]): void {
  const corner = "seat" in event ? cornerOf(scene, event.seat ?? 0) : 0;
  if (event.type === "landed") {
    const translate = ["0 0", "0 5px", "-3px -2px", "2px 1px", "0 0"];
    panes[corner].canvas.animate({ translate }, JOLT);
  } else if (event.type === "attacked" || event.type === "cancelled") {
    const from = panes[corner];
    const to = event.type === "attacked" ? panes[1 - corner] : from;
    for (const [order, target] of event.targets.entries()) {
      const arc = arcBetween(placeOf(from, event.strike.square), placeOf(to, target));
      const speed = event.type === "attacked" ? FLIGHT : FLIGHT / 3;
      for (let spark = SPARKS; spark >= 0; spark--) {
        const shape = spark === 0 && event.type === "attacked" ? "rock" : "spark";
        const timing = { duration: speed, delay: order * BETWEEN_ROCKS + spark * BETWEEN_SPARKS };
        launch(`flight ${shape} seat-${corner}`, arc, 1 - spark / (SPARKS + 2), timing);
      }
    }
  }
}

/** In CSS pixels. */
function placeOf({ view }: BoardPane, square: Square): number[] {
  return (view?.centreOf(square) ?? [0, 0]).map((pixels) => pixels / devicePixelRatio);
}

function arcBetween([fromX, fromY]: number[], [toX, toY]: number[]): string[] {
  const rise = Math.hypot(toX - fromX, toY - fromY) / 5;
  return Array.from({ length: STEPS + 1 }, (_, step) => {
    const part = step / STEPS;
    return `${fromX + (toX - fromX) * part}px ${fromY + (toY - fromY) * part - 4 * rise * part * (1 - part)}px`;
  });
}

function launch(classes: string, translate: string[], scale: number, timing: KeyframeAnimationOptions): void {
  const element = document.body.appendChild(document.createElement("i"));
  element.className = classes;
  element.style.scale = String(scale);
  const flight = element.animate({ translate, rotate: ["0turn", "1.5turn"], opacity: [1, 1] }, timing);
  flight.onfinish = () => element.remove();
}
