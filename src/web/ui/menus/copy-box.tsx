import { PAGE } from "../../../messages/page.ts";

export function CopyBox({ text }: { text: string }) {
  return (
    <textarea aria-label={PAGE.copyBox} readOnly value={text} onFocus={({ currentTarget }) => currentTarget.select()} />
  );
}
