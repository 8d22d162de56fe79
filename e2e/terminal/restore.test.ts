import { readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { fileOf, scratch } from "../cli/spillway.ts";
import { SPILLWAY } from "./pty.ts";
import { started } from "./started.ts";

const expectModes = (pty, modes) => expect.poll(() => pty.terminal.modes).toMatchObject(modes);

/** A shell with job control, which has noted the terminal's modes and then started a game of Rush. */
async function playingInShell(nodeFlags = "") {
  const [NODE, CLI] = SPILLWAY;
  const pty = started(["sh", "-i"], { env: { ENV: "", NODE, CLI } });
  pty.type(`PS1="ready> "; modes=$(stty -g); echo mark$?\r`);
  await pty.until("mark0");
  pty.type(`"$NODE" ${nodeFlags} "$CLI" play rush\r`);
  await pty.until("Fuse");
  pty.type(" ");
  await pty.until(() => readdirSync(pty.folder).includes("saves"));
  await expectModes(pty, { mouseTrackingMode: "any", bracketedPasteMode: true });
  return pty;
}

/** Returns the status that the shell was left with. */
async function expectRestored(pty) {
  await pty.until(() => pty.terminal.buffer.active.type === "normal" && /ready>$/.test(pty.text.trim()));
  await expectModes(pty, { mouseTrackingMode: "none", bracketedPasteMode: false, wraparoundMode: true });
  expect(pty.output.lastIndexOf("\x1b[?25h")).toBeGreaterThan(pty.output.lastIndexOf("\x1b[?25l"));
  expect(pty.text).toContain("mark0");
  const mark = `m${pty.output.length}`;
  pty.type(`echo ${mark} $? $(test "$modes" = "$(stty -g)"; echo $?)\r`);
  const answer = new RegExp(`${mark} (\\d+) (\\d)`);
  await pty.until(answer);
  const [, status, modesDiffer] = answer.exec(pty.text);
  expect(modesDiffer).toBe("0");
  expect(pty.cell(...pty.find(`${mark} ${status}`))).toMatchObject({ ink: -1, paper: -1, bold: false });
  return Number(status);
}

test.each([
  ["Q, which asks first", (pty) => pty.type("qy"), 0],
  ["Ctrl-C", (pty) => pty.type("\x03"), 130],
  ["SIGTERM", (pty) => pty.signal("SIGTERM"), 143],
])("the terminal is restored after %s", async (_, end, status) => {
  const pty = await playingInShell();
  end(pty);
  expect(await expectRestored(pty)).toBe(status);
});

test("the terminal is restored after a crash, and the reason can be read", async () => {
  const fault = fileOf('process.on("SIGUSR2", () => { throw new Error("a burst main"); });', "fault.cjs");
  const pty = await playingInShell(`--require "${fault}"`);
  pty.signal("SIGUSR2");
  expect(await expectRestored(pty)).not.toBe(0);
  expect(pty.text).toContain("a burst main");
});

test("Ctrl-Z or SIGTSTP restores the terminal, and fg resumes paused at the window's new size", async () => {
  const pty = await playingInShell();
  for (const [stop, width] of [
    [() => pty.type("\x1a"), 100],
    [() => pty.signal("SIGTSTP"), 90],
  ]) {
    stop();
    await expectRestored(pty);
    pty.resize(width, 30);
    pty.type("fg\r");
    await pty.until(() => pty.text.includes("Paused") && pty.find("Paused")[0] === width / 2 - 3);
    await expectModes(pty, { mouseTrackingMode: "any" });
    pty.type("p");
    await pty.until("Fuse");
  }
});

test("with no shell to return to, Ctrl-Z only pauses", async () => {
  const pty = started([...SPILLWAY, "play", "rush"]);
  await pty.until("Fuse");
  pty.type("\x1a");
  await pty.until("Paused");
  pty.type("q");
  expect(await pty.exited).toBe(0);
});

test("closing the window ends the game and keeps it", async () => {
  const env = { SPILLWAY_HOME: scratch() };
  const first = started([...SPILLWAY, "play", "net"], { env });
  await first.until("Locked 0");
  first.type("f");
  await first.until("Locked 1");
  await first.close();
  expect(await first.exited).toBe(129);
  await started(SPILLWAY, { env }).until(/Continue:? +Net 7x7/);
});

test("a still screen writes nothing at all", async () => {
  const pty = started([...SPILLWAY, "play", "rush"]);
  await pty.until("Fuse");
  pty.type("p");
  await pty.until("Main menu");
  const { output } = pty;
  await sleep(1200);
  expect(pty.output).toBe(output);
});

test("Ctrl-L restores the picture, the mouse and the cursor after another program has reset the terminal", async () => {
  const pty = await playingInShell();
  await pty.write("\x1bc");
  await expectModes(pty, { mouseTrackingMode: "none" });
  const before = pty.output.length;
  pty.type("\x0c");
  await expectModes(pty, { mouseTrackingMode: "any", bracketedPasteMode: true, wraparoundMode: false });
  await pty.until("Fuse");
  expect(pty.output.slice(before)).toContain("\x1b[?25l");
});
