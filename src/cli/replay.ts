import type { Command } from "commander";
import { readOpenedReplay } from "../formats/links/opened.ts";
import type { Replay } from "../game/replay.ts";
import type { Result } from "../game/rules.ts";
import { verifyReplay } from "../game/verify.ts";
import { counted, resultLine } from "../messages/figures.ts";
import { EXIT, Failure } from "./failure.ts";
import { textOf } from "./input.ts";
import { print, printJson } from "./output.ts";
import { ASCII, showInTerminal } from "./play.ts";

export function register(program: Command): void {
  program
    .command("replay")
    .description("show a recording, or recompute its result")
    .argument("[file]", "a replay, or a shared link or code of one; with none, or -, standard input")
    .option("--verify", "recompute the result, and exit with 1 if it is not the recorded one")
    .option("--json", "verify, and print {outcome, score}")
    .option(...ASCII)
    .action(show);
}

async function show(file = "-", flags: { verify?: boolean; json?: boolean; ascii?: boolean }): Promise<void> {
  const replay = readOpenedReplay(await textOf(file));
  if (!flags.verify && !flags.json) return showInTerminal({ kind: "replay", replay }, flags.ascii);

  const { result, matches } = verifyReplay(replay);
  if (flags.json) await printJson({ outcome: result.outcome, score: result.score });
  else await print(`${replay.title}: ${result.outcome}, ${resultLine(replay.mode, result, replay.assisted)}\n`);
  if (!matches) throw new Failure(`This replay does not match: ${difference(replay, result)}.`, EXIT.no);
}

function difference({ result: recorded }: Replay, result: Result): string {
  const [claimed, found] = [recorded, result].map(
    ({ outcome, score, ticks }) => `${outcome} with a score of ${score} after ${counted(ticks, "tick")}`,
  );
  return claimed === found ? "it goes on past the end of the run" : `it records ${claimed}, but plays out ${found}`;
}
