import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { CLI, fileOf, scratch, spillway } from "./spillway.ts";

const bytecode = readFileSync(join(dirname(CLI), "cli.cache"));

/** Says on standard error whether V8 took the bytecode that it was offered. */
const WITNESS = `
const vm = require("node:vm");
vm.Script = class extends vm.Script {
  constructor(...args) {
    super(...args);
    console.error({ undefined: "not offered", true: "refused", false: "taken" }[this.cachedDataRejected]);
  }
};`;

test.each([
  ["its own bytecode", bytecode, "taken"],
  ["none", undefined, "not offered"],
  ["bytecode cut short", bytecode.subarray(0, 5000), "not offered"],
  ["another build's or machine's", Buffer.concat([bytecode.subarray(0, -1), Buffer.from("x")]), "not offered"],
  ["bytecode that V8 will not take", Buffer.from(bytecode).fill(0, 4, 8), "refused"],
])("the command works with %s", (_, cache, fate) => {
  const cli = join(scratch(), "cli.js");
  copyFileSync(CLI, cli);
  if (cache) writeFileSync(join(dirname(cli), "cli.cache"), cache);
  const env = { NODE_OPTIONS: `--require "${fileOf(WITNESS, "witness.cjs")}"` };
  expect(spillway(["solve", "2x2:3333"], { cli, env })).toEqual({
    status: 0,
    stdout: "2x2:9c36\n",
    stderr: `${fate}\n`,
  });
});
