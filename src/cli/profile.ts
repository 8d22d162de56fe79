import { writeFileSync } from "node:fs";
import type { Command } from "commander";
import { isSave } from "../formats/saves/document.ts";
import { counted } from "../messages/figures.ts";
import { REFUSALS, TROUBLES } from "../messages/troubles.ts";
import { Profile } from "../profile/profile.ts";
import { fileStore, saveFolder } from "../terminal/files.ts";
import { Failure, reasonOf } from "./failure.ts";
import { readInput } from "./input.ts";
import { print, remark } from "./output.ts";

export function register(program: Command): void {
  const profile = program.command("profile").description("export or import your settings, results and games");
  profile
    .command("export")
    .description("write the whole profile as one file, which either face imports")
    .argument("[file]", "where to write it; with none, or -, standard output")
    .action(exportProfile);
  profile
    .command("import")
    .description("merge a profile into this one, keeping the better of each result")
    .argument("[file]", "an exported profile; with none, or -, standard input")
    .action(importProfile);
  profile
    .command("path")
    .description("print the folder that holds the saves")
    .action(() => print(`${saveFolder()}\n`));
}

function openProfile(): Profile {
  const world = { now: Date.now, unique: () => crypto.randomUUID().replaceAll("-", "") };
  return new Profile(fileStore(), world, (trouble) => {
    if (trouble !== "full" && trouble !== "denied") return remark(TROUBLES[trouble]);
    throw new Failure(`Cannot use the saves in ${saveFolder()}: the storage is ${REFUSALS[trouble]}.`);
  });
}

async function exportProfile(file = "-"): Promise<void> {
  const text = openProfile().export();
  if (file === "-") return print(text);
  try {
    writeFileSync(file, text);
  } catch (error) {
    throw new Failure(`Cannot write "${file}": ${reasonOf(error)}.`);
  }
}

async function importProfile(file?: string): Promise<void> {
  const text = await readInput(file);
  if (!isSave(text))
    throw new Failure('This is not a profile. "spillway profile export" writes one, as does Games > Export.');
  const { bests, games } = openProfile().import(text);
  await print(`Merged ${counted(bests.length, "best")} and ${counted(games.length, "game")} into ${saveFolder()}\n`);
}
