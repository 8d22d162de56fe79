import { expect, test } from "vitest";
import { readReplay } from "../../formats/saves/replay.ts";
import { Player } from "../app.testing.ts";

const finished = (own) => new Player(own).start("mode=rush&seed=abc").layWell(200).letRun();
const fragmentOf = ({ host }) => new URL(host.clipboard).hash;

test("a shared board opens in a fresh profile with the same pieces, and counts towards no record", () => {
  const friend = new Player().start(fragmentOf(finished().pick("Share", "This board")));
  expect(friend.game).toEqual(new Player().start("mode=rush&seed=abc").game);
  expect(friend.layWell().letRun().menu.title).toBe("Level cleared");
  expect(friend.app.profile.bests()).toEqual([]);
});

test("a shared replay plays in a fresh profile to the same end", () => {
  const player = finished().pick("Share", "The replay");
  expect(player.menu).toMatchObject({ title: "Link copied", copyable: player.host.clipboard });
  expect(new Player().start(fragmentOf(player)).wait(60_000).app.scene.game).toEqual(player.game);
});

test("with no address, or a board too big for a link, it is a code or a file that the other face opens", () => {
  for (const [from, to, size] of [
    ["terminal", "web", 5],
    ["web", "terminal", 80],
  ]) {
    const player = new Player({ face: from }).start(`mode=net&size=${size}&seed=a`).press("pause");
    expect(player.pick("Share", "This board", "Save as a file").menu.title).toBe(
      from === "web" ? "Code copied" : "Your code",
    );
    for (const text of [player.host.clipboard, player.host.files.get("spillway-code.txt")]) {
      expect(new Player({ face: to }).open(text).game.board.tiles).toEqual(player.game.board.tiles);
    }
  }
});

test("a damaged link says so and offers the menu", () => {
  const friend = new Player().start(fragmentOf(finished().pick("Share", "The replay")).slice(0, -12));
  expect(friend.menu.text).toEqual(["This link or code is damaged: it is cut short."]);
  expect(friend.pick("Main menu").menu.kind).toBe("home");
});

test("a level that cannot be won as drawn says why before it starts", () => {
  const player = new Player().open(">#.\n...");
  expect(player.menu).toMatchObject({ title: "This level cannot be won", text: [expect.stringMatching(/walled in/)] });
  expect(player.wait(5000).pick("Play it anyway").game.tick).toBe(0);
});

test("Save writes the replay, from the result and from the lists, or says why it could not", () => {
  const player = new Player().start("mode=tap&seed=a&size=4x4").solve().pick("Save");
  const saved = ({ host }) => readReplay(host.files.get("spillway-replay.json"));
  expect(saved(player)).toEqual(player.replay);
  for (const list of [
    ["Games", "Recent", "Tap 4x4, easy"],
    ["Records", "Tap 4x4, easy", "1. 0:00.0"],
  ]) {
    expect(saved(player.another().pick(...list, "Save"))).toEqual(player.replay);
  }
  player.host.saveFile = () => {
    throw new Error("the disk is full");
  };
  expect(player.pick("Save").app.notice).toBe("Could not save spillway-replay.json: the disk is full");
});
