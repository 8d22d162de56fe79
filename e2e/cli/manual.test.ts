import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readBoards } from "../../src/formats/boards/boards.ts";
import { CLI, spillway } from "./spillway.ts";

const page = (name) => readFileSync(new URL(`../../docs/${name}`, import.meta.url), "utf8");
const manual = page("commands.md");
const blocks = (text, kind) => [...text.matchAll(new RegExp(`\`\`\`${kind}\n([^\`]*)`, "g"))].map(([, block]) => block);

test("each command that the manual shows prints what it says", () => {
  const examples = blocks(manual, "console").flatMap((block) => [...block.matchAll(/^\$ (.*)\n((?:[^$].*\n)*)/gm)]);
  expect(examples).not.toEqual([]);
  for (const [, line, printed] of examples) {
    expect(execSync(line.replace("spillway", `"${process.execPath}" "${CLI}"`), { encoding: "utf8" })).toBe(printed);
  }
});

test("the boards that it shows can be read, and those said to be one board are", () => {
  const examples = blocks(page("formats.md"), "text").map(readBoards);
  const theirs = examples.pop();
  expect(examples.flat().map(({ board }) => board.mode)).toEqual(["rush", "net", "route", "net"]);
  expect(theirs).toEqual(["id", "hexapipes", "ist"].map((format) => ({ format, board: theirs[0].board })));
});

test("it names every command, and the page that it links to names every option", () => {
  const help = (...command) => spillway([...command, "--help"]).stdout;
  const commands = help().match(/(?<=^ {2})(?!help)[a-z]+/gm);
  expect(commands).toContain("solve");
  for (const command of commands) {
    const [, elsewhere] = new RegExp(`^\\| \\[\`spillway ${command}\\b.*?\`\\]\\(([a-z.]*)`, "m").exec(manual);
    if (!elsewhere) expect(manual).toContain(`\n## ${command}\n`);
    const described = manual + (elsewhere && page(elsewhere));
    for (const option of help(command).match(/--[a-z-]+/g)) expect(described).toContain(option);
  }
});
