import type { Command } from "commander";
import { nthSeed, requestFor } from "../catalog/boards.ts";
import { boardFor } from "../catalog/making.ts";
import { checkHolds, dividerOf } from "../formats/boards/boards.ts";
import { GENERATED_MODES, readOptions } from "../formats/links/options.ts";
import { MOST_BOARDS } from "../formats/parsing/limits.ts";
import { readAddress, readChoice, readWhole } from "../formats/parsing/value.ts";
import { OUTPUTS, readOutput, writeAs } from "../library/output.ts";
import { sizeName } from "../messages/figures.ts";
import { Sheets } from "../messages/sheets.ts";
import { Failure } from "./failure.ts";
import { withPuzzleOptions } from "./options.ts";
import { Driver, print, remark } from "./output.ts";

type Flags = { count: string; to: string; publicUrl?: string } & Record<string, string | boolean | undefined>;

export function register(program: Command): void {
  const command = program
    .command("generate")
    .description("print new boards")
    .argument("<mode>", GENERATED_MODES.join(", "))
    .option("--seed <text>", "the same seed gives the same boards (default: a random one)")
    .option("--count <number>", "how many boards", "1")
    .option("--level <number>", "Rush: the level (default: 1)")
    .option("--queues <1|2>", "Rush: one queue, or two for Expert")
    .option("--size <WxH>", "a puzzle's size (default: 7x7, and 20x10 for Tap)");
  withPuzzleOptions(command)
    .option("--to <format>", OUTPUTS.join(", "), "text")
    .option("--public-url <url>", "with --to svg: print sheets on which a QR code opens each board there")
    .action(generate);
}

async function generate(name: string, flags: Flags): Promise<void> {
  const mode = readChoice({ name: "the mode", text: name }, GENERATED_MODES);
  const count = readWhole({ name: "--count", text: flags.count }, 1, MOST_BOARDS);
  const format = readOutput("--to", flags.to);
  const address = flags.publicUrl && readAddress({ name: "--public-url", text: flags.publicUrl });
  if (address && format !== "svg") throw new Failure("--public-url is for the QR codes on sheets. Add --to svg.");
  const { seed = Math.random().toString(36).slice(2, 10), ...options } = readOptions(mode, flags, "generate");
  // An easy wrapping board needs a few walls, and hexapipes has none.
  if (options.wrap && format === "hexapipes") options.difficulty ??= "medium";
  checkHolds(format === "svg" ? "text" : format, mode, {
    tiling: options.grid,
    walls: Boolean(options.walls),
    wrapping: options.wrap,
    holes: Boolean(options.outline),
  });

  const driver = new Driver("Generating", count);
  const sheets = format === "svg" && (count > 1 || address) ? new Sheets({ address }) : undefined;
  const given = new Set([options.difficulty]);
  for (let number = 1; number <= count; number++) {
    const asked = requestFor(mode, nthSeed(seed, number), options);
    const { board, request } = driver.run(boardFor(asked));
    const divider = number > 1 && format !== "svg" ? dividerOf(format) : "";
    await print(sheets ? sheets.add(board) : divider + writeAs(board, format));
    if (!options.difficulty || given.has(request.difficulty)) continue;
    given.add(request.difficulty);
    remark(
      `No ${options.difficulty} board was found at ${sizeName(board.grid)}. The nearest is ${request.difficulty}.`,
    );
  }
  if (sheets) await print(sheets.end());
  if (flags.seed === undefined && process.stdout.isTTY) remark(`The seed was ${seed}.`);
}
