import type { GameEvent } from "../../game/families.ts";
import type { Scene } from "../../game/scene.ts";
import { cornerOf, cornersOf, layingIn } from "../../game/scene.ts";
import { NOTICE } from "../../laying/duel/terms.ts";
import type { Square } from "../../pipes/grid.ts";
import { secondsOf } from "../../pipes/ticks.ts";
import type { BoardPane } from "../board-pane.ts";
import type { Chore } from "../frames.ts";

/** Milliseconds. */
const SPARK_FLIGHT = 450;
const BETWEEN_ROCKS = 70;
const BETWEEN_SPARKS = 28;
const JOLT = 260;

const SPARKS = 5;

/** How many straight lines stand in for an arc. */
const STEPS = 12;

/** Shows what passes between the gauges and the two boards. The browser animates it, so only launching it costs script. */
export function showExchange(
  event: GameEvent,
  scene: Scene | undefined,
  panes: readonly BoardPane[],
  later: (chore: Chore) => void,
): void {
  const laying = layingIn(scene);
  const corner = "seat" in event ? cornerOf(scene, event.seat ?? 0) : 0;
  const [own, other] = [panes[corner], panes[1 - corner]];
  if (!laying || !own) return;
  const send = (shape: string, from: number[], to: number[], duration: number, delay: number) =>
    later(() => {
      const arc = arcBetween(from, to);
      for (let spark = SPARKS; spark >= 0; spark--) {
        const timing = { duration, delay: delay + spark * BETWEEN_SPARKS };
        launch(`flight ${spark === 0 ? shape : "spark"} seat-${corner}`, arc, 1 - spark / (SPARKS + 2), timing);
      }
    });
  const gauge = ["charged", "cancelled", "fired"].includes(event.type) ? gaugeAt(corner) : undefined;
  if (event.type === "landed") {
    own.canvas.animate({ translate: ["0 0", "0 5px", "-3px -2px", "2px 1px", "0 0"] }, JOLT);
  } else if (event.type === "charged" && gauge) {
    send("spark", placeOf(own, event.strike.square), gauge, SPARK_FLIGHT, 0);
  } else if (event.type === "cancelled" && gauge) {
    for (const target of event.targets) send("spark", gauge, placeOf(own, target), SPARK_FLIGHT / 2, 0);
  } else if (event.type === "fired" && gauge && laying.rivals?.length === 1) {
    // Where they will be marked is not settled until they arrive, but it will be round the end of the line.
    const [x, y] = placeOf(other, cornersOf(laying)[1 - corner].outlook.stop.from.square);
    const spread = (other.view?.size ?? 0) / devicePixelRatio;
    for (let rock = 0; rock < event.rocks; rock++) {
      const to = [x + spread * Math.sin(rock * 2.4), y + spread * Math.cos(rock * 2.4)];
      const delay = rock * BETWEEN_ROCKS;
      send("rock", gauge, to, 1000 * secondsOf(NOTICE) - delay, delay);
    }
  } else if (event.type === "attacked" && event.strike) {
    for (const [rock, target] of event.targets.entries()) {
      send("rock", placeOf(own, event.strike.square), placeOf(other, target), SPARK_FLIGHT, rock * BETWEEN_ROCKS);
    }
  }
}

function gaugeAt(corner: number): number[] | undefined {
  const box = document.querySelector(`.seat-${corner} .charges`)?.getBoundingClientRect();
  return box && [box.left + box.width / 2, box.top + box.height / 2];
}

/** In CSS pixels. */
function placeOf({ view }: BoardPane, square: Square): number[] {
  return (view?.centreOf(square) ?? [0, 0]).map((pixels) => pixels / devicePixelRatio);
}

function arcBetween([fromX, fromY]: number[], [toX, toY]: number[]): string[] {
  const rise = Math.hypot(toX - fromX, toY - fromY) / 4;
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
