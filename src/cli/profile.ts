import { existsSync, statSync } from "node:fs";
import type { Command } from "commander";
import { checkProfileLength } from "../formats/parsing/limits.ts";
import { isSave } from "../formats/saves/document.ts";
import { additionsLine } from "../messages/games.ts";
import { REFUSALS, TROUBLES } from "../messages/keeping.ts";
import type { StoreRefusal } from "../profile/entries.ts";
import { Profile } from "../profile/profile.ts";
import { fileStore } from "../terminal/files.ts";
import { saveFolder } from "../terminal/save-folder.ts";
import { Failure } from "./failure.ts";
import { readInput } from "./input.ts";
import { print, remark, writeOutput } from "./output.ts";

export function register(program: Command): void {
  const profile = program.command("profile").description("export or import your settings, results and games");
  profile
    .command("export")
    .description("write the whole profile as one file, which either face imports")
    .argument("[file]", "where to write it; with none, or -, standard output")
    .action(exportProfile);
  profile
    .command("import")
    .description("add a profile to this one, and say what it added")
    .argument("[file]", "an exported profile; with none, or -, standard input")
    .action(importProfile);
  profile
    .command("path")
    .description("print the folder that holds the saves")
    .action(() => print(`${saveFolder()}\n`));
}

function openProfile(): Profile {
  const surroundings = { now: Date.now, unique: () => crypto.randomUUID().replaceAll("-", "") };
  return new Profile(fileStore(), surroundings, (trouble) => {
    // A refusal is the command's own failure, if it matters: a full or read-only folder can still be exported.
    if (trouble !== "full" && trouble !== "denied") remark(TROUBLES[trouble]);
  });
}

function refused(refusal: StoreRefusal): Failure {
  return new Failure(`Cannot use the saves in ${saveFolder()}: the storage is ${REFUSALS[refusal]}.`);
}

async function exportProfile(file = "-"): Promise<void> {
  const profile = openProfile();
  const text = profile.export();
  if (!profile.readable) throw refused("denied");
  if (file === "-") return print(text);
  // On a new machine, "export" typed for "import" would wipe the one copy that there is.
  const size = existsSync(file) ? statSync(file).size : 0;
  if (profile.isNew && size > Buffer.byteLength(text))
    throw new Failure(`There are no games here, so "${file}" was left as it is. To read it, use "profile import".`);
  await writeOutput(file, text);
}

async function importProfile(file?: string): Promise<void> {
  const text = await readInput(file, checkProfileLength);
  if (!isSave(text))
    throw new Failure('This is not a profile. "spillway profile export" writes one, as does Games > Export.');
  const profile = openProfile();
  const imported = profile.import(text);
  if (profile.refusal) throw refused(profile.refusal);
  await print(`Imported into ${saveFolder()}\n${additionsLine(imported)}\n`);
}
