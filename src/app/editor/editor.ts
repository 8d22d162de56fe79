import { writeBoard } from "../../formats/boards/boards.ts";
import { MOST_PACK_LEVELS } from "../../formats/boards/pack.ts";
import { FormatError } from "../../formats/parsing/error.ts";
import { type Board, forOne, rulesOf } from "../../game/families.ts";
import type { Cursor, Scene } from "../../game/scene.ts";
import type { Verdict } from "../../game/verdict.ts";
import { BRUSHES, EDITOR } from "../../messages/editor.ts";
import { squareName } from "../../messages/names.ts";
import type { Square } from "../../pipes/grid.ts";
import { meshOf } from "../../pipes/mesh.ts";
import { rowsOf } from "../../pipes/rows.ts";
import { EAST, HORIZONTAL, type Side, SOUTH, turn } from "../../pipes/side.ts";
import type { KeptPack } from "../../profile/packs.ts";
import { type Action, MOVES, SHIFTS } from "../controls/keys.ts";
import type { Pointer } from "../controls/pointer.ts";
import type { Services } from "../services/services.ts";
import { losesDrawing } from "./blanks.ts";
import { type Brush, brushesFor, paint } from "./brushes.ts";
import { Draft } from "./draft.ts";
import { Judging } from "./judging.ts";
import { type Remedy, remediesFor } from "./remedies.ts";

/** A brush being drawn along some squares. It is painted afresh on `base` at each step, so it can be drawn back. */
interface Stroke {
  readonly base: Board;
  readonly brush: Brush;
  readonly trail: Square[];
}

/** The controls over a draft: a brush, a cursor, and the verdict on the open level. */
export class Editor {
  readonly draft: Draft;
  /** Whether the bot's best line is drawn over a level. */
  showsLine = true;
  private chosen?: Brush;
  private cursor?: Cursor;
  private stroke?: Stroke;
  private judged?: { readonly board: Board; readonly judging: Judging };
  private pictured?: { readonly board: Board; readonly scene: Scene };

  constructor(
    private readonly services: Services,
    pack: KeptPack,
    index: number,
  ) {
    this.draft = new Draft(services, pack, index);
  }

  get brushes(): readonly Brush[] {
    return brushesFor(this.draft.board);
  }

  get brush(): Brush {
    const { brushes, chosen } = this;
    return chosen && brushes.includes(chosen) ? chosen : brushes[0];
  }

  /** Asking for it is what sets the work going. */
  get judging(): Judging {
    const { board } = this.draft;
    if (this.judged?.board !== board) {
      this.judged?.judging.stop();
      this.judged = { board, judging: new Judging(this.services, board) };
    }
    return this.judged.judging;
  }

  get remedies(): Remedy[] {
    return remediesFor(this.draft.board, this.verdict);
  }

  private get verdict(): Verdict | undefined {
    const { verdict } = this.judging;
    return verdict === "failed" ? undefined : verdict;
  }

  scene(): Scene {
    const { verdict } = this;
    const { board } = this.draft;
    if (this.pictured?.board !== board) {
      const single = forOne(board);
      const rules = rulesOf(single.mode);
      this.pictured = { board, scene: rules.view(rules.start(single, 0)) };
    }
    const { scene } = this.pictured;
    const cursor = this.cursor && this.cursor.square < meshOf(board.grid).count ? this.cursor : undefined;
    const mistakes = verdict?.kind === "ambiguous" ? verdict.tiles : undefined;
    if (scene.family === "laying") {
      const line = this.showsLine && verdict?.kind === "rated" ? verdict.line : undefined;
      const puzzle = scene.puzzle && { ...scene.puzzle, mistakes };
      return { ...scene, editing: true, cursor, fuse: undefined, alarm: 0, line, puzzle };
    }
    return { ...scene, editing: true, cursor, mistakes };
  }

  choose(brush: Brush): void {
    this.chosen = brush;
    this.services.outbox.announce(BRUSHES[brush].name);
  }

  toggleLine(): void {
    this.showsLine = !this.showsLine;
  }

  /** Moves the cursor. Painting goes by `press`, `drag` and `release`. */
  point({ square, does }: Pointer): void {
    this.pointAt(square, does === "focus" ? "keys" : "pointer");
  }

  private pointAt(square: Square | undefined, by: Cursor["by"]): void {
    this.cursor = square === undefined ? undefined : { square, by };
  }

  /** Begins a stroke. Nothing is painted until it moves or ends, since a click and a drag mean different things. */
  press(square: Square, brush = this.brush): void {
    this.stroke = { base: this.draft.board, brush, trail: [square] };
  }

  drag(square: Square): void {
    const { stroke } = this;
    if (!stroke || square === stroke.trail.at(-1)) return;
    if (square === stroke.trail.at(-2) && stroke.trail.length > 2) stroke.trail.pop();
    else stroke.trail.push(square);
    this.pointAt(square, this.cursor?.by ?? "pointer");
    this.paint(stroke);
  }

  release(): void {
    if (this.stroke?.trail.length === 1) this.paint(this.stroke);
    this.stroke = undefined;
  }

  /** Changes the board by a field or a remedy. Changes in a row with the same `gesture` are undone together. */
  set(board: Board, gesture?: unknown): void {
    const { draft, services } = this;
    try {
      // Drawing rewrites the text, which would lose what is being typed.
      if (draft.error) services.notices.add(EDITOR.mendFirst);
      else if (losesDrawing(draft.board, board)) this.startBeside(board);
      else draft.draw(board, gesture);
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      services.notices.add(error.message);
    }
  }

  /** Opens a board as a new level, after the one whose drawing it cannot hold. */
  private startBeside(board: Board): void {
    const { draft, services } = this;
    const { index, levels } = draft.page;
    const hasRoom = levels.length < MOST_PACK_LEVELS;
    if (hasRoom) draft.add(writeBoard(board));
    services.notices.add(hasRoom ? EDITOR.keptAs(index + 1) : EDITOR.noRoomToKeep);
  }

  apply(remedy: Remedy): void {
    const { draft, services } = this;
    const before = draft.board;
    const cannot = () => services.notices.add(EDITOR.cannotRemedy);
    services.tasks.run(remedy.work(services.host.unique()), {
      done: (board) => (board ? draft.board === before && this.set(board) : cannot()),
      gaveUp: cannot,
      failed: cannot,
    });
  }

  /** Returns whether the action meant anything here. */
  act(action: Action): boolean {
    const { draft, brushes } = this;
    const [moved, drawn] = [MOVES[action], SHIFTS[action]];
    if (!drawn) this.stroke = undefined;
    if (drawn) this.drawTowards(drawn);
    else if (moved) this.move(moved);
    else if (action === "use" || action === "turnBack") this.click(action === "use" ? this.brush : "erase");
    else if (action === "undo" || action === "redo") draft[action]();
    else if (action === "stepOn" || action === "stepBack") {
      this.choose(brushes.at((brushes.indexOf(this.brush) + (action === "stepOn" ? 1 : -1)) % brushes.length) as Brush);
    } else return false;
    return true;
  }

  /** Saves the draft and stops judging it, until it is shown again. */
  leave(): void {
    this.draft.save();
    this.stroke = undefined;
    if (this.judged?.judging.done) return;
    this.judged?.judging.stop();
    this.judged = undefined;
  }

  private get square(): Square {
    const { rows } = rowsOf(meshOf(this.draft.board.grid));
    return this.scene().cursor?.square ?? rows[0][0];
  }

  private move(onScreen: Side): void {
    const side = turn(onScreen, -this.services.faceState.viewTurn);
    const rows = rowsOf(meshOf(this.draft.board.grid));
    const way = side === EAST || side === SOUTH ? 1 : -1;
    const step = [this.square, way, () => true, false] as const;
    this.pointAt(side & HORIZONTAL ? rows.along(...step) : rows.across(...step).square, "keys");
  }

  private drawTowards(side: Side): void {
    if (!this.stroke) this.press(this.square);
    this.move(side);
    this.drag(this.square);
  }

  private click(brush: Brush): void {
    this.pointAt(this.square, "keys");
    this.press(this.square, brush);
    this.release();
    this.services.outbox.announce(squareName(this.scene(), this.square));
  }

  private paint(stroke: Stroke): void {
    const { base, brush, trail } = stroke;
    // The text may have been changed, or undone, with the pointer still down.
    if (this.brushes === brushesFor(base)) this.set(paint(base, brush, trail), stroke);
  }
}
