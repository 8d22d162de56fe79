import { keyName } from "../../messages/names.ts";
import type { Controls } from "./controls.ts";
import type { Action } from "./keys.ts";

/** One table for both halves of the keyboard, so that no key can be given to both. */
const HALVES = {
  "left up": ["KeyW"],
  "left left": ["KeyA"],
  "left down": ["KeyS"],
  "left right": ["KeyD"],
  "left use": [" "],
  "left lineEnd": ["KeyC"],
  "left enter": ["KeyE"],
  "right up": ["ArrowUp"],
  "right left": ["ArrowLeft"],
  "right down": ["ArrowDown"],
  "right right": ["ArrowRight"],
  "right use": ["Enter"],
  "right lineEnd": ["."],
  "right enter": ["/"],
};

export type HalfKey = keyof typeof HALVES;

export function halvesOf(controls: Controls) {
  return controls.keySet<HalfKey>("halves", HALVES);
}

export function meaningOf(key: HalfKey): [half: "left" | "right", action: Action] {
  return key.split(" ") as ["left" | "right", Action];
}

export function halfLabel(controls: Controls, key: HalfKey): string {
  return keyName(halvesOf(controls).inputsOf(key)[0] ?? "");
}
