import { BLANKS } from "../../app/editor/blanks.ts";
import type { Editor } from "../../app/editor/editor.ts";
import { kindOfBoard } from "../../app/editor/kinds.ts";
import { packBoard, packLevelName } from "../../app/editor/packs.ts";
import { MOST_PACK_LEVELS, MOST_PACK_NAME } from "../../formats/boards/pack.ts";
import { PACKS } from "../../messages/packs.ts";
import { useApp } from "../ui/context.ts";

export function PackLevels({ editor: { draft } }: { editor: Editor }) {
  const app = useApp();
  const { name, levels, index } = draft.page;
  const hasRoom = levels.length < MOST_PACK_LEVELS;
  const changes: [label: string, possible: boolean, change: () => void][] = [
    [PACKS.add, hasRoom, () => draft.add(BLANKS[kindOfBoard(draft.board)])],
    [PACKS.duplicate, hasRoom, () => draft.add(draft.text)],
    [PACKS.earlier, index > 0, () => draft.move(-1)],
    [PACKS.later, index < levels.length - 1, () => draft.move(1)],
    [PACKS.remove, levels.length > 1, () => draft.remove()],
  ];
  return (
    <div class="pack-levels">
      <label>
        {PACKS.nameLabel}
        <input
          type="text"
          value={name}
          maxLength={MOST_PACK_NAME}
          placeholder={PACKS.unnamed}
          onInput={({ currentTarget }) => app.edit(() => draft.rename(currentTarget.value))}
        />
      </label>
      <ol aria-label={PACKS.levels}>
        {levels.map((text, at) => (
          <li key={at}>
            <button type="button" aria-pressed={at === index} onClick={() => app.edit(() => draft.open(at))}>
              {at + 1}. {packLevelName(packBoard(text))}
            </button>
          </li>
        ))}
      </ol>
      <div class="actions">
        {/* Their state counts the levels, so that a double tap adds or removes only one. */}
        {changes.map(([label, possible, change], at) => (
          <button
            key={label}
            type="button"
            data-state={`${at} ${levels.length}`}
            aria-disabled={!possible}
            onClick={() => app.edit(change)}
          >
            {label}
          </button>
        ))}
      </div>
    </div>
  );
}
