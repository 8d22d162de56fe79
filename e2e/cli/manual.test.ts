import { execSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readBoards } from "../../src/formats/boards/boards.ts";
import { CLI, spillway } from "./spillway.ts";

const DOCS = new URL("../../docs/", import.meta.url);
const page = (name) => readFileSync(new URL(name, DOCS), "utf8");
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

test("every link in the manual leads to a file, and to a heading that it has", () => {
  const pages = ["../README.md", "../CHANGELOG.md", ...readdirSync(DOCS).filter((name) => name.endsWith(".md"))];
  const links = pages.flatMap((name) =>
    [...page(name).matchAll(/\]\(([^):]+)\)/g)].map(([, link]) => new URL(link, new URL(name, DOCS))),
  );
  const anchorsOf = (file) =>
    readFileSync(file, "utf8")
      .toLowerCase()
      .match(/(?<=^#+ ).*/gm)
      .map((heading) => `#${heading.replace(/[^\w -]/g, "").replaceAll(" ", "-")}`);
  const broken = links.filter((link) => !existsSync(link) || (link.hash && !anchorsOf(link).includes(link.hash)));
  expect(links).not.toEqual([]);
  expect(broken.map(String)).toEqual([]);
});
