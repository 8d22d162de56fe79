// npm test: installs and builds what it needs, then runs every check, or only those named: npm test -- lint unit
import { spawn } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { ROOT, stop } from "../setup/programs.js";
import { build, installPackages } from "../setup/ready.js";
import { CHECKS } from "./list.js";

/** The long checks have workers of their own, but often wait. Three at once keep two cores busy to the end. */
const AT_ONCE = Math.max(3, availableParallelism() / 2);

/** Runs one check in a process of its own, and prints all that it said in one piece. */
async function passesApart(name) {
  const began = Date.now();
  const child = spawn(process.execPath, ["scripts/checks/one.js", name], { stdio: ["ignore", "pipe", "pipe"] });
  const said = [];
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => said.push(chunk));
  const [status] = await once(child, "close");
  const verdict = `${status === 0 ? "passed" : "FAILED"} in ${Math.round((Date.now() - began) / 1000)} s`;
  console.log(`\n== ${name} ${verdict}\n${Buffer.concat(said).toString().trim()}`.trimEnd());
  return status === 0;
}

async function failuresAmong(names) {
  if (names.length === 1) return (await CHECKS[names[0]].passes()) ? [] : names;
  console.log(`Running ${names.join(", ")}. Each reports when it ends.`);
  const [waiting, failed] = [[...names], []];
  const work = async () => {
    for (let name = waiting.shift(); name; name = waiting.shift()) if (!(await passesApart(name))) failed.push(name);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return failed;
}

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(CHECKS, name));
if (unknown) stop(`There is no check called ${unknown}. Choose from: ${Object.keys(CHECKS).join(" ")}`);
const names = Object.keys(CHECKS).filter((name) => asked.length === 0 || asked.includes(name));

process.chdir(ROOT);
installPackages();
build([...new Set(names.flatMap((name) => CHECKS[name].built ?? []))]);
for (const name of names) CHECKS[name].needs?.();
const failed = await failuresAmong(names);
if (failed.length > 0) stop(`\nFailed. To run these again: npm test -- ${failed.join(" ")}`);
console.log("\nAll passed.");
