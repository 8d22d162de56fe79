import { expect, test } from "vitest";
import { CHAPTERS } from "../../catalog/chapters.ts";
import { notesAt, STEPS_A_BAR, stepLength, stepsIn, wordsOf } from "./arrangement.ts";
import { TUNES } from "./tunes.ts";

const whole = (tune, mood) => Array.from({ length: stepsIn(tune) }, (_, step) => notesAt(tune, step, mood)).flat();

test("each chapter has a tune and a lead of its own", () => {
  expect(new Set(TUNES.map(({ melody }) => melody)).size).toBe(CHAPTERS.length);
  expect(new Set(TUNES.map(({ lead }) => lead)).size).toBe(CHAPTERS.length);
});

test.each(TUNES)("the $lead tune has a full bar for each chord, in notes that can be played", (tune) => {
  const bars = tune.melody.split("|").map((bar) => wordsOf(bar.trim()).length);
  expect(bars).toEqual(wordsOf(tune.chords).map(() => STEPS_A_BAR));
  expect(wordsOf(tune.melody).filter((word) => !/^([A-G][#b]?[4-6]|[-.])$/.test(word))).toEqual([]);
  expect(whole(tune, "urgent").filter(({ pitch, length }) => !(pitch > 60 && pitch < 8000 && length > 0))).toEqual([]);
  expect(notesAt(tune, stepsIn(tune) + 2, "flowing")).toEqual(notesAt(tune, 2, "flowing"));
});

test.each(TUNES)("the $lead tune grows busier with the water, and quicker near the end", (tune) => {
  const [calm, flowing, urgent] = ["calm", "flowing", "urgent"].map((mood) => whole(tune, mood).length);
  expect(flowing).toBeGreaterThan(calm);
  expect(urgent).toBeGreaterThan(flowing);
  expect(stepLength(tune, "urgent")).toBeLessThan(stepLength(tune, "flowing"));
});

test("A4 is 440 hertz", () => {
  expect(notesAt(TUNES[1], 0, "calm")[0]).toMatchObject({ on: "banjo", pitch: 440 });
});
