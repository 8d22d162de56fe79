import { describe, expect, it } from "vitest";
import { started } from "../drawn.testing.ts";
import { aim, sparesLine } from "./aim.ts";
import { OPEN } from "./duel.testing.ts";

describe("a rock", () => {
  /** The board with an `x` wherever a rock may land. */
  function targets(rows) {
    const game = started(rows);
    let square = 0;
    return rows.replace(/\S/g, (glyph) => (sparesLine(game, square++) ? "x" : glyph));
  }

  it("spares the line, the square that it enters next and whatever cannot be laid on", () => {
    expect(targets("..│..#. >──.... f...... .......")).toBe("xxxxx#x >──.xxx fxxxxxx xxxxxxx");
  });

  it("spares the only way on, as far as there is room for eight pipes", () => {
    expect(targets("########### >..........")).toBe("########### >........xx");
    expect(targets("..#### >..... ..####")).toBe("xx#### >..... xx####");
  });

  it("follows that way through fixed pipe, but not past one that the water cannot enter", () => {
    expect(targets(">.f..")).toBe(">.f..");
    expect(targets(">.w..")).toBe(">.wxx");
  });

  it("spares the way out of a line that has run into a corner", () => {
    expect(targets(">─┘####### #......... ##########")).toBe(">─┘####### #x.......x ##########");
  });

  it("is aimed at the nearest squares to the end of the line, and at loose pipe before bare board", () => {
    expect(aim(started(OPEN.replace(">....", ">────")), [], 3)).toEqual([24, 44, 14]);
    expect(aim(started("....... >──..│. ....... ......."), [2], 3)).toEqual([16, 3, 1]);
    expect(aim(started("....... >──.... ...│... ......."), [], 3)).toEqual([2, 16, 17]);
  });
});
