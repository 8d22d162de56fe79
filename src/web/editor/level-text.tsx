import type { Editor } from "../../app/editor/editor.ts";
import type { FormatError } from "../../formats/parsing/error.ts";
import { EDITOR } from "../../messages/editor.ts";
import { useApp } from "../ui/context.ts";

export function LevelText({ editor: { draft } }: { editor: Editor }) {
  const app = useApp();
  const { text, error } = draft;
  return (
    <div class="level-text">
      <p id="text-error" class="error" aria-live="polite">
        {error?.message}
      </p>
      <div class="sheet">
        <Underlay text={text} error={error} />
        <textarea
          aria-label={EDITOR.textLabel}
          aria-invalid={error !== undefined}
          aria-describedby="text-error"
          value={text}
          wrap="off"
          cols={1}
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          onInput={({ currentTarget }) => app.edit(() => draft.type(currentTarget.value))}
        />
      </div>
      <small>{EDITOR.ascii}</small>
    </div>
  );
}

/** An unseen copy of the text behind the box. It gives the box its size, and marks where the error is. */
function Underlay({ text, error }: { text: string; error?: FormatError }) {
  const lines = text.split("\n");
  const at = (error?.line ?? 0) - 1;
  const column = (error?.column ?? 1) - 1;
  if (!(at in lines)) return <pre aria-hidden="true">{`${text}\n`}</pre>;
  const [before, after] = [lines.slice(0, at), lines.slice(at + 1)];
  return (
    <pre aria-hidden="true">
      {before.map((line) => `${line}\n`).join("")}
      <span class="wrong">
        {lines[at].slice(0, column)}
        <mark>{lines[at][column] ?? " "}</mark>
        {lines[at].slice(column + 1)}
      </span>
      {`${after.join("\n")}\n`}
    </pre>
  );
}
