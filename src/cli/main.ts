import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { EXIT, failureOf } from "./failure.ts";
import { remark } from "./output.ts";

/** In the order that help lists them. Only the one that is asked for is loaded, to start quickly. */
const COMMANDS: Record<string, () => Promise<{ register(program: Command): void }>> = {
  play: () => import("./play.ts"),
  web: () => import("./web.ts"),
  serve: () => import("./serve.ts"),
  admin: () => import("./admin.ts"),
  flow: () => import("./flow.ts"),
  solve: () => import("./solve.ts"),
  generate: () => import("./generate.ts"),
  bot: () => import("./bot.ts"),
  tournament: () => import("./tournament.ts"),
  rate: () => import("./rate.ts"),
  replay: () => import("./replay.ts"),
  profile: () => import("./profile.ts"),
};

async function main(typed: string[]): Promise<void> {
  const program = new Command("spillway")
    .description("Lay pipe ahead of the water, or turn tiles until they join.")
    .version(version)
    .configureOutput({ outputError: remark })
    .exitOverride();
  const args = Object.hasOwn(COMMANDS, typed[0]) ? typed : (await import("./play.ts")).withDefaultCommand(typed);
  const needed = Object.hasOwn(COMMANDS, args[0]) ? [COMMANDS[args[0]]] : Object.values(COMMANDS);
  for (const load of needed) (await load()).register(program);
  await program.parseAsync(args, { from: "user" });
}

function fail(error: unknown): never {
  // Commander has already printed its help, its version or its complaint.
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : EXIT.badInput);
  // Whoever was reading has all they want, as with `| head`.
  if ((error as NodeJS.ErrnoException | undefined)?.code === "EPIPE") process.exit();
  const { message, status } = failureOf(error);
  remark(`error: ${message}`);
  process.exit(status);
}

process.on("uncaughtException", fail);
main(process.argv.slice(2)).catch(fail);
