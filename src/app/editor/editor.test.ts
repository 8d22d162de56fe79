import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { campaignLevel } from "../../catalog/campaign.ts";
import { readBoard, writeBoard } from "../../formats/boards/boards.ts";
import { TILING_NAMES } from "../../pipes/tilings.ts";
import { Player } from "../app.testing.ts";
import { BLANKS } from "./blanks.ts";
import { fieldsOf } from "./fields.ts";

const SMALL = "mode: campaign\ntarget: 2\nfuse: 5\n>..\n...\n";

/** Someone in the editor, with this text typed. */
function editing(text, player = new Player()) {
  const { app } = player.start("mode=editor");
  const { editor } = app.screen;
  if (text) app.edit(() => editor.draft.type(text));
  const remedy = (label) => {
    app.edit(() => editor.apply(editor.remedies.find((offered) => offered.label === label)));
    return judged();
  };
  const judged = () => {
    while (!editor.judging.done) player.wait(100);
    return editor.judging.verdict;
  };
  return { player, app, editor, draft: editor.draft, judged, remedy };
}

test("a new level, and the manual's first example, score as the Campaign does", () => {
  const manual = readFileSync(new URL("../../../docs/levels.md", import.meta.url), "utf8");
  for (const text of [BLANKS.campaign, /```text\n([^`]*)/.exec(manual)[1]]) {
    expect(readBoard(text).tuning).toEqual(campaignLevel(1).tuning);
  }
});

describe("the picture and the text", () => {
  test("drawing by keys rewrites the text, a stroke is one step to undo, and typing redraws the picture", () => {
    const { player, app, draft } = editing(SMALL);
    player.press("stepOn", "right", "shiftRight", "shiftDown");
    expect(draft.text).toMatch(/>─┐\n\.\.│\n$/);
    expect(player.press("undo").app.screen.editor.draft.text).toBe(SMALL);
    expect(player.press("redo").app.scene.game.pieces[5].kind).toBe("fixed");
    app.edit(() => draft.type(">-+#"));
    expect(app.scene.game.pieces.map(({ mask }) => mask)).toEqual([2, 10, 15, 0]);
  });

  test("an error has its place, and costs neither the text nor the picture", () => {
    const { player, app, draft } = editing(SMALL);
    const broken = SMALL.replace(">..", ">?.");
    app.edit(() => draft.type(broken));
    expect([draft.error.line, draft.error.column, app.scene.game.pieces.length]).toEqual([4, 2, 6]);
    player.press("down", "use", "enter");
    expect([draft.text, app.screen.kind, app.notice]).toEqual([
      broken,
      "editor",
      expect.stringMatching(/has an error/),
    ]);
    expect(editing(undefined, player.wait(500).another()).draft.text).toBe(broken);
  });
});

describe("the verdict", () => {
  test("says why a level cannot be won", () => {
    expect(editing(">#.").judged()).toMatchObject({ kind: "flawed", flaw: { kind: "walledIn" } });
  });

  test("rates a level, draws the bot's line, and offers stars", () => {
    const { app, draft, judged, remedy } = editing(SMALL);
    const { games, line, stars } = judged();
    expect([games, app.scene.line, line.length >= 2]).toEqual([20, line, true]);
    remedy("Use these stars");
    expect(draft.board.stars).toEqual(stars);
  });

  test("marks the tiles that make a Net ambiguous, and mends them", () => {
    const { app, judged, remedy } = editing("mode: net\n╶┼");
    expect(judged().kind).toBe("unsolvable");
    app.edit((editor) => editor.draft.type("5x5:8686247dd4cdbc328fe215994"));
    const { kind, tiles } = judged();
    expect([kind, app.scene.mistakes, tiles.length < 25]).toEqual(["ambiguous", tiles, true]);
    expect(remedy("Mend it").kind).toBe("solvable");
  });

  test.each(TILING_NAMES)("a %s board is filled, scrambled and played", (name) => {
    const { player, app, editor, remedy } = editing("mode: net\n....\n....\n....\n....");
    const tiling = fieldsOf(editor.draft.board).find(({ label }) => label === "Tiling");
    app.edit(() => editor.set(tiling.set(TILING_NAMES.indexOf(name))));
    expect(remedy("Fill, easy")).toMatchObject({ kind: "solvable", par: 0, difficulty: "easy" });
    const { par } = remedy("Scramble");
    expect(player.press("enter").wait(100).stat("Par")).toBe(String(par));
  });
});

describe("a change of kind or tiling", () => {
  const choose = ({ app, editor, draft }, label, name) => {
    const field = fieldsOf(draft.board).find((each) => each.label === label);
    app.edit(() => editor.set(field.set(field.names.indexOf(name)), label));
  };
  const NET = "mode: net\n╶┐\n╶┘\n";

  test.each([
    [SMALL, "Kind", "Net board"],
    [NET, "Kind", "Tap board"],
    [NET, "Kind", "Rush level"],
    [NET, "Tiling", "Hexagonal"],
  ])("keeps %j as a level of its own, through a reload, when %s becomes %s", (text, label, name) => {
    const editor = editing(text);
    choose(editor, label, name);
    expect([editor.draft.page.index, editor.app.notice]).toEqual([1, expect.stringContaining("kept as level 1")]);
    expect(editing(undefined, editor.player.wait(500).another()).draft.page.levels).toEqual([text, editor.draft.text]);
  });

  test("adds no level where nothing is drawn, or where the drawing stays", () => {
    const editor = editing();
    for (const name of ["Tap board", "Net board"]) choose(editor, "Kind", name);
    choose(editor, "Tiling", "Cube");
    editor.app.edit(() => editor.draft.type(SMALL));
    choose(editor, "Kind", "Rush level");
    expect(editor.draft.page.levels).toEqual([expect.stringMatching(/^mode: rush.*>\.\./s)]);
  });
});

test.each([
  ["from the tap to the drain", [1, 4, 5, 8], 1, 2],
  ["backwards", [8, 5, 4, 1], 1, 2],
  ["between other columns, which they move to", [0, 3, 4, 7], 0, 1],
])("a route dragged on a Tap board %s is solved as drawn", (_, [first, ...rest], tap, drain) => {
  const { app, editor, draft, judged } = editing("mode: tap\ntap: 1\ndrain: 2\n...\n...\n...");
  app.edit(() => {
    editor.press(first);
    for (const square of rest) editor.drag(square);
  });
  expect([draft.board, judged()]).toMatchObject([
    { tap, drain },
    { kind: "solvable", par: 0 },
  ]);
});

test("scrambling a board that is solved however it lies comes to an end", () => {
  expect(editing("mode: tap\ntap: 0\ndrain: 0\n┼┐").remedy("Scramble").par).toBe(0);
});

describe("drafts", () => {
  test("one press plays, one returns, and undo still works", () => {
    const { player, app, draft } = editing(SMALL);
    player.press("down", "use", "enter").click(1);
    expect(player.game.pieces[3].kind).toBe("blocked");
    expect(player.press("back").app.screen.kind).toBe("editor");
    expect(player.press("enter").letRun().wait(1000).pick("Back to the editor").press("undo").app.screen.kind).toBe(
      "editor",
    );
    expect([draft.text, app.profile.unfinished()]).toEqual([SMALL, []]);
  });

  test("a puzzle that is drawn solved is scrambled to be played", () => {
    const { player } = editing("mode: net\n╶┐\n╶┘");
    expect(player.press("enter").game.solved).toBe(false);
  });

  test("travel with the profile, and one that was only looked at is not kept", () => {
    const { player } = editing();
    expect(player.press("back").app.profile.packs.list()).toEqual([]);
    editing(SMALL, player).app.suspend();
    expect(editing(undefined, new Player().open(player.app.profile.export())).draft.text).toBe(SMALL);
  });

  test("any board opens as a copy, which counts as help in a puzzle", () => {
    const level = new Player().start("mode=campaign&level=1").press("pause").pick("Edit a copy");
    expect(level.app.screen.editor.draft.text).toBe(writeBoard(campaignLevel(1)));
    const puzzle = new Player().start("mode=net&size=4").click(0).press("pause");
    expect(puzzle.item("Edit a copy").detail).toContain("counts as help");
    puzzle.pick("Edit a copy");
    expect(puzzle.app.profile.unfinished()).toMatchObject([{ assisted: true }]);
  });

  test("a copy of a duel is a level for one, which takes more than a pipe to clear", () => {
    const { board } = new Player().start("mode=duel&rival=1").press("pause").pick("Edit a copy").app.screen
      .editor.draft;
    expect(board).toMatchObject({ mode: "rush", target: 10 });
  });

  test("a terminal is told where the editor is", () => {
    expect(new Player({ face: "terminal" }).start("mode=editor").menu.text[0]).toContain("--watch");
  });
});

describe("a Route board", () => {
  const drawn = () => {
    const at = editing("mode: route\nd: drain west\n>....\n.....\n....d\n");
    at.app.edit((editor) => {
      editor.press(0);
      for (const square of [1, 2, 7, 12, 13, 14]) editor.drag(square);
      editor.release();
    });
    return at;
  };

  test("is drawn as its answer, given clues until it has one solution, and played with the answer lifted", () => {
    const { player, draft, judged, remedy } = drawn();
    expect(judged()).toMatchObject({ kind: "ambiguous" });
    expect(remedy("Add clues")).toMatchObject({ kind: "solvable", difficulty: expect.any(String) });
    const { par } = judged();
    expect(draft.board.tray).toEqual([]);
    expect(player.press("enter").game.board.tray).toHaveLength(par);
  });

  test("keeps its answer through the tray and back, and a clue is a press away", () => {
    const { app, draft, judged, remedy } = drawn();
    app.edit((editor) => {
      editor.press(7, "clue");
      editor.release();
      editor.press(2, "clue");
      editor.release();
    });
    const { text } = draft;
    expect(judged()).toMatchObject({ kind: "solvable", par: 3 });
    remedy("Lift into the tray");
    expect(draft.text).toContain("tray: ─ ─ └\n");
    remedy("Show it solved");
    expect(draft.text).toBe(text);
  });

  test("can be filled at each difficulty, and says why it has no solution", () => {
    const { judged, remedy } = editing(BLANKS.route);
    expect(judged()).toMatchObject({ kind: "unsolvable", flaw: { flaw: "odd" } });
    for (const difficulty of ["easy", "hard"]) expect(remedy(`Fill, ${difficulty}`)).toMatchObject({ difficulty });
  });
});
