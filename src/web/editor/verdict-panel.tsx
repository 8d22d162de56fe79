import type { ComponentChildren } from "preact";
import type { Editor } from "../../app/editor/editor.ts";
import { RATING } from "../../game/verdict.ts";
import { EDITOR } from "../../messages/editor.ts";
import { JUDGING, NOT_JUDGED, type VerdictWords, verdictWords } from "../../messages/verdict.ts";
import { useApp } from "../ui/context.ts";
import { Figures } from "../ui/menus/cards.tsx";

function wordsOf({ draft, judging: { verdict } }: Editor): VerdictWords {
  if (draft.error) return { headline: EDITOR.broken, tone: "bad", text: EDITOR.mendFirst };
  if (!verdict) return JUDGING;
  return verdict === "failed" ? NOT_JUDGED : verdictWords(draft.board, verdict);
}

function ratingOf({ draft, judging: { verdict } }: Editor) {
  return !draft.error && verdict !== "failed" && verdict?.kind === "rated" ? verdict : undefined;
}

export function VerdictPanel({ editor, children }: { editor: Editor; children: ComponentChildren }) {
  const { headline, tone } = wordsOf(editor);
  const games = editor.judging.done ? 0 : (ratingOf(editor)?.games ?? 0);
  return (
    <section class={`judgement ${tone}`} aria-label={EDITOR.tabs.verdict}>
      <h2 aria-live="polite">{headline}</h2>
      <div class="sharpness" style={{ scale: `${games / RATING.games} 1` }} />
      {children}
    </section>
  );
}

/** The reasons and figures behind a verdict, and the remedies for it. */
export function VerdictDetails({ editor }: { editor: Editor }) {
  const app = useApp();
  const { text, rows } = wordsOf(editor);
  return (
    <div class="verdict-details">
      {text && <p>{text}</p>}
      <Figures rows={rows} />
      <div class="actions">
        {ratingOf(editor) && (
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
    </div>
  );
}
