import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { EXIT, failureOf } from "./failure.ts";
import { register as flow } from "./flow.ts";
import { register as generate } from "./generate.ts";
import { remark } from "./output.ts";
import { register as play, withDefaultCommand } from "./play.ts";
import { register as profile } from "./profile.ts";
import { register as replay } from "./replay.ts";
import { register as solve } from "./solve.ts";
import { register as web } from "./web.ts";

/** In the order that help lists them. */
const COMMANDS = [play, web, flow, solve, generate, replay, profile];

function fail(error: unknown): never {
  // Commander has already printed its help, its version or its complaint.
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : EXIT.badInput);
  // Whoever was reading has all they want, as with `| head`.
  if ((error as NodeJS.ErrnoException | undefined)?.code === "EPIPE") process.exit();
  const { message, status } = failureOf(error);
  remark(`error: ${message}`);
  process.exit(status);
}

const program = new Command("spillway")
  .description("Lay pipe ahead of the water, or turn tiles until they join.")
  .version(version)
  .configureOutput({ outputError: remark })
  .exitOverride();
for (const register of COMMANDS) register(program);

process.on("uncaughtException", fail);
program.parseAsync(withDefaultCommand(process.argv.slice(2)), { from: "user" }).catch(fail);
