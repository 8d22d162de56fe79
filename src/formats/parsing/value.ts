import { secondsOf, ticksOf } from "../../pipes/ticks.ts";
import { expected, oneOf, type TextPlace } from "./error.ts";

/** Something a person has typed as the value of `name`: in a header, which has a place, or in an option or a link. */
export interface Value {
  readonly name: string;
  readonly text: string;
  readonly place?: TextPlace;
}

export function refuse({ name, text, place }: Value, wanted: string): never {
  throw expected(`${name} to be ${wanted}`, text, place);
}

/** A decimal point or comma, and no sign or exponent. Anything else is NaN, which is in no range. */
function decimalOf(text: string): number {
  return /^(\d+([.,]\d*)?|[.,]\d+)$/.test(text) ? Number(text.replace(",", ".")) : Number.NaN;
}

export function readNumber(value: Value, least: number, most: number): number {
  const number = decimalOf(value.text.trim());
  return number >= least && number <= most ? number : refuse(value, `a number from ${least} to ${most}`);
}

export function readWhole(value: Value, least: number, most: number): number {
  // "10.0" is ten, but "1,000" might be one or a thousand.
  const number = Number(/^(\d+)([.,]00?)?$/.exec(value.text.trim())?.[1]);
  return number >= least && number <= most ? number : refuse(value, `a whole number from ${least} to ${most}`);
}

/** Reads seconds, with or without the unit, as ticks. */
export function readTicks(value: Value, least: number, most: number): number {
  const seconds = decimalOf(value.text.replace(/ ?s(ec(ond)?s?)?$/i, ""));
  return seconds >= least && seconds <= most ? ticksOf(seconds) : refuse(value, `from ${least} to ${most} seconds`);
}

/** The shortest number of seconds that reads back as these ticks. */
export function writeTicks(ticks: number): string {
  const roundings = [0, 1, 2, 3].map((digits) => secondsOf(ticks).toFixed(digits));
  return roundings.find((seconds) => ticksOf(Number(seconds)) === ticks) as string;
}

export function readChoice<Choice extends string>(value: Value, choices: readonly Choice[]): Choice {
  const typed = value.text.trim().toLowerCase();
  return choices.find((choice) => choice === typed) ?? refuse(value, oneOf(choices));
}

export function readYes(value: Value): boolean {
  const typed = value.text.trim();
  if (/^(yes|true|on|1)$/i.test(typed)) return true;
  return /^(no|false|off|0)$/i.test(typed) ? false : refuse(value, "yes or no");
}

/** The address of a copy of the game. One that is typed without its scheme is taken to be https. */
export function readAddress(value: Value): string {
  const typed = value.text.trim();
  const address = /^[a-z]+:\/\//i.test(typed) ? typed : `https://${typed}`;
  return /^https?:\/\/[^\s/#]+\S*$/i.test(address) ? address : refuse(value, "a web address");
}
