/** Enough to undo a long sitting, and few enough that the largest board's texts stay within some megabytes. */
const MOST_STEPS = 500;

/** A value, with the ones before it to undo to and the ones undone to redo. */
export class EditHistory<Value> {
  private readonly done: Value[] = [];
  private undone: Value[] = [];
  private gesture?: unknown;

  constructor(public present: Value) {}

  get canUndo(): boolean {
    return this.done.length > 0;
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  /** Changes in a row with the same `gesture`, such as one stroke or one spell of typing, are undone together. */
  change(value: Value, gesture?: unknown): void {
    if (gesture === undefined || gesture !== this.gesture) this.done.push(this.present);
    if (this.done.length > MOST_STEPS) this.done.shift();
    this.present = value;
    this.undone = [];
    this.gesture = gesture;
  }

  undo(): void {
    this.move(this.done, this.undone);
  }

  redo(): void {
    this.move(this.undone, this.done);
  }

  private move(from: Value[], to: Value[]): void {
    const value = from.pop();
    if (value === undefined) return;
    to.push(this.present);
    this.present = value;
    this.gesture = undefined;
  }
}
