import { expect, test } from "vitest";
import { isSolved } from "../../turning/water.ts";
import { Player } from "../app.testing.ts";

function withPrinter() {
  const [player, printed] = [new Player(), []];
  player.host.print = (printout) => printed.push(printout);
  return { player, printed };
}

test("a sheet has so many new puzzles as the menu is set, each with its answer", () => {
  const { player, printed } = withPrinter();
  player.app.profile.change({ netSize: { width: 4, height: 3 } });
  player.pick("Puzzles", "Net", "Print a sheet", "Puzzles", "Print").wait(1000);
  const [{ boards, answers }] = printed;
  expect(new Set(boards.map(({ tiles }) => tiles.join())).size).toBe(12);
  expect([
    boards[0].grid.width,
    boards.some((board) => isSolved(board)),
    answers.filter((answer) => isSolved(answer)).length,
  ]).toEqual([4, false, 12]);
  player.pick("Answers", "Print").wait(1000);
  expect(printed[1].answers).toEqual([]);
});

test("a pack prints its puzzles scrambled, and answers only them", () => {
  const { player, printed } = withPrinter();
  player.open("Pack: Two\n>..\n---\nmode: net\n╶┐\n╶┘");
  player.press("back").pick("Editor", "Two", "Print", "Print").wait(1000);
  const [{ title, boards, answers }] = printed;
  expect([title, isSolved(boards[1]), answers[0], isSolved(answers[1])]).toEqual(["Two", false, undefined, true]);
});

test("printing the puzzle in hand is help, by the game's Print or the browser's", () => {
  const { player, printed } = withPrinter();
  const { board } = player.start("mode=net&size=4").game;
  player.click(0).press("pause").pick("Share", "Print");
  expect([printed, player.replay.assisted]).toEqual([[{ boards: [board] }], true]);
  const other = new Player().start("mode=tap&size=4");
  expect([other.app.printInHand(), other.replay.assisted]).toEqual([{ boards: [other.game.board] }, true]);
});
