import { once } from "node:events";
import { statSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { readNumber } from "../formats/parsing/value.ts";
import type { Player } from "../library/guest.ts";
import { TICKS_PER_SECOND } from "../pipes/ticks.ts";
import { Failure, reasonOf } from "./failure.ts";

/** Runs someone's module, with their own rights, and takes its default export. Each seat gets its own copy. */
export async function loadPlayer(file: string, seat = 0): Promise<Player> {
  let module: { default?: unknown };
  try {
    // Node's own complaint about a missing module would name this program's files.
    if (statSync(file).isDirectory()) throw { code: "EISDIR" };
    const loaded = import(`${pathToFileURL(resolve(file)).href}${seat > 0 ? `?seat=${seat}` : ""}`);
    // With nothing left to wait for, Node would end as if all were well.
    const stalled = once(process, "beforeExit").then(() => Promise.reject(new Error("it awaits what never comes")));
    module = await Promise.race([loaded, stalled]);
  } catch (error) {
    const reason = reasonOf(error).split("\n")[0].replace(/\.$/, "");
    const advice = /^Unexpected token 'export'|outside a module/.test(reason) ? "\nEnd its name in .mjs." : "";
    throw new Failure(`Cannot load the player "${file}": ${reason}.${advice}`);
  }
  if (typeof module.default === "function") return module.default as Player;
  throw new Failure(`"${file}" holds no player. Expected: export default (game) => command`);
}

export function readRate(name: string, text: string): number {
  return readNumber({ name, text }, 0.01, TICKS_PER_SECOND);
}
