export function Paragraphs({ text = [] }: { text?: readonly string[] }) {
  return (
    <>
      {text.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </>
  );
}
