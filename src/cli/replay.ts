import type { Command } from "commander";
import { isStandard } from "../catalog/standard.ts";
import { readOpenedAttempt, readOpenedReplay } from "../formats/links/opened.ts";
import { FormatError, quote } from "../formats/parsing/error.ts";
import { rulesOf } from "../game/families.ts";
import { verifyReplay } from "../game/match.ts";
import { momentsOf } from "../game/moments.ts";
import { isAssisted, type Replay } from "../game/replay.ts";
import { reviewOf } from "../game/review.ts";
import type { Result } from "../game/rules.ts";
import { counted, resultLine } from "../messages/figures.ts";
import { momentText, momentTitle, REPLAY, REVIEW, reviewRows } from "../messages/replay.ts";
import { secondsOf } from "../pipes/ticks.ts";
import { EXIT, Failure, failureOf } from "./failure.ts";
import { textOf } from "./input.ts";
import { ASCII } from "./options.ts";
import { Driver, print, printJson, remark } from "./output.ts";
import { showInTerminal } from "./play.ts";

interface Flags {
  verify?: boolean;
  review?: boolean;
  json?: boolean;
  ascii?: boolean;
}

export function register(program: Command): void {
  program
    .command("replay")
    .description("show a recording, recompute its result, or review it")
    .argument("[files...]", "replays, or shared links or codes of them; with none, or -, standard input")
    .option("--verify", "recompute each result, and exit with 1 if any is not the recorded one")
    .option("--review", "give the figures of a laying game, and the moments that mattered")
    .option(
      "--json",
      "verify, and print {outcome, score, title, seconds, assisted, standard} for each; " +
        "with --review, {piecesPerMinute, waste, moments}",
    )
    .option(...ASCII)
    .action(replay);
}

async function replay(given: string[], flags: Flags): Promise<void> {
  const files = given.length > 0 ? given : ["-"];
  if (flags.verify && flags.review) throw new Failure("Give --verify or --review, not both.");
  if (!flags.review && (flags.verify || flags.json)) return verifyAll(files, flags.json);
  if (files.length > 1) throw new Failure("Only --verify takes more than one replay.");
  const replay = readOpenedReplay(await textOf(files[0]));
  return flags.review ? review(replay, flags.json) : showInTerminal({ kind: "replay", replay }, flags.ascii);
}

/** Each file gets its answer in turn, whatever is wrong with one before it. */
async function verifyAll(files: readonly string[], json = false): Promise<void> {
  for (const file of files) {
    try {
      await verify(readOpenedAttempt(await textOf(file)), json);
    } catch (error) {
      if (files.length === 1 || !(error instanceof Failure || error instanceof FormatError)) throw error;
      const { message, status } = failureOf(error);
      if (json && status !== EXIT.no) await printJson({ error: message });
      remark(`error: ${quote(file)}: ${message}`);
      process.exitCode = Math.max(Number(process.exitCode ?? 0), status);
    }
  }
}

async function verify({ replay, name }: { replay: Replay; name?: string }, json: boolean): Promise<void> {
  const { result, matches } = verifyReplay(replay);
  const { title, mode } = replay;
  const [assisted, standard] = [isAssisted(replay), isStandard(replay)];
  const seconds = Math.round(100 * secondsOf(result.ticks)) / 100;
  if (json) await printJson({ outcome: result.outcome, score: result.score, title, seconds, assisted, standard, name });
  else {
    const line = `${title}${name ? `, by ${name}` : ""}: ${result.outcome}, ${resultLine(mode, result, assisted)}`;
    await print(`${line}${standard ? "" : `. ${REPLAY.edited}`}\n`);
  }
  if (!matches) throw new Failure(`This replay does not match: ${difference(replay, result)}.`, EXIT.no);
}

async function review(replay: Replay, json = false): Promise<void> {
  if (!rulesOf(replay.mode).deals)
    throw new Failure(`A review is of pipe laid ahead of water, and this is ${replay.mode}.`);
  const driver = new Driver("Reviewing", 2);
  const figures = driver.run(reviewOf(replay, 0));
  const moments = driver.run(momentsOf(replay, figures));
  if (json) {
    const [piecesPerMinute, waste] = [figures.piecesPerMinute, figures.waste].map((figure) =>
      Number(figure.toFixed(3)),
    );
    return printJson({
      piecesPerMinute,
      waste,
      moments: moments.map((moment) => ({ tick: moment.tick, text: momentText(moment) })),
    });
  }
  const most = Math.max(1, ...figures.leads);
  const lines = [
    replay.title,
    ...reviewRows(figures).map(([label, value]) => `${label}: ${value}`),
    `${REVIEW.lead}, up to ${most}: ${figures.leads.map((lead) => " ▁▂▃▄▅▆▇█"[Math.ceil((8 * lead) / most)]).join("")}`,
    "",
    ...(moments.length > 0 ? moments.map((moment) => `${momentTitle(moment)}. ${momentText(moment)}`) : [REVIEW.none]),
  ];
  return print(`${lines.join("\n")}\n`);
}

function difference({ result: recorded }: Replay, result: Result): string {
  const [claimed, found] = [recorded, result].map(
    ({ outcome, score, ticks }) => `${outcome} with a score of ${score} after ${counted(ticks, "tick")}`,
  );
  return claimed === found ? "it goes on past the end of the run" : `it records ${claimed}, but plays out ${found}`;
}
