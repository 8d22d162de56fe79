import { expect, it } from "vitest";
import { EAST, NORTH, SOUTH } from "../../pipes/side.ts";
import { appearanceOf, FLOOR_ONLY, PIECE_ONLY } from "./appearance.ts";
import { pieceLook } from "./look.ts";

it("has room for any number of kinds of piece, and for fields that it has never heard of", () => {
  const pieces = Array.from({ length: 300 }, (_, index) => ({ kind: `new ${index >> 1}`, mask: 0, owner: index & 1 }));
  const looks = pieces.map((piece) => pieceLook(piece, 0));
  expect(looks.map((look) => appearanceOf(look | FLOOR_ONLY | PIECE_ONLY))).toMatchObject(pieces);
});

it("gives pieces that show alike one look, whichever way the view is turned", () => {
  const turned = pieceLook({ kind: "one-way", mask: NORTH | EAST, outlet: NORTH }, 1, EAST);
  expect(turned).toBe(pieceLook({ kind: "one-way", mask: EAST | SOUTH, outlet: EAST }, 0, SOUTH));
  expect(turned).not.toBe(pieceLook({ kind: "one-way", mask: EAST | SOUTH, outlet: EAST }, 0));
});
