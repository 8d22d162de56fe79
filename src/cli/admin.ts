import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Command } from "commander";
import { quote } from "../formats/parsing/error.ts";
import { printable } from "../formats/parsing/text.ts";
import { playerName } from "../formats/saves/challenge.ts";
import { isPostgres } from "../server/settings.ts";
import type { Database } from "../server/store/schema.ts";
import { EXIT, Failure } from "./failure.ts";
import { databaseOption, readDatabase, shownLocation, whyUnreachable } from "./hosting.ts";
import { print, printJson } from "./output.ts";

type Store = typeof import("../server/store/operator.ts");
type Task = (store: Store, db: Database, command: Command) => Promise<void>;

export function register(program: Command): void {
  const admin = program.command("admin").description("look after a server's players, results and database");
  const add = (usage: string, description: string, task: Task) =>
    admin
      .command(usage)
      .description(description)
      .addOption(databaseOption())
      .action((...args) => run(task, args.at(-1)));
  add("players [text]", "list the players, or those whose names hold this text", players).option(
    "--json",
    "print {player, name, barred} for each",
  );
  add("rename <player> <name>", "give a player a name that they cannot change", rename);
  add("bar <player>", "keep a player out of rooms, and take them off the tables", barring(true));
  add("unbar <player>", "let a player back in", barring(false));
  add("remove <game>", "remove a Daily's result, or a game and what it did to ratings", remove);
  add("backup <file>", "copy the embedded database, even while the server runs", backup);
  add("move <url>", "copy the embedded database into an empty PostgreSQL one", move);
}

async function run(task: Task, command: Command): Promise<void> {
  const location = readDatabase(command.opts().database);
  if (!isPostgres(location) && !existsSync(location)) {
    throw new Failure(`There is no database at "${location}". Name the server's with --database.`);
  }
  const store = await import("../server/store/operator.ts");
  await using(store, location, (db) => task(store, db, command));
}

async function using(store: Store, location: string, work: (db: Database) => Promise<void>): Promise<void> {
  const db = await store.openDatabase(location).catch((error) => {
    throw new Failure(`Cannot open the database ${shownLocation(location)}: ${whyUnreachable(error)}.`);
  });
  await work(db).finally(() => db.destroy());
}

const players: Task = async (store, db, command) => {
  for (const { id, name, barred } of await store.findPlayers(db, command.args[0] ?? "")) {
    if (command.opts().json) await printJson({ player: id, name, barred: barred === 1 });
    else await print(`${id}  ${printable(name)}${barred ? "  (barred)" : ""}\n`);
  }
};

/** The one player who has this id or this very name. */
async function playerCalled(store: Store, db: Database, text: string): Promise<{ id: string; name: string }> {
  const found = (await store.findPlayers(db, text)).filter(({ id, name }) => id === text || name === text);
  const withId = found.find(({ id }) => id === text);
  if (withId || found.length === 1) return withId ?? found[0];
  const problem = found.length === 0 ? "No player is" : `${found.length} players are`;
  throw new Failure(`${problem} called ${quote(text)}. "spillway admin players" lists their ids.`, EXIT.no);
}

const rename: Task = async (store, db, { args: [who, typed] }) => {
  const name = playerName(typed);
  if (name === "") throw new Failure("The new name is empty.");
  const player = await playerCalled(store, db, who);
  await store.fixName(db, player.id, name);
  await print(`${quote(player.name)} is now ${quote(name)}.\n`);
};

function barring(barred: boolean): Task {
  return async (store, db, { args: [who] }) => {
    const player = await playerCalled(store, db, who);
    await store.setBarred(db, player.id, barred);
    await print(`${quote(player.name)} is ${barred ? "" : "no longer "}barred.\n`);
  };
}

const remove: Task = async (store, db, { args: [game] }) => {
  if (!(await store.removeResult(db, game))) throw new Failure(`There is no game ${quote(game)}.`, EXIT.no);
  await print("It has been removed.\n");
};

function needEmbedded(command: Command): void {
  if (!isPostgres(readDatabase(command.opts().database))) return;
  throw new Failure(`"${command.name()}" is for an embedded database. PostgreSQL has its own pg_dump.`);
}

const backup: Task = async (store, db, command) => {
  needEmbedded(command);
  const file = resolve(command.args[0]);
  await store.backUp(db, file).catch((error) => {
    throw new Failure(
      `Cannot write "${file}": ${error.code === "EEXIST" ? "it is there already" : whyUnreachable(error)}.`,
    );
  });
  await print(`The copy is ${printable(file)}\n`);
};

const move: Task = async (store, db, command) => {
  needEmbedded(command);
  const location = readDatabase(command.args[0]);
  if (!isPostgres(location)) throw new Failure("Give the postgres:// URL of the database to fill.");
  await using(store, location, async (target) => {
    const { players, games, dailies } = await store.copyDatabase(db, target).catch((error) => {
      throw new Failure(`Nothing was copied to ${shownLocation(location)}: ${whyUnreachable(error)}.`);
    });
    await print(`Copied. Players: ${players}. Games: ${games}. Dailies: ${dailies}. The file is as it was.\n`);
  });
};
