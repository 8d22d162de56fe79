import { expect } from "@playwright/test";
import { crossesOnly } from "../../src/app/play/versus.testing.ts";
import { readBoard } from "../../src/formats/boards/boards.ts";
import { packOf } from "../../src/formats/boards/pack.ts";
import { writeCode } from "../../src/formats/links/link.ts";
import { MOST_NAME } from "../../src/formats/saves/challenge.ts";
import { playLevel } from "../../src/game/programs.testing.ts";
import { hurry } from "../../src/laying/player.ts";
import { rushLevel } from "../../src/laying/rush.ts";
import { drop } from "./hands.ts";
import { campaignPlan, netPlan, rushPlan, tapPlan, win } from "./plans.ts";
import type { Player } from "./player.ts";

/** Goes to every kind of screen, with the wordiest things that it can show, and calls `look` at each. */
export async function tour(player: Player, look: (screen: string) => Promise<void>) {
  const stop = async (screen: string, words: string) => {
    await expect(player.screen).toContainText(words);
    await player.wait(20);
    await look(screen);
  };
  await player.open();
  await stop("the first title screen", "Lay pipe");
  await layingScreens(player, stop);
  await turningScreens(player, stop);
  await menus(player, stop);
  await editorScreens(player, stop);
  await twoPlayerScreens(player, stop);
  await sentScreens(player, stop);
}

async function twoPlayerScreens(player: Player, stop) {
  await player.open(writeCode({ board: readBoard(crossesOnly("mode: duel", 3)), deal: 1 }));
  await player.press("w");
  await stop("joining", "Who is playing?");
  await player.press("ArrowUp", "Space");
  await player.wait(2000);
  await stop("a duel", "Player 2");
  for (const round of ["Round 2", "Watch"]) {
    await player.press("Space");
    await player.waitFor(player.page.getByText(round).first());
  }
  await stop("a duel's result", "Rematch");
  await player.open("mode=rush&players=against&seed=abc");
  await player.press("w", "ArrowUp", "Space");
  await stop("one board for two", "Player 2");
}

/** What a friend's link opens. */
async function sentScreens(player: Player, stop) {
  const levels = [1, 4, 7, 9, 12].map((number) => rushLevel("abc", number));
  const attempt = { name: "W".repeat(MOST_NAME), replay: playLevel(levels[0], { next: hurry }, "abc").replay() };
  await player.open(writeCode({ challenge: { attempt } }));
  await stop("a challenge", "challenges you");
  await player.choose("Race");
  await stop("a race", attempt.name);
  await player.open(writeCode({ pack: packOf("Backwaters", levels) }));
  await stop("a pack's map", "Backwaters");
}

async function editorScreens(player: Player, stop) {
  await player.open("mode=editor");
  await player.choose("Text");
  await player.page.getByRole("textbox").fill(">#.");
  await player.waitFor(player.page.getByText("It cannot be won"));
  await player.choose("Numbers");
  await stop("the editor", "Pipes to fill");
  await player.choose("Text");
  await player.page.getByRole("textbox").fill(">?.");
  await stop("an error in the editor's text", "Line 1, column 2");
}

async function layingScreens(player: Player, stop) {
  await player.open("mode=rush&seed=lost");
  await stop("Rush with its first prompt", "on the mark");
  await player.press("i");
  await player.choose("Show me", "Masks");
  await stop("How it works", "mask & entry");
  await player.press("i", "h", "Enter", "Enter");
  await stop("running water with the coach", "The coach");
  await player.press("r");
  await stop("a question", "Restart?");
  await player.press("n");
  await player.result("Game over");
  await stop("game over", "Play again");
  await win(player, rushPlan());
  await stop("a level's tally", "Next level");
  await player.open("mode=rush&seed=abc&queues=2");
  await stop("two queues", "other queue");
  await player.open("mode=campaign&level=36&seed=abc");
  await stop("the last Campaign level", "Release");
  await win(player, campaignPlan());
  await stop("a Campaign result", "Try again");
  await player.choose("Watch");
  await stop("a laying replay", "Replay ×1");
  await player.choose("Close", "Map");
  await stop("the map", "of 108 stars");
}

async function turningScreens(player: Player, stop) {
  await player.open("mode=route&seed=abc&difficulty=hard");
  await player.choose("Hint");
  await stop("Route", "Route 7x7");
  await player.open("mode=tap&seed=abc");
  await stop("Tap", "Tap 20x10");
  await player.open("mode=net&seed=abc&size=40x40&wrap=yes&walls=0.1&difficulty=hard");
  await player.press("ArrowRight", "f");
  await player.choose("Lock", "Hint");
  await stop("a big wrapping Net with a hint", "Turn it");
  await player.choose("Pause");
  await stop("the pause", "Show the solution");
  await player.choose("Help");
  await stop("Net's help", "How to play Net");
  await win(player, tapPlan("abc", { width: 4, height: 4 }));
  await stop("a solved puzzle", "New easy");
  await player.choose("Watch");
  await stop("a puzzle's replay", "Replay ×1");
  await player.press("?");
  await stop("the viewer's help", "Watching a replay");
  await player.choose("Back", "Close", "Share");
  await stop("Share", "For a friend");
  await player.choose("This board", "Save as a file");
  await stop("a code, under a notice", "Saved spillway-code.txt");
  await player.wait(7000);
  await drop(player, "mode: campaign\ntarget: 3\n.>#..\n");
  await stop("a flawed level", "cannot be won");
  await player.open(netPlan().link);
  await drop(player, "x".repeat(200));
  await stop("a refusal", "That will not open");
  await player.choose("Main menu");
}

async function menus(player: Player, stop) {
  await stop("the title screen with a game to continue", "Continue");
  for (const [path, words] of [
    [["Rush"], "Expert"],
    [["Puzzles", "Tap"], "Difficulty"],
    [["Puzzles", "Net"], "Wrap"],
    [["Puzzles", "Net", "More"], "Walls"],
    [["Daily"], "Not played yet"],
    [["Settings"], "Game speed"],
    [["Help"], "How to play"],
    [["Games"], "Export"],
    [["Games", "Recent"], "points"],
    [["Games", "Recent", "Tap 4x4, easy"], "Watch"],
    [["More", "Records", "Tap 4x4, easy"], "Average of 5"],
    [["More", "Records", "Feats"], "Keystone"],
    [["Games", "Open or import"], "Choose a file"],
  ]) {
    await player.choose(...path);
    await stop(path.join(" > "), words);
    await player.press(...path.map(() => "Escape"));
  }
}
