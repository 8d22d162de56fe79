// How soon the terminal game shows, on a real pseudo-terminal, and what its frames cost.
import { SPILLWAY } from "../e2e/terminal/pty.ts";
import { Seat } from "../src/terminal/face.testing.ts";
import { median, report } from "./report.ts";
import { timeTo } from "./terminal-start.ts";

const RUNS = 15;
const FRAMES = 300;
const GAMES = { Rush: "mode=rush&seed=a", Tap: "mode=tap&seed=a", Net: "mode=net&seed=a" };

const starts = { "the menu": [], Rush: ["play", "rush"], Tap: ["play", "tap"], Net: ["play", "net"] };
for (const [name, args] of Object.entries(starts)) {
  const [bare, ours] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    bare.push(await timeTo([process.execPath, "-e", "0"], "ended"));
    ours.push(await timeTo([...SPILLWAY, ...args], "\x1b[?2026l"));
  }
  const figures = `${Math.round(median(ours))} ms, against ${Math.round(median(bare))}`;
  report(`First frame of ${name} (${figures})`, median(ours) / median(bare), "x node -e 0", { atMost: 3 });
}

for (const [width, height] of [
  [80, 24],
  [200, 60],
]) {
  for (const [name, game] of Object.entries(GAMES)) {
    const seat = await new Seat({ width, height }).open(game);
    // Well into a game: a line laid and the water running, or all but a few tiles turned right.
    if (name === "Rush") seat.player.layWell().press("enter");
    else while (seat.player.game.moves < Number(seat.player.stat("Par")) - 4) seat.player.press("hint");
    seat.face.frame();
    const sizes = [];
    const before = process.cpuUsage();
    for (let frame = 0; frame < FRAMES; frame++) {
      seat.player.host.pass(seat.face.idleFor);
      sizes.push(Buffer.byteLength(seat.face.frame()));
    }
    const { user, system } = process.cpuUsage(before);
    const where = `${name} at ${width}x${height} in true colour`;
    report(`${where}: median frame that changes`, median(sizes.filter(Boolean)), "bytes", { atMost: 1000 });
    report(`${where}: processor time a frame`, (user + system) / 1000 / FRAMES, "ms", { atMost: 16 });
  }
}
