import type { App } from "../../app/app.ts";
import { FormatError } from "../../formats/parsing/error.ts";
import { textOfFile } from "../../formats/parsing/file.ts";
import { checkProfileLength } from "../../formats/parsing/limits.ts";
import { isInside } from "./target.ts";

async function openFile(app: App, file: File): Promise<void> {
  try {
    checkProfileLength(file.size);
    const bytes = new Uint8Array(await file.arrayBuffer());
    app.open(textOfFile(bytes));
  } catch (error) {
    app.openWith(() => {
      throw error instanceof DOMException ? new FormatError("That file could not be read.") : error;
    });
  }
}

export function pickFile(app: App): void {
  const picker = Object.assign(document.createElement("input"), { type: "file" });
  picker.onchange = () => picker.files?.[0] && openFile(app, picker.files[0]);
  picker.click();
}

/** Opens whatever is pasted or dropped on the page, except text that goes into a box: that may be only a part. */
export function listenForIntake(app: App): void {
  const take = (event: Event, carried: DataTransfer | null) => {
    const [file, text] = [carried?.files[0], carried?.getData("text/plain")];
    if (!file && isInside(event, ":is(textarea, input):read-write")) return;
    event.preventDefault();
    if (file) void openFile(app, file);
    else if (text) app.open(text);
  };
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
}
