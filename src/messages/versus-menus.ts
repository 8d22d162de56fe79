// Getting into a game for two: its menus, taking seats, and the first duel.
import type { DuelTopic } from "../catalog/first-duel.ts";
import { TUTORIAL } from "./tutorial.ts";

export const VERSUS_MENU = {
  title: "Two players",
  ladder: "Duel a rival",
  ladderDetail: (next: string, beaten: number, all: number) => `${next} is waiting. ${beaten} of ${all} beaten`,
  duelFriend: "Duel a friend",
  rivals: "Rivals",
  rival: (name: string, rate: number, beaten: boolean) =>
    `${name}, ${Math.round(rate * 60)} pieces a minute${beaten ? ": beaten" : ""}`,
  locked: (below: string) => `Beat ${below} first`,
  handicap: "Help in a duel",
};

/** `helped` is whom it helps, if there are any `steps` either way. */
export function handicapLabel(helped: string, steps: number): string {
  return steps === 0 ? "None" : `${helped} +${Math.abs(steps)}`;
}

export const JOINING = {
  title: "Who is playing?",
  press: "Each of you, press a button on your device.",
  ready: "Press again to start.",
  lost: (device: string) => `${device} has dropped out.`,
  choices: (left: string, right: string, pads: boolean) =>
    `${left}, or ${right}, or ${pads ? "a gamepad, or click or touch a seat" : "click a seat"}.`,
  waiting: "Press a button",
  again: "Change seats",
  start: "Start",
  carryOn: "Carry on",
  arrows: "Arrows",
  keys: (moves: string, lay: string) => `${moves} + ${lay}`,
  withKeys: (label: string, keys: readonly string[]) =>
    keys.length > 0 ? `${label} (${keys.join("\u00a0or\u00a0")})` : label,
  mouse: "Mouse",
  touch: "Touch",
  pad: (index: number) => `Gamepad ${index + 1}`,
};

const FIRST_DUEL_STEPS: Record<Exclude<DuelTopic, "ahead" | "fire">, string> = {
  aheadAgain: "And another, ahead of the line. Loose pipe rusts, so join it up soon.",
  link: "Now close the gap. Every three pipes that you link up earn a charge.",
  charged: "Your gauge has a charge. Keep it for now: Drip is up to something.",
  block: "A rock is coming! Lay any piece on its mark to block it.",
  stars: "Blocked. Stars and crosses earn charges too, and each one adds more rocks.",
  flying: "Smashed, and your five rocks fly on at Drip.",
  landing: "Each rock that lands blocks a square, and shoves the water on.",
};

export const FIRST_DUEL = {
  title: TUTORIAL.duelTitle,
  detail: "Learn to duel, in half a minute",
  /** `lay` and `fire` say how, with the device in hand. */
  step(topic: DuelTopic, lay: string, fire: string): string {
    if (topic === "ahead") return `The first to leak loses. ${lay} to build ahead.`;
    return topic === "fire"
      ? `Three rocks! ${fire} to fire back: a shot smashes them on its way.`
      : FIRST_DUEL_STEPS[topic];
  },
  howToFire: (key: string) => (key ? `Press ${key}` : "Tap your gauge"),
  notYet: "Not yet: watch what happens.",
  fireNow: "This time, fire.",
  done: "Drip is out!",
  whatNext: "In earnest the water quickens, nothing waits for you, and two rounds win. A full gauge fires by itself.",
  play: "Duel Drip in earnest",
};
