import type { Editor } from "../../app/editor/editor.ts";
import { RATING } from "../../game/verdict.ts";
import { EDITOR } from "../../messages/editor.ts";
import { JUDGING, NOT_JUDGED, type VerdictWords, verdictWords } from "../../messages/verdict.ts";
import { useApp } from "../ui/context.ts";
import { Figures } from "../ui/menus/figures.tsx";

function wordsOf({ draft, judging: { verdict } }: Editor): VerdictWords {
  if (draft.error) return { headline: EDITOR.broken, tone: "bad", text: EDITOR.mendFirst };
  if (!verdict) return JUDGING;
  return verdict === "failed" ? NOT_JUDGED : verdictWords(draft.board, verdict);
}

export function VerdictPanel({ editor }: { editor: Editor }) {
  const app = useApp();
  const { headline, tone, text, rows } = wordsOf(editor);
  const { verdict, done } = editor.judging;
  const rated = !editor.draft.error && verdict !== "failed" && verdict?.kind === "rated" ? verdict : undefined;
  return (
    <section class={`judgement ${tone}`} aria-label={EDITOR.tabs.verdict}>
      <h2 aria-live="polite">{headline}</h2>
      <div class="sharpness" style={{ scale: `${done ? 0 : (rated?.games ?? 0) / RATING.games} 1` }} />
      {text && <p>{text}</p>}
      <Figures rows={rows} />
      <div class="actions">
        {rated && (
          <button type="button" aria-pressed={editor.showsLine} onClick={() => app.edit(() => editor.toggleLine())}>
            {EDITOR.showLine}
          </button>
        )}
        {!editor.draft.error &&
          editor.remedies.map((remedy) => (
            <button
              key={remedy.label}
              type="button"
              class={remedy.advised ? "advised" : undefined}
              onClick={() => app.edit(() => editor.apply(remedy))}
            >
              {remedy.label}
            </button>
          ))}
      </div>
    </section>
  );
}
