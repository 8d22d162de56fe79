import type { DuelTopic } from "../catalog/first-duel.ts";

const STEPS: Record<Exclude<DuelTopic, "ahead" | "fire">, string> = {
  aheadAgain: "And another, ahead of the line. Loose pipe rusts, so join it up soon.",
  link: "Now close the gap. Every three pipes that you link up earn a charge.",
  charged: "Your gauge has a charge. Keep it for now: Drip is up to something.",
  block: "A rock is coming! Lay any piece on its mark to block it.",
  stars: "Blocked. Stars and crosses earn charges too, and each one adds more rocks.",
  flying: "Smashed, and your five rocks fly on at Drip.",
  landing: "Each rock that lands blocks a square, and shoves the water on.",
};

export const FIRST_DUEL = {
  title: "First duel",
  detail: "Learn to duel, in half a minute",
  /** `lay` and `fire` say how, with the device in hand. */
  step(topic: DuelTopic, lay: string, fire: string): string {
    if (topic === "ahead") return `The first to leak loses. ${lay} to build ahead.`;
    return topic === "fire" ? `Three rocks! ${fire} to fire back: a shot smashes them on its way.` : STEPS[topic];
  },
  howToFire: (key: string) => (key ? `Press ${key}` : "Tap your gauge"),
  notYet: "Not yet: watch what happens.",
  fireNow: "This time, fire.",
  done: "Drip is out!",
  whatNext: "In earnest the water quickens, nothing waits for you, and two rounds win. A full gauge fires by itself.",
  play: "Duel Drip in earnest",
};
