import { useState } from "preact/hooks";
import type { Editor } from "../../app/editor/editor.ts";
import { type Field, fieldsOf } from "../../app/editor/fields.ts";
import type { Board } from "../../game/families.ts";
import { EDITOR } from "../../messages/editor.ts";
import { clamp } from "../../pipes/clamp.ts";
import { useApp } from "../ui/context.ts";

interface Props<Type> {
  readonly field: Extract<Field, { type: Type }>;
  readonly set: (board: Board) => void;
}

export function Fields({ editor }: { editor: Editor }) {
  const app = useApp();
  return (
    <fieldset class="fields" aria-label={EDITOR.tabs.numbers} disabled={editor.draft.error !== undefined}>
      {fieldsOf(editor.draft.board).map((field) => {
        const set = (board: Board) => app.edit(() => editor.set(board, field.label));
        if (field.type === "words") return <Words key={field.label} field={field} set={set} />;
        if (field.type === "number") return <Figure key={field.label} field={field} set={set} />;
        return <Choice key={field.label} field={field} set={set} />;
      })}
    </fieldset>
  );
}

/** The board keeps its words trimmed, so the box holds on to what is typed until it is left. */
function Words({ field, set }: Props<"words">) {
  const [typed, setTyped] = useState<string>();
  return (
    <label class={field.most > 80 ? "wide" : undefined}>
      {field.label}
      <input
        type="text"
        value={typed ?? field.value}
        maxLength={field.most}
        onInput={({ currentTarget: { value } }) => {
          setTyped(value);
          set(field.set(value));
        }}
        onBlur={() => setTyped(undefined)}
      />
    </label>
  );
}

/** A number counts once it is whole: on the way from 10 to 25, a width of 2 would crop the board. */
function Figure({ field, set }: Props<"number">) {
  const [typed, setTyped] = useState<string>();
  const [least, most, step] = field.range;
  const take = ({ valueAsNumber }: HTMLInputElement) => {
    const exact = step < 1 ? valueAsNumber : Math.round(valueAsNumber);
    setTyped(undefined);
    set(field.set(Number.isNaN(exact) ? undefined : clamp(exact, least, most)));
  };
  return (
    <label>
      {field.label}
      <input
        type="number"
        value={typed ?? field.value ?? ""}
        placeholder={field.unset}
        min={least}
        max={most}
        step={step}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onChange={({ currentTarget }) => take(currentTarget)}
      />
    </label>
  );
}

function Choice({ field, set }: Props<"choice">) {
  return (
    <label>
      {field.label}
      <select value={field.value} onChange={({ currentTarget }) => set(field.set(currentTarget.selectedIndex))}>
        {field.names.map((name, index) => (
          <option key={name} value={index}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
