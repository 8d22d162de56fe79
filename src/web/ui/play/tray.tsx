import { slotsOn } from "../../../app/play/tray.ts";
import type { RouteView } from "../../../game/scene.ts";
import { PIPES, type Piece } from "../../../laying/piece.ts";
import { ROUTE } from "../../../messages/route-play.ts";
import type { BoardPane } from "../../board-pane.ts";
import { pointOf } from "../../input/surface.ts";
import { PiecePicture } from "../art/drawings.tsx";
import { KeyCap } from "../art/icon.tsx";
import { classes } from "../classes.ts";
import { useApp } from "../context.ts";
import "../../style/tray.css";

/** A picture is drawn again whenever it is given another piece, so each shape has just one. */
const PIECES = new Map(PIPES.map((mask): [number, Piece] => [mask, { kind: "pipe", mask }]));

/** The pieces still to lay. Each shape is a button that picks it, and can also be dragged onto the board. */
export function Tray({ pane, puzzle }: { pane: BoardPane; puzzle: RouteView }) {
  const { faceState } = useApp();
  const { held } = puzzle;
  return (
    <fieldset class="tray" aria-label={ROUTE.tray}>
      {slotsOn(puzzle, faceState.viewTurn).map(({ mask, shown, left, action }) => {
        const press = (event: PointerEvent) => {
          (event.currentTarget as Element).setPointerCapture(event.pointerId);
          pane.act(action);
        };
        const carry = (event: PointerEvent, does: "hover" | "main") => {
          if (left === 0 || !(event.currentTarget as Element).hasPointerCapture(event.pointerId)) return;
          const square = pane.view?.squareUnder(pointOf(event));
          // The press may have put down a piece that was already in hand.
          if (square !== undefined && mask !== held) pane.act(action);
          pane.point({ square, does });
        };
        return (
          <button
            key={mask}
            type="button"
            class={classes(left === 0 && "spent")}
            aria-label={ROUTE.slot(mask, left)}
            aria-pressed={mask === held}
            onPointerDown={press}
            onPointerMove={(event) => carry(event, "hover")}
            onPointerUp={(event) => carry(event, "main")}
            // A key's or a screen reader's click comes with no pointer.
            onClick={(event) => event.detail === 0 && pane.act(action)}
          >
            <PiecePicture piece={PIECES.get(shown) as Piece} />
            <b>{left}</b>
            <KeyCap action={action} />
          </button>
        );
      })}
    </fieldset>
  );
}
