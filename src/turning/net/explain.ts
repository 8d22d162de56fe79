import type { Square } from "../../pipes/grid.ts";
import { LOW } from "../../pipes/port.ts";
import type { Mask } from "../../pipes/side.ts";
import type { HintStep } from "../hint.ts";
import { type Case, caseFromGroups, casesAgainst, type Evidence, ruledOutBy } from "./cases.ts";
import type { Deduction, ReasoningTime } from "./history.ts";
import { AGREED, fitting, isSettled, type Ways, without } from "./ways.ts";

/** Less than the time between any two changes. */
const INSTANT = 1e-6;

/** Why a tile was settled, with each step that it rests on before it. */
export function explainNet(evidence: Evidence, settled: Deduction, shown = new Map<number, Mask>()): HintStep[] {
  const { sides } = evidence.history.notes.graph;
  /** By time: the changes that need a step, and the sides that it has to show. */
  const wanted = new Map<number, readonly [Deduction, Mask]>([[settled.time, [settled, sides[settled.square]]]]);
  const steps: { time: number; step: HintStep }[] = [];

  function add(time: number, finding: Finding, cases: readonly Case[]): void {
    const grouped = cases.flatMap(({ objection }) => objection.group ?? []);
    const involved = new Set(grouped.length > 0 ? grouped : cases.flatMap((one) => one.involved));
    involved.delete(finding.square);
    steps.push({ time, step: { ...finding, objections: cases.map((one) => one.objection), involved: [...involved] } });
    for (const [change, needed] of cases.flatMap((one) => one.needs)) want(change, needed);
    for (const { trial } of cases) if (trial) refute(trial);
  }

  function want(change: Deduction, needed: Mask): void {
    if (!(needed & ~(shown.get(change.time) ?? 0))) return;
    wanted.set(change.time, [change, needed | (wanted.get(change.time)?.[1] ?? 0)]);
  }

  function refute(trial: readonly Deduction[]): void {
    const end = { time: (trial.at(-1) as Deduction).time + 2 * INSTANT, trial };
    if (shown.has(end.time)) return;
    shown.set(end.time, 0);
    const [square, cases] = stuckIn(evidence, trial, end);
    want(trial[0], sides[trial[0].square]);
    add(end.time, { why: "stuck", square, open: 0, shut: 0 }, fewest(cases, evidence.history.everyWayOf(square)));
  }

  // The latest goes first, so that by a change's turn all that need it have said what they need.
  while (wanted.size > 0) {
    const [change, needed] = [...wanted.values()].reduce((one, other) => (one[0].time > other[0].time ? one : other));
    wanted.delete(change.time);
    const [finding, cases] = findingOf(evidence, change, needed | (shown.get(change.time) ?? 0));
    shown.set(change.time, finding.open | finding.shut);
    add(change.time, finding, cases);
  }
  return steps.sort((one, other) => one.time - other.time).map(({ step }) => step);
}

type Finding = Pick<HintStep, "why" | "square" | "open" | "shut">;

function findingOf(evidence: Evidence, change: Deduction, needed: Mask): [Finding, Case[]] {
  const { square, after, time, trial } = change;
  const found = (why: HintStep["why"], ways: Ways, sides: Mask) => ({
    why,
    square,
    open: AGREED[ways] & sides,
    shut: (AGREED[ways] >> 8) & sides,
  });
  if (change === trial?.[0]) return [found("suppose", after, LOW), []];
  const every = evidence.history.everyWayOf(square);
  const unwanted = without(every, fitting(every, needed, AGREED[after]));
  const cases = fewest(casesAgainst(evidence, square, { time: time + INSTANT, trial }), unwanted);
  const left = without(every, ruledOutBy(cases));
  const why = trial ? "forced" : "reasoned";
  return [left & LOW && isSettled(left) ? found(why, left, LOW) : found(why, after, needed), cases];
}

/** The tile that a trial leaves no way to lie, and the cases against it. */
function stuckIn(evidence: Evidence, trial: readonly Deduction[], end: ReasoningTime): [Square, Case[]] {
  const emptied = trial.find(({ after }) => !(after & LOW));
  if (emptied) return [emptied.square, casesAgainst(evidence, emptied.square, end)];
  // Otherwise the limbs that were forced have made a loop or an island.
  for (const { square } of trial.toReversed()) {
    const fault = caseFromGroups(evidence, square, evidence.history.limbsOf(square, end), end);
    if (fault) return [square, [...casesAgainst(evidence, square, end), fault]];
  }
  throw new Error("A trial that failed has no fault.");
}

/** Drops the cases that the others make needless, the later ones first. */
function fewest(cases: readonly Case[], unwanted: Ways): Case[] {
  return cases.reduceRight<Case[]>(
    (kept, one) => {
      const others = kept.filter((other) => other !== one);
      return without(unwanted, ruledOutBy(others)) & LOW ? kept : others;
    },
    [...cases],
  );
}
